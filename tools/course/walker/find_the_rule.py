"""A printed table shows a straight-line rule, which a function then returns."""

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore

TABLE = 'for size in range(69, 73):\n    set_bar("h", size)\n    print(size, step_lift())\n'


def program(rule: str, table: str = "") -> str:
    return (
        f"def size_for(height):\n    return {rule}\n{table}"
        "for _ in range(3):\n"
        '    set_bar("h", size_for(log_height()))\n'
        "    turn_crank(360)\n"
        "    turn_crank(360)\n"
    )


def beach(*heights: int) -> Setting:
    """There is air for steps 4 higher than they need be."""
    logs = list(zip((120, 365, 615), heights, strict=True))
    air = {"amount": 2 * sum(height + 4 for height in heights)}
    return Setting(shore(710, {"h": (65, 77)}, logs, air=air))


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Find the Rule",
        unit=units.FUNCTIONS,
        position=867,
        work="investigate",
        brief=(
            "Be a beast scientist! Run the experiment: it prints lengths of bar h, each with its "
            "lift. Find the rule, and make “size_for” return a length that just clears a log of "
            "that height. Air is short."
        ),
        hints=[
            "Read the printed table. When the bar grows by 1, how much does the lift grow?",
            "A log that is 2 higher needs a bar that is 1 longer. So halve the height. A log of 30 "
            "needs 70: what must you add?",
            "Return height / 2 + 55. Then remove the experiment's loop, to save blocks and time.",
        ],
        blocks=[
            "set-bar-length",
            "turn-crank",
            "repeat",
            "variables",
            "maths",
            "if",
            "for",
            "functions",
            "sensors",
            "print",
        ],
        starter=program("67", TABLE),
        reference=program("height / 2 + 55"),
        settings=hiding(
            3,
            beach(30, 24, 36),
            beach(26, 38, 25),
            beach(34, 27, 28),
            beach(24, 25, 33),
            beach(37, 29, 24),
            beach(28, 32, 31),
            beach(25, 35, 26),
        ),
        concepts=["functions", "sensors"],
        requires=["functions"],
        lazy={
            "the tallest step always": program("77"),
            "enough for the highest log": program("74"),
        },
        slips=[
            Slip(
                program("height / 2 + 55", TABLE),
                "Your rule works! The experiment has done its job: remove its loop to earn the "
                "third star.",
            ),
            Slip(
                program("74", TABLE),
                "One length for every log wastes air on the small ones. Work the answer out from "
                "“height”.",
            ),
            Slip(
                program("70 + (height - 31) / 2", TABLE),
                "Very close: the foot was just too low. Add a little to your rule, to be safe.",
            ),
            Slip(
                program("67", TABLE),
                "The step was too low for the first log. Use the printed table to work the length "
                "out from “height”.",
            ),
        ],
        note=Note(
            aim=(
                "Collect data with a loop, find the linear rule in it, and wrap that rule in a "
                "function that returns a value."
            ),
            mistakes=[
                "Returning the height itself: it is not a length that bar h can have.",
                "Doubling where the rule needs halving. The table goes from length to lift, and "
                "the function goes the other way.",
                "A rule that is a little low trips the beast. Steps up to 4 too high have air "
                "enough.",
            ],
            question=(
                "Would you trust the rule for a log 100 high? What does the table really tell you?"
            ),
        ),
    )
