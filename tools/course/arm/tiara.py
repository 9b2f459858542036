"""A loop that travels with the cutter off and snips with it on leaves a row of points."""

from dataclasses import replace

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import long_hair, mop
from tools.course import units
from tools.course.arm._blocks import CUTTER, ROLL, cutter, repeat, turn_by
from tools.course.arm._chair import arch_chair
from tools.course.arm._shapes import between
from tools.course.recipe import Note, Recipe, Slip

CHAIR = replace(arch_chair(roll=-85, elbow=-70, tool_radius=0.12), cutter_on=False)
STARTER = [turn_by(ROLL, 35), cutter(on=True), turn_by(ROLL, 10)]
REFERENCE = [repeat(3, turn_by(ROLL, 35), cutter(on=True), turn_by(ROLL, 10), cutter(on=False))]


def build() -> Recipe:
    hair = long_hair(CHAIR.scalp, 0.18, 0.8) | between(mop(CHAIR.scalp, 0.5), -0.15, 0.15)
    customer = Customer(skin="#9a6540", hair_color="#e3b23c", cape="#d4568c")
    return Recipe(
        title="Tiara",
        unit=units.REPEAT,
        position=350,
        concepts=["repeat"],
        requires=["repeat"],
        brief=(
            "Snip three gaps in this band of hair to make a tiara. The cutter starts **off**. "
            "These blocks make the first gap. Make all three with a loop."
        ),
        hints=[
            "Put the blocks in a repeat and test it. What goes wrong on the second pass?",
            "Was the cutter on or off when the first pass began? And the second?",
        ],
        slips=[
            Slip(
                """
                for _ in range(3):
                    turn_joint("shoulderRoll", 35)
                    set_cutter(True)
                    turn_joint("shoulderRoll", 10)
                """,
                "The cutter stayed on between the gaps. Each pass must end with it off.",
            ),
        ],
        note=Note(
            aim=("State carries over from one pass of a loop to the next."),
            mistakes=[
                "Leaving the cutter on, so that the second pass shaves the band.",
                "Switching it off after the loop instead of inside it.",
            ],
            question=("Could the off block go first in the loop instead of last?"),
        ),
        blocks=CUTTER,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
