"""A higher step is a shorter one, so the beast must lift its feet no more than the log needs."""

from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import walking

WALK = "for _ in range(5):\n    turn_crank(360)"
LOOP = "size = 50\nwhile step_lift() < log_height():\n    size += 1\n"


def beach(log: int, flag: int, hidden: bool = False) -> Setting:
    world = walking(PRESETS["jansen"], {"j": (50, 55)}, flag, 5, [(220, log)])
    return Setting(world, hidden=hidden)


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Just High Enough",
        unit=units.WHILE,
        position=657,
        brief=(
            "Every beach has a different log, and wind for only 5 turns. A longer bar j lifts the "
            "feet, but the highest steps are too short. Grow bar j from 50, 1 at a time, until "
            "the step clears the log."
        ),
        hints=[
            "Two sensors help: “step lift” and “height of log”. Keep growing the bar while "
            "the lift is less than the height.",
            "The variable “size” remembers the bar's length. Changing it moves nothing until you "
            "set bar j to size.",
            "Before the walk, add “repeat while” with two blocks inside: change size by 1, then "
            "set bar j to size.",
        ],
        blocks=["set-bar-length", "turn-crank", "repeat", "variables", "while", "sensors"],
        starter="""
            size = 50
            set_bar("j", size)
            for _ in range(5):
                turn_crank(360)
        """,
        reference="""
            size = 50
            while step_lift() < log_height():
                size += 1
                set_bar("j", size)
            for _ in range(5):
                turn_crank(360)
        """,
        settings=[
            beach(18, 605),
            beach(35, 595),
            beach(72, 510),
            beach(25, 610, hidden=True),
            beach(45, 570, hidden=True),
            beach(60, 515, hidden=True),
            beach(29, 600, hidden=True),
        ],
        concepts=["variables", "while", "sensors", "feedback"],
        requires=["variables", "while", "sensors"],
        work="modify",
        lazy={"the tallest step always": f'set_bar("j", 55)\n{WALK}'},
        slips=[
            Slip(
                f'set_bar("j", 55)\n{WALK}',
                "The highest step clears every log, but is too short to reach the far flags. Grow "
                "the bar only as much as this log needs.",
            ),
            Slip(
                LOOP + WALK,
                "The loop never ended, because the lift never changed. Set bar j to size inside "
                "the loop.",
            ),
        ],
        note=Note(
            aim=(
                "Search for a value: change a variable a little, measure, and stop as soon as it "
                "is good enough."
            ),
            mistakes=[
                "Setting bar j to 55 clears every log, but falls short of the far flags.",
                "Changing size without setting the bar: the lift never changes, so the loop "
                "never ends.",
                "Putting size = 50 inside the loop, which starts again on every pass.",
            ],
            question="On the first beach the loop's blocks never run. Why is that right?",
        ),
    )
