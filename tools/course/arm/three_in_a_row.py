"""Changing a variable moves nothing: the block that reads it must run again."""

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    MEASURES,
    pompom,
    queue,
)
from tools.course.recipe import Json, Note, Prediction, SensingRecipe, Slip

STARTER = """
    place = order("first")
    set_joint("shoulderRoll", place)
    for _ in range(3):
        set_joint("elbow", -90)
        set_joint("elbow", -60)
        place += 25
"""
REFERENCE = """
    place = order("first")
    for _ in range(3):
        set_joint("shoulderRoll", place)
        set_joint("elbow", -90)
        set_joint("elbow", -60)
        place += 25
"""


def low_pompom(place: int) -> Hair:
    """Low enough that one roll with the cutter down takes it whole."""
    return pompom(place, 1.45, 0.18)


def customer(first: int) -> tuple[Hair, Json]:
    places = [place for place in range(-80, 81) if (place - first) % 25 == 0]
    return Hair().union(*map(low_pompom, places)), {"first": first}


def only_one_falls(result: Json) -> bool:
    cut = {tuple(voxel) for voxel in result["cut"]}
    return [place for place in range(-75, 76, 25) if cut & low_pompom(place)] == [-50]


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Three in a Row",
        unit=units.VARIABLES,
        position=400,
        work="predict",
        brief=(
            "Each customer wants three pompoms off, 25° apart. Their **order** says where the "
            "first is, and the variable “place” keeps that angle. Say what you think the program "
            "will do, run it, then make it right."
        ),
        prediction=Prediction(
            question="The loop adds 25 to “place” each time round. How many pompoms will fall?",
            choices=["No pompoms", "One pompom", "Three pompoms"],
            answer=1,
            why=(
                "Changing a variable does not move the arm. Shoulder Roll is set only once, "
                "before the loop, so the cutter dips three times in one spot."
            ),
            shows=only_one_falls,
        ),
        hints=[
            "Press Step again and again. “place” changes, but does the arm go there?",
            "Only one block sends the arm to “place”. How many times does it run?",
            "Drag the Shoulder Roll block into the loop, above the two Elbow blocks. Hold Ctrl, "
            "or ⌘ on a Mac, to drag it without the blocks below.",
        ],
        blocks=MEASURES,
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#e0559a", 2, *map(customer, (-50, 10, -75, 0, -25, -40))),
        concepts=["variables", "repeat", "sensors"],
        requires=["variables"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -90)
                set_joint("elbow", -90)
                set_joint("shoulderRoll", 90)
            """,
        },
        slips=[
            Slip(
                STARTER,
                "The cutter dipped in one spot every time. Inside the loop, the arm must go to "
                "“place”, and “place” must not start again.",
            ),
            Slip(
                """
                place = order("first")
                for _ in range(3):
                    set_joint("elbow", -90)
                    set_joint("elbow", -60)
                    place += 25
                    set_joint("shoulderRoll", place)
                """,
                "The first dip came before the arm had gone to the first pompom. Move first, then "
                "dip.",
            ),
        ],
        note=Note(
            aim="A variable is a number with a name. A block uses the value that it has just then.",
            mistakes=[
                "Expecting the arm to follow the variable by itself.",
                "Moving the first block into the loop too, so that “place” starts again on every "
                "pass.",
                "Typing the first customer's angle in place of the order.",
            ],
            question="What is in “place” when the program ends? Did the arm ever go there?",
        ),
    )
