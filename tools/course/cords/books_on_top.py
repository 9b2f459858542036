"""The books lie close to the drawers, so the straight line to the top goes through the front."""

from simulator.rigs.cords.rooms import grip, make_world, move_by, move_to, piece, release, thing
from tools.course import units
from tools.course.cords._bedroom import SIMPLE_BLOCKS
from tools.course.recipe import Note, Recipe, Slip

FETCH = [move_to(2, 1.5, 0.5), grip()]
DELIVER = [move_to(2, 2.5, 1.4), release()]


def lifted_by(z: float) -> str:
    return f"move_to(2, 1.5, 0.5)\ngrip()\nmove_by(0, 0, {z})\nmove_to(2, 2.5, 1.4)\nrelease()"


def build() -> Recipe:
    return Recipe(
        title="Books on Top",
        unit=units.PLACES_AND_PATHS,
        position=214,
        work="fix",
        concepts=["sequence", "coordinates", "debugging"],
        brief=(
            "The books belong on top of the drawers. This program looks right, but the gripper "
            "always flies in a straight line. Run it, see what goes wrong, and mend it."
        ),
        hints=[
            "Click the last move to see its path. What is in the way?",
            "One move can become two: first up, then across.",
            "After the grip, add a move by block that changes only z.",
        ],
        note=Note(
            aim="Both ends of a move can be safe while the path between them is not.",
            mistakes=[
                "Lifting just enough for the gripper, forgetting the books that hang below it.",
                "Raising the last move instead of adding one, so the release is too high.",
            ],
            question="What is the least that you can lift before you start to move across?",
        ),
        blocks=(*SIMPLE_BLOCKS, "move-by"),
        starter=[*FETCH, *DELIVER],
        reference=[*FETCH, move_by(0, 0, 0.9), *DELIVER],
        slips=[
            Slip(
                lifted_by(0),
                "The gripper went up and across at the same time, and the books hit the drawers. "
                "Go straight up first, as high as the last move.",
            ),
        ],
        world=make_world(
            [piece("drawers", (2, 2.55), 1.4, 0.9, 0.9), piece("chest", (3.5, 1), 0.8, 0.6, 0.4)],
            [thing("books", (2, 1.5), (2, 2.5), 3), thing("ball", (0.5, 1))],
            start=(1.5, 1, 1.5),
        ),
    )
