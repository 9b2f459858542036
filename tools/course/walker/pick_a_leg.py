"""People count from 1 and lists from 0. Only one length fits each beach."""

import math

from tools.course import units
from tools.course.recipe import Note, Prediction, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, lift_with, shore

SIZES = [43, 37, 46, 40]


def picking(length: str) -> str:
    return f"""
        sizes = {SIZES}
        set_bar("f", {length})
        for _ in range(4):
            turn_crank(360)
    """


def beach(leg: int, log: int = 150) -> Setting:
    lift = math.floor(lift_with(f=SIZES[leg - 1]))
    world = shore(460, {"f": (37, 46)}, [(log, lift - 1)], [(log + 130, lift + 2)])
    return Setting(world, {"leg": leg})


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Pick a Leg",
        unit=units.LISTS,
        position=907,
        work="predict",
        brief=(
            "The list holds four lengths for bar f, and only one fits each beach. The lifeguard's "
            "order, “leg”, says which: 1 for the first in the list, 2 for the second, and so on. "
            "Pick the right one everywhere."
        ),
        prediction=Prediction(
            question="The program takes item 1 of the list 43, 37, 46, 40. How long will bar f be?",
            choices=["43", "37", "1"],
            answer=1,
            why="A list counts its items from 0. Item 0 is 43, so item 1 is the second one, 37.",
            shows=lambda result: result["lengths"] == {"f": 37},
        ),
        hints=[
            "The block “order: leg” gives this beach's number. Use it to choose the item.",
            "The lifeguard counts 1, 2, 3, 4. The list counts 0, 1, 2, 3.",
            "In place of the 1, put “order: leg” - 1.",
        ],
        blocks=[
            "set-bar-length",
            "turn-crank",
            "repeat",
            "variables",
            "maths",
            "lists",
            "sensors",
            "print",
        ],
        starter=picking("sizes[1]"),
        reference=picking('sizes[order("leg") - 1]'),
        settings=hiding(
            3, beach(1), beach(3), beach(4), beach(2), beach(4, 200), beach(1, 220), beach(3, 130)
        ),
        concepts=["lists", "variables", "sensors"],
        requires=["lists"],
        lazy={"the tallest step always": picking("max(sizes)")},
        slips=[
            Slip(
                picking('sizes[order("leg")]'),
                "Each beach got the length after the one that it wanted. A list counts from 0, so "
                "take 1 away.",
            ),
            Slip(
                picking("sizes[0]"),
                "Item 0 suits the first beach only. Let “order: leg” choose the item.",
            ),
        ],
        note=Note(
            aim="Look a value up in a list by its index, which counts from 0.",
            mistakes=[
                "Expecting item 1 to be the first.",
                "Using the order as it stands picks the next length along, and leg 4 is past the "
                "end of the list.",
            ],
            question="A list has four items. Why is there no item 4?",
        ),
    )
