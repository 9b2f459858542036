"""One arch passes three spikes, with the cutter off for the middle one."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._blocks import CUTTER, ROLL, cutter, set_to
from tools.course.arm._chair import arch_chair
from tools.course.arm._shapes import rays, spike
from tools.course.recipe import Note, Recipe, Slip

CHAIR = arch_chair(roll=-75)
STARTER = [set_to(ROLL, 60)]
REFERENCE = [
    set_to(ROLL, -30),
    cutter(on=False),
    set_to(ROLL, 30),
    cutter(on=True),
    set_to(ROLL, 60),
]


def build() -> Recipe:
    hair = bob(CHAIR.scalp, 0.15) | rays(CHAIR, 0, [-50, 50])
    hair |= spike(CHAIR, (0, 0.9, 0), (0, 1.55, 0), 0.32, 0.12)
    customer = Customer(skin="#f6d3b3", hair_color="#e08a2e", cape="#5560c9", freckles=True)
    return Recipe(
        title="Skip the Middle",
        unit=units.PLACES_AND_PATHS,
        position=220,
        concepts=["sequence"],
        brief=(
            "Cut the two side spikes and keep the big one. You need not go round it: with the "
            "cutter **off**, the scissors slide through hair without cutting."
        ),
        hints=[
            "Split the one long roll into three shorter ones.",
            "Stop after the first spike, and switch the cutter off there.",
            "The cutter stays off until you switch it on. Do that just before the last spike.",
        ],
        slips=[
            Slip(
                'set_joint("shoulderRoll", 60)',
                "The big spike was cut too. Switch the cutter off before it, and on again after "
                "it.",
            ),
            Slip(
                """
                set_joint("shoulderRoll", -30)
                set_cutter(False)
                set_joint("shoulderRoll", 60)
                """,
                "One side spike is still there. The cutter must pass through it, switched on.",
            ),
        ],
        note=Note(
            aim=("The cutter has a state, which lasts until a block changes it."),
            mistakes=[
                "Switching off after the move that should have been harmless.",
                "Never switching on again.",
            ],
            question=("Point at any block. How can you tell whether the cutter is on there?"),
        ),
        blocks=CUTTER,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
