"""Roll, dip and lift, four times, notch a crest from forehead to nape."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop, mop
from tools.course import units
from tools.course.arm._blocks import ELBOW, LOOPS, ROLL, repeat, turn_by
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import between
from tools.course.recipe import Note, Recipe

CHAIR = Chair(
    Pose(roll=-75, shoulder=80, elbow=-75, wrist=0),
    head=(2.05, 1.5, 0),
    facing_deg=90,
    tool_radius=0.1,
    roll_limit_deg=90,
)
STARTER = [turn_by(ROLL, 30), turn_by(ELBOW, -20)]
REFERENCE = [repeat(4, turn_by(ROLL, 30), turn_by(ELBOW, -20), turn_by(ELBOW, 20))]


def build() -> Recipe:
    hair = crop(CHAIR.scalp, 0.14) | between(mop(CHAIR.scalp, 0.7), -0.15, 0.15)
    customer = Customer(skin="#e8b184", hair_color="#2e9e6b", cape="#d9483b")
    return Recipe(
        title="Dragon Crest",
        unit=units.REPEAT,
        position=330,
        concepts=["repeat"],
        requires=["repeat"],
        brief=(
            "Cut four notches to make a dragon's crest. These blocks cut the first one. What must "
            "the cutter do before it can move on to the next?"
        ),
        hints=[
            "Put the two blocks in a repeat and test it. Why does the Elbow run out of room?",
            "Each pass must end with the cutter as high as it began.",
            "Undo the dip with the same number and the other sign.",
        ],
        note=Note(
            aim=("A loop's body must leave the robot ready for the next pass."),
            mistakes=[
                "Leaving out the lift, so that the second dip is refused or the loop runs out of "
                "range.",
                "Putting the lift after the loop.",
            ],
            question=(
                "After each pass, which angles are the same as before, and which has changed?"
            ),
        ),
        blocks=LOOPS,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
