"""The right two blocks in the wrong order run into the head."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import mop
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, row
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(yaw=-45), head=(1.85, 1.55, 0), facing_deg=180)
STARTER = [set_to(YAW, 30), set_to(ELBOW, -55)]
REFERENCE = [set_to(ELBOW, -55), set_to(YAW, 30)]


def build() -> Recipe:
    hair = below(mop(CHAIR.scalp, 0.26)) | row(CHAIR, 0, [-0.4, 0, 0.4], 0.24)
    customer = Customer(
        skin="#f6d3b3", hair_color="#c8622b", cape="#3f7fd9", glasses=True, freckles=True
    )
    return Recipe(
        title="Look Before You Swing",
        unit=units.PLACES_AND_PATHS,
        position=201,
        concepts=["sequence", "debugging"],
        brief=(
            "This customer is tall! The robot refuses any move that would touch the head. Both "
            "blocks have the right numbers, so why does it stop?"
        ),
        hints=[
            "Press Run and read the message. Which block was refused?",
            "The robot does one block at a time, from the top. How high is the cutter when it "
            "swings?",
        ],
        note=Note(
            aim=(
                "Order matters: two programs can end in the same pose and take different ways "
                "there."
            ),
            mistakes=[
                "Making the swing smaller, which is safe but cuts nothing.",
                "Thinking that both joints move at once.",
            ],
            question=(
                "Why is it better for a robot to refuse a move than to find its own way round?"
            ),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
