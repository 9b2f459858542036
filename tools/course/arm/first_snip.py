"""One block swings the cutter through three spikes. The tutorial walks through it."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import mop
from tools.course import units
from tools.course.arm._blocks import ANGLES, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, row
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(yaw=-45))
STARTER = [set_to(YAW, -20)]
REFERENCE = [set_to(YAW, 30)]


def build() -> Recipe:
    hair = below(mop(CHAIR.scalp, 0.3)) | row(CHAIR, 0, [-0.4, 0, 0.4])
    customer = Customer(skin="#e8b184", hair_color="#7a4a26", cape="#3f7fd9", freckles=True)
    return Recipe(
        title="First Snip",
        unit=units.FIRST_MOVES,
        position=100,
        concepts=["sequence"],
        brief=(
            "Three spikes of hair will not lie down! Swing the cutter through all of them. The "
            "striped hair must go, and one block is enough."
        ),
        hints=[
            "Press Run and watch where the cutter stops. Has it passed all the spikes?",
            "Base Yaw swings the whole arm left and right. At 0° it points at the middle of "
            "the head.",
            "The cutter must go past the middle and out the other side. Try a number above 0.",
        ],
        note=Note(
            aim=("A block is an order to one joint, and its number says where that joint stops."),
            mistakes=[
                "Stopping at 0°, which is only half way.",
                "Changing the number but not running the program again.",
            ],
            question=("Many numbers work. What is the smallest, and why might it be the best?"),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
