"""A shelf divides the room. Thin cords rule out going over, and a tight turn snags one of them."""

from simulator.rigs.cords.rooms import BLOCKS, grip, make_world, move_to, piece, release, thing
from tools.course import units
from tools.course.recipe import Note, Recipe, Slip

FETCH = [move_to(0.5, 2.5, 1.3), grip()]
DELIVER = [move_to(3.5, 2.5, 1.3), release()]


def build() -> Recipe:
    tables = [piece("table", (x, 2.5), 0.8, 0.8, 0.8) for x in (0.5, 3.5)]
    return Recipe(
        title="Round the Shelf",
        unit=units.PLACES_AND_PATHS,
        position=284,
        work="modify",
        concepts=["sequence", "coordinates"],
        brief=(
            "Move the heavy plant to the other table. The shelf is too tall to lift it over, "
            "so find a way round. Mind the cords: they can catch on the shelf too, so swing "
            "well clear of its end."
        ),
        hints=[
            "Add moves that come toward the front of the room, go across, and go back.",
            "The gripper is not the only thing that moves. Watch the cords that cross the shelf.",
            "Keep z at 1.3. Come 1.5 m out from the first table, cross the room, and then go in "
            "to the second table.",
        ],
        note=Note(
            aim="Plan a route through waypoints, for the whole machine and not only its tool.",
            mistakes=[
                "Going over the top, which overloads a cord.",
                "Turning so close to the shelf that the plant clears it but a cord does not.",
            ],
            question="Where could a shelf stand so that part of the room is out of reach?",
        ),
        blocks=BLOCKS,
        starter=[*FETCH, *DELIVER],
        reference=[*FETCH, move_to(1, 1, 1.3), move_to(3, 1, 1.3), *DELIVER],
        slips=[
            Slip(
                "move_to(0.5, 2.5, 1.3)\ngrip()\nmove_to(0.5, 1.5, 1.3)\nmove_to(3.5, 1.5, 1.3)",
                "The plant would clear the shelf, but a cord would not. Cross further from it.",
            ),
        ],
        world=make_world(
            [piece("shelf", (2, 2.4), 0.4, 1.2, 1.7), *tables],
            [thing("plant", (0.5, 2.5), (3.5, 2.5), 8)],
            start=(1, 1.5, 1.6),
            limitN=85,
        ),
    )
