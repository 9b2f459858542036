"""Lifted high, the weight overloads a cord. Along the floor, it meets the chest."""

from simulator.rigs.cords.rooms import BLOCKS, grip, make_world, move_to, piece, release, thing
from tools.course import units
from tools.course.recipe import Note, Recipe, Slip

FETCH = [move_to(1, 1.5, 0.5), grip()]
DELIVER = [move_to(3, 1.5, 0.5), release()]


def carried_at(z: float) -> list[dict[str, object]]:
    return [*FETCH, move_to(1, 1.5, z), move_to(3, 1.5, z), *DELIVER]


def slip_at(z: float, hint: str) -> Slip:
    over = f"move_to(1, 1.5, {z})\nmove_to(3, 1.5, {z})\nmove_to(3, 1.5, 0.5)"
    return Slip(f"move_to(1, 1.5, 0.5)\ngrip()\n{over}\nrelease()", hint)


def build() -> Recipe:
    return Recipe(
        title="Keep It Low",
        unit=units.PLACES_AND_PATHS,
        position=244,
        work="modify",
        concepts=["sequence", "coordinates"],
        brief=(
            "This weight is 38 kg! The higher it hangs, the harder the cords must pull. "
            "Get it over the toy chest, which is 0.5 m tall, without overloading a cord. "
            "It hangs 0.3 m below the gripper."
        ),
        hints=[
            "Switch on the heatmap and run the program. Watch the red spread as the weight rises.",
            "Flat cords pull mostly sideways, against each other. Steep cords pull up.",
            "Add the chest's height to the 0.3 m that the weight hangs down, and 0.1 m to spare. "
            "Use that as z in both high moves.",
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
        slips=[
            slip_at(
                1.8,
                "The cords reached their limit on the way up. Look at the gripper's z in "
                "Readings: you must stay lower than that.",
            ),
            slip_at(
                0.6,
                "The gripper is above the chest, but the weight is not. It hangs 0.3 m lower.",
            ),
        ],
        world=make_world(
            [piece("chest", (2, 1.5), 0.6, 1.6, 0.5), piece("shelf", (2, 2.8), 1.2, 0.4, 1.2)],
            [thing("weight", (1, 1.5), (3, 1.5), 38)],
        ),
    )
