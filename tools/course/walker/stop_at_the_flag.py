"""The flag is somewhere else on every beach, so the beast must look before each step."""

from simulator.rigs.walker.authoring import make_world
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip


def beach(flag: int, hidden: bool = False) -> Setting:
    goal = {"kind": "walk", "flag": flag, "stopWithin": 20}
    world = make_world(PRESETS["jansen"], {}, goal=goal, maxTurns=10, crankSpeedDegPerSec=180)
    return Setting(world, hidden=hidden)


def walking_while(question: str, angle: int) -> str:
    return f"while flag_distance() {question}:\n    turn_crank({angle})"


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Stop at the Flag",
        unit=units.WHILE,
        position=607,
        brief=(
            "The flag is somewhere else on every beach, and one program must work on them all. "
            "Keep walking, a little at a time, while the flag is still ahead, and stop on the "
            "green mat, within 20 of the flag."
        ),
        hints=[
            "Counting turns works on one beach only. The sensor “distance to flag” says how far "
            "there is still to go.",
            "“Repeat while” asks its question before every pass. Ask: is the distance to the "
            "flag more than 0?",
            "A whole turn walks about 120, which can jump right over the mat. Turn the crank just "
            "45° inside the loop.",
        ],
        blocks=["turn-crank", "repeat", "while", "sensors"],
        starter="""
            for _ in range(3):
                turn_crank(360)
        """,
        reference="""
            while flag_distance() > 0:
                turn_crank(30)
        """,
        settings=[
            beach(355),
            beach(540),
            beach(190),
            *(beach(flag, True) for flag in (285, 660, 425, 150)),
        ],
        concepts=["while", "sensors", "feedback"],
        requires=["while", "sensors"],
        lazy={"a blind sweep": "for _ in range(6):\n    turn_crank(360)"},
        slips=[
            Slip(
                walking_while("> 0", 360),
                "The loop asks only between turns, and a whole turn can jump over the mat. Use a "
                "smaller turn.",
            ),
            Slip(
                walking_while("< 0", 45),
                "The beast never moved, because the loop's question was false from the start. It "
                "repeats while the answer is yes.",
            ),
            Slip(
                walking_while("!= 0", 45),
                "The beast stepped over 0 without landing on it, and kept going. Ask whether the "
                "distance is more than 0.",
            ),
        ],
        note=Note(
            aim=(
                "A while loop repeats until the world says stop, so one program serves beaches "
                "that its author has never seen."
            ),
            mistakes=[
                "Changing the repeat's count mends one beach and breaks another.",
                "Whole turns inside the loop stop on the first mat by luck, and overshoot the "
                "others: the question is asked only between passes.",
                "Waiting for the distance to equal 0 never stops, because the beast steps over 0.",
                "Tiny turns stop well but take many commands, which costs the third star.",
            ],
            question="What is the biggest turn that can never miss the mat? How do you know?",
        ),
    )
