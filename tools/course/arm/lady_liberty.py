"""Customers count rays from 1, and a list counts its items from 0."""

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    MEASURES,
    queue,
    ray,
)
from tools.course.recipe import Json, Note, Prediction, SensingRecipe, Slip

ANGLES = (-85, -60, -25, 0, 25, 60, 85)
STARTER = f"""
    angles = {list(ANGLES)}
    for number in order("rays"):
        set_joint("shoulderRoll", angles[number])
        set_joint("elbow", -90)
        set_joint("elbow", -60)
"""
REFERENCE = STARTER.replace("[number]", "[number - 1]")


def first_cut_is_the_second_ray(result: Json) -> bool:
    cut = {tuple(voxel) for voxel in result["cut"]}
    return [angle for angle in ANGLES if cut & ray(angle, 1.7)] == [-60]


def build() -> SensingRecipe:
    crown = Hair().union(*(ray(angle, 1.7, 0.16) for angle in ANGLES))
    orders = ([1], [2, 4, 6], [1, 7], [3, 5], [4], [1, 3, 5, 7], [6, 2])
    return SensingRecipe(
        title="Lady Liberty",
        unit=units.LISTS,
        position=930,
        work="predict",
        brief=(
            "This crown has seven rays, and the list “angles” says where they are. Customers "
            "order the rays to cut by number: 1 is the first in the list, and 7 is the last. Make "
            "sure that they get what they ask for."
        ),
        prediction=Prediction(
            question="The first customer orders ray 1. Where will this program cut?",
            choices=["At -85°", "At -60°", "At 1°"],
            answer=1,
            why="A list counts its items from 0. Item 0 is -85, so item 1 is -60: the second ray.",
            shows=first_cut_is_the_second_ray,
        ),
        hints=[
            "Try every world. How far is each cut from the ray that was ordered?",
            "Ray 1 is item 0, and ray 7 is item 6. What sum turns a ray's number into its item?",
            "Use item (number - 1) of “angles”.",
        ],
        blocks=[*MEASURES, "if", "while", "for", "functions", "lists"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#4fb7a1", 3, *((crown, {"rays": rays}) for rays in orders)),
        concepts=["lists", "for", "debugging"],
        requires=["lists"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -90)
                set_joint("elbow", -90)
                set_joint("shoulderRoll", 90)
            """,
            "one ray back by angle": STARTER.replace("[number]", "[number] - 25"),
        },
        slips=[
            Slip(
                STARTER,
                "Each cut was one ray too far along, and there is no item 7. A list's first item "
                "is number 0.",
            ),
            Slip(
                STARTER.replace("[number]", "[number + 1]"),
                "Now each cut is two rays too far along. Go the other way.",
            ),
        ],
        note=Note(
            aim="A list turns a number into a value, and its items are counted from 0.",
            mistakes=[
                "Taking 1 from the angle instead of from the item's number.",
                "Adding 1 instead of taking it away.",
                "Deleting the first angle, which makes it worse. Adding a spare one in front does "
                "work.",
            ],
            question="A list has 100 items. What are the numbers of the first and the last?",
        ),
    )
