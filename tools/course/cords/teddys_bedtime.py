"""A first delivery: read a point off the floor, and give it a height."""

from simulator.rigs.cords.rooms import grip, make_world, move_to, piece, release, thing
from tools.course import units
from tools.course.cords._bedroom import SIMPLE_BLOCKS
from tools.course.recipe import Note, Recipe, Slip

FETCH = [move_to(1, 1, 0.5), grip()]


def released_at(z: float) -> str:
    return f"move_to(1, 1, 0.5)\ngrip()\nmove_to(3, 2, {z})\nrelease()"


def build() -> Recipe:
    return Recipe(
        title="Teddy's Bedtime",
        unit=units.FIRST_MOVES,
        position=114,
        concepts=["sequence", "coordinates"],
        brief=(
            "Carry Teddy to the ring on the bed. x goes right, y goes back and z goes up. "
            "To grip or release, hover 0.5 m above the surface. Press Run, then add two blocks."
        ),
        hints=[
            "Readings lists where Teddy belongs. Its z is the top of the bed.",
            "The gripper must be 0.5 m higher than the bed, so that Teddy fits underneath.",
            "Move to the ring's x and y, with z at the bed's height plus 0.5. Then release.",
        ],
        note=Note(
            aim="Three numbers name a point in a room, and a tool needs room for its load.",
            mistakes=[
                "Using the bed's own height as z, so that Teddy bumps into its side.",
                "Releasing from high up. The gripper refuses to drop things.",
                "Swapping x and y.",
            ],
            question="Why does the gripper need four cords, when three numbers fix a point?",
        ),
        blocks=SIMPLE_BLOCKS,
        starter=FETCH,
        reference=[*FETCH, move_to(3, 2, 1), release()],
        slips=[
            Slip(
                released_at(0.5),
                "Teddy hangs below the gripper, so he hit the side of the bed. Add 0.5 to the "
                "bed's height to get z.",
            ),
            Slip(
                released_at(1).removesuffix("release()"),
                "Teddy is above his place, and still in the gripper. One more block lets him go.",
            ),
        ],
        world=make_world(
            [piece("bed", (3.2, 2.1), 1.2, 1.8, 0.5), piece("drawers", (0.7, 2.7), 1, 0.6, 0.9)],
            [thing("teddy", (1, 1), (3, 2))],
        ),
    )
