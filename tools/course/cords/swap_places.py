"""Two toys stand in each other's places, and the gripper holds one at a time."""

from simulator.rigs.cords.rooms import BLOCKS, grip, make_world, move_to, piece, release, thing
from tools.course import units
from tools.course.recipe import Note, Recipe, Slip

LEFT, RIGHT, SPARE = move_to(1, 1, 0.5), move_to(3, 1, 0.5), move_to(2.5, 1.5, 0.5)


def build() -> Recipe:
    carry = [(LEFT, SPARE), (RIGHT, LEFT), (SPARE, RIGHT)]
    return Recipe(
        title="Swap Places",
        unit=units.SHOWPIECES,
        position=1224,
        work="fix",
        concepts=["sequence", "coordinates", "debugging"],
        brief=(
            "The robot and the ball are in each other's places. Swap them! "
            "The gripper holds one thing at a time, and Teddy is asleep: do not move him."
        ),
        hints=[
            "Run the program. Which toy does the second grip pick up, and why?",
            "How would you swap two full cups of juice? You need a third cup.",
            "Park the robot on a free spot, move the ball, then fetch the robot again.",
        ],
        note=Note(
            aim="A swap needs a spare place, just as swapping two variables needs a third.",
            mistakes=[
                "Putting the first toy on top of the second, and then picking it up again.",
                "Parking far away, which costs time.",
            ],
            question="Three toys each move one place round a circle. How many trips is that?",
        ),
        blocks=BLOCKS,
        starter=[LEFT, grip(), RIGHT, release(), grip(), LEFT, release()],
        reference=[node for start, end in carry for node in (start, grip(), end, release())],
        slips=[
            Slip(
                "move_to(1, 1, 0.5)\ngrip()\nmove_to(3, 1, 0.5)\nrelease()\n"
                "grip()\nmove_to(1, 1, 0.5)\nrelease()",
                "The robot stood on the ball, so the gripper picked the robot up again. Put it "
                "on a free spot first.",
            ),
        ],
        world=make_world(
            [piece("bed", (0.9, 2.5), 1.8, 1, 0.5), piece("shelf", (3, 2.8), 1.2, 0.4, 1.2)],
            [
                thing("robot", (1, 1), (3, 1), 2),
                thing("ball", (3, 1), (1, 1), 0.5),
                thing("teddy", (1, 2.5)),
            ],
        ),
    )
