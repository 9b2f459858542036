"""A puff on each side, with the head in the way between them."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import ball, spike
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(yaw=-60), head=(1.5, 1.75, 0))
STARTER = [set_to(YAW, -35), set_to(YAW, 35)]
REFERENCE = [set_to(YAW, -35), set_to(ELBOW, -40), set_to(YAW, 35), set_to(ELBOW, -70)]


def build() -> Recipe:
    hair = crop(CHAIR.scalp, 0.2)
    for side in (-1, 1):
        hair |= ball(CHAIR, (0, 0.7, side), 0.28) | spike(
            CHAIR, (0, 0.4, 0.5 * side), (0, 0.7, side), 0.12
        )
    customer = Customer(skin="#6e4529", hair_color="#2b2320", cape="#f2b134")
    return Recipe(
        title="Up and Over",
        unit=units.PLACES_AND_PATHS,
        position=240,
        concepts=["sequence"],
        brief=(
            "Snip off both puffs. The first is easy, but there is a head between you and the "
            "second! Go up, over, and down again."
        ),
        hints=[
            "The two Base Yaw blocks are right. You need one block between them and one after.",
            "Opening the Elbow lifts the cutter. Lift it well above the hair.",
            "To come down on the second puff, put the Elbow back to its starting angle.",
        ],
        note=Note(
            aim=("The whole path must be clear, not only its two ends."),
            mistakes=[
                "Lifting enough to miss the head but not the hair.",
                "Forgetting to come down again.",
            ],
            question=(
                "How little can you lift and still be safe? Would you leave more room with a real "
                "person?"
            ),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
