"""The starter waits, wanders, and gives up after one spike."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import afro
from tools.course import units
from tools.course.arm._blocks import WAITS, YAW, set_to, wait
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, row
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(yaw=-25), facing_deg=180)
STARTER = [wait(2000), set_to(YAW, -60), set_to(YAW, -40), wait(1000), set_to(YAW, -20)]
REFERENCE = [set_to(YAW, 25)]


def build() -> Recipe:
    hair = below(afro(CHAIR.scalp, 0.3)) | row(CHAIR, 0, [-0.5, 0, 0.5], 0.24)
    customer = Customer(skin="#9a6540", hair_color="#8d8f99", cape="#d9483b", glasses=True)
    return Recipe(
        title="No Dawdling",
        unit=units.FIRST_MOVES,
        position=160,
        concepts=["sequence", "debugging"],
        brief=(
            "This customer has a bus to catch! The robot dawdles, and then gives up too soon. Cut "
            "all three spikes, with as few blocks and in as little time as you can."
        ),
        hints=[
            "Press Step. Which blocks cut no hair at all?",
            "Press Test, then Why? to see where the points are lost.",
            "One swing can do it. It need not go on after the last spike.",
        ],
        note=Note(
            aim=("A correct program can still be improved: blocks and seconds both count."),
            mistakes=[
                "Stopping at a completion of 100.",
                "Deleting the waits but keeping the longest swing.",
            ],
            question=("The robot cuts 100 heads a day. How much time does your program save?"),
        ),
        blocks=WAITS,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
