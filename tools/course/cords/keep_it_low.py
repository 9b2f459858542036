"""Lifted high, the weight overloads a cord. Along the floor, it meets the chest."""

from simulator.rigs.cords.rooms import BLOCKS, grip, make_world, move_to, piece, release, thing
from tools.course import units
from tools.course.recipe import Note, Recipe

FETCH = [move_to(1, 1.5, 0.5), grip()]
DELIVER = [move_to(3, 1.5, 0.5), release()]


def carried_at(z: float) -> list[dict[str, object]]:
    return [*FETCH, move_to(1, 1.5, z), move_to(3, 1.5, z), *DELIVER]


def build() -> Recipe:
    return Recipe(
        title="Keep It Low",
        unit=units.PLACES_AND_PATHS,
        position=244,
        concepts=["sequence", "coordinates"],
        brief=(
            "This weight is 38 kg! The higher it hangs, the harder the cords must pull. "
            "Get it past the toy chest without overloading a cord. The heatmap can help."
        ),
        hints=[
            "Switch on the heatmap and run the program. Watch the red spread as the weight rises.",
            "Flat cords pull mostly sideways, against each other. Steep cords pull up.",
            "The weight hangs 0.3 m below the gripper. How low can it go and clear the chest?",
        ],
        note=Note(
            aim="Only the upward part of a tension holds a load, so flatter cords pull harder.",
            mistakes=[
                "Flying high to be safe, as worked for lighter things.",
                "Going around the chest along a wall, where one cord takes most of the load.",
            ],
            question="Could any cords, however strong, lift the weight right up to the ceiling?",
        ),
        blocks=BLOCKS,
        starter=carried_at(1.8),
        reference=carried_at(0.9),
        world=make_world(
            [piece("chest", (2, 1.5), 0.6, 1.6, 0.5), piece("shelf", (2, 2.8), 1.2, 0.4, 1.2)],
            [thing("weight", (1, 1.5), (3, 1.5), 38)],
        ),
    )
