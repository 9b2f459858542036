"""Teddy is in one of three places. A grip in the wrong one may take another toy."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import SIMPLE_BLOCKS
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

BED = piece("bed", (2, 2.5), 1.8, 1, 0.4)


def room(*row: str, hidden: bool = False) -> Setting:
    toys = [thing(kind, (x, 1)) for x, kind in enumerate(row, 1) if kind]
    return Setting(make_world([BED], toys), hidden=hidden)


def seeking(*then: str) -> str:
    look = ["move_to(1, 1, 0.5)", 'if thing_below() != "teddy":', "    move_to(2, 1, 0.5)"]
    return "\n".join([*look, *then, "grip()", "move_to(2, 2.5, 0.9)", "release()"])


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Hide and Seek",
        unit=units.IF,
        position=504,
        work="modify",
        concepts=["if", "sensors"],
        requires=["if", "sensors"],
        brief=(
            "It is bedtime, and Teddy is hiding. This program looks for him at x 1 and at x 2. "
            "Now he has found a third place, at x 3! Add one more “if”, so that he gets to bed in "
            "every world."
        ),
        hints=[
            "Read the “if” aloud: if the thing below is not Teddy, move on to the next place.",
            "At x 2, the gripper must ask the same question again, before it grips.",
            "Right-click the “if” and duplicate it. Put the copy just above the grip, and change "
            "its x to 3.",
        ],
        blocks=[*SIMPLE_BLOCKS, "if", "sensors"],
        starter=seeking(),
        reference=seeking('if thing_below() != "teddy":', "    move_to(3, 1, 0.5)"),
        lazy={"gripping everywhere": seeking("grip()", "move_to(3, 1, 0.5)")},
        slips=[
            Slip(
                seeking(),
                "The gripper gave up at x 2. Before the grip, ask again whether Teddy is below, "
                "and move to x 3 if he is not.",
            ),
            Slip(
                seeking("move_to(3, 1, 0.5)"),
                "The gripper goes to x 3 even when it has found Teddy. Put that move inside an "
                "“if” of its own.",
            ),
        ],
        settings=[
            room("duck", "", "teddy"),
            room("teddy", "ball", ""),
            room("", "teddy", "robot"),
            room("", "", "teddy", hidden=True),
            room("robot", "duck", "teddy", hidden=True),
            room("", "ball", "teddy", hidden=True),
            room("ball", "plant", "teddy", hidden=True),
        ],
        note=Note(
            aim="What is inside an if runs only when its question is true. The rest always runs.",
            mistakes=[
                "Changing the 2 to a 3, which mends one world and breaks another.",
                "Adding the move without an if, so that the gripper leaves Teddy behind.",
                "Using else if. The second question comes after the move, not instead of it.",
            ],
            question="There are three places. Why are two questions enough?",
        ),
    )
