"""The cutter starts between two horns, so it needs an angle on each side of zero."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import mop
from tools.course import units
from tools.course.arm._blocks import ANGLES, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, spike
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(Pose())
STARTER = [set_to(YAW, 25), set_to(YAW, 25)]
REFERENCE = [set_to(YAW, 25), set_to(YAW, -25)]


def build() -> Recipe:
    hair = below(mop(CHAIR.scalp, 0.32))
    # The horn that the starter cuts is the thinner, so that it earns no star.
    for side, thick in ((-1, 0.19), (1, 0.25)):
        hair |= spike(CHAIR, (-0.1, 0.9, 0.45 * side), (-0.1, 1.5, 0.7 * side), thick)
    customer = Customer(skin="#9a6540", hair_color="#a3302a", cape="#f2b134")
    return Recipe(
        title="Two Horns",
        unit=units.FIRST_MOVES,
        position=102,
        concepts=["sequence"],
        brief=("Two horns, two blocks. So why does only one horn fall? Mend the second block."),
        hints=[
            "Press Step twice. Does the arm move the second time?",
            "The number is a place, like a house number. If the arm is at 25° already, going "
            "to 25° does nothing.",
            "The middle is 0°. Places on the other side have a minus sign.",
        ],
        slips=[
            Slip(
                """
                set_joint("baseYaw", 25)
                set_joint("baseYaw", 25)
                """,
                "One horn fell, but the arm never reached the other. It is on the far side of 0°.",
            ),
        ],
        note=Note(
            aim=("An angle in a set block is a place to go to, not an amount to turn."),
            mistakes=[
                "Expecting the same block to move the arm twice.",
                "Going back to 0°, which only returns to the middle.",
            ],
            question=("How many degrees does the arm travel in each of your two blocks?"),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
