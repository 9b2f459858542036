"""Five evenly spaced ducks: one pass of relative moves does for them all."""

from simulator.rigs.cords.rooms import (
    BLOCKS,
    grip,
    make_world,
    move_by,
    move_to,
    piece,
    release,
    thing,
)
from tools.course import units
from tools.course.recipe import Note, Recipe, Slip

FIRST = move_to(1, 0.5, 0.5)
FERRY = [grip(), move_by(0, 1.5, 0), release()]


def ferrying(back: str) -> str:
    steps = ("grip()", "move_by(0, 1.5, 0)", "release()", back)
    return "\n    ".join(["move_to(1, 0.5, 0.5)\nfor _ in range(5):", *steps])


def build() -> Recipe:
    ducks = [thing("duck", (x, 0.5), (x, 2), 0.5) for x in (1, 1.5, 2, 2.5, 3)]
    return Recipe(
        title="Duck Parade",
        unit=units.REPEAT,
        position=344,
        concepts=["repeat", "coordinates"],
        requires=["repeat"],
        brief=(
            "Five ducks want to cross the room. The first one's trip is ready. "
            "Can you get them all across with only two more blocks?"
        ),
        hints=[
            "Every duck makes the same trip. Only the place where it starts is different.",
            "Move by works from wherever the gripper is, so it can go inside a repeat.",
            "End each pass above the next duck: back across the room and one step along.",
        ],
        note=Note(
            aim="A loop of relative moves, where each pass ends at the start of the next.",
            mistakes=[
                "Putting a move to inside the repeat, so that every pass goes to the same duck.",
                "Copying the blocks five times. It works, but efficiency falls below half.",
            ],
            question="What would change for ten ducks? And for ducks that are unevenly spaced?",
        ),
        blocks=BLOCKS,
        starter=[FIRST, *FERRY],
        reference=[FIRST, {"type": "repeat", "count": 5, "body": [*FERRY, move_by(0.5, -1.5, 0)]}],
        slips=[
            Slip(
                ferrying("move_to(1.5, 0.5, 0.5)"),
                "Two ducks crossed, and then the gripper kept going to the same spot. Use “move "
                "by”, which starts from wherever the gripper is.",
            ),
            Slip(
                ferrying("move_by(0, -1.5, 0)"),
                "The gripper comes back to the first duck's place every time. It must also move "
                "one duck along.",
            ),
        ],
        world=make_world([piece("chest", (2, 2.75), 1.2, 0.5, 0.5)], ducks, start=(1, 1, 1.2)),
    )
