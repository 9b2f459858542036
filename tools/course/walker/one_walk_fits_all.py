"""A function that ignores its parameter, and a step that is lowered too late."""

import math

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore

LOW, ON = 'set_bar("f", 37)', "walk(flag_distance())"


def program(far: str, *ending: str) -> str:
    return "\n".join(
        [
            "def walk(far):",
            f"    turns = {far} / step_length()",
            "    for _ in range(4):",
            "        turn_crank(turns * 90)",
            "walk(log_distance() - 110)",
            'set_bar("f", 44)',
            "walk(220)",
            *ending,
        ]
    )


def beach(log: int, after: int) -> Setting:
    """There is air for the first leg's step wherever there is no log."""
    flag = log + 110 + after
    air = {"amount": math.ceil(75 + 0.19 * (flag - 220))}
    return Setting(shore(flag, {"f": (37, 46)}, [(log, 35)], stopWithin=15, air=air))


def build() -> SensingRecipe:
    return SensingRecipe(
        title="One Walk Fits All",
        unit=units.FUNCTIONS,
        position=837,
        work="fix",
        brief=(
            "The plan: walk up to the log, cross it with high steps, then save air with low steps "
            "to the mat. The function “walk” should go as far as it is told. A crab has put two "
            "bugs in the program. Find both!"
        ),
        hints=[
            "The first call asks for a short walk, but the beast keeps going. Where does the "
            "function use “far”?",
            "Inside the function, divide “far” by the step length. Then run it again, and watch "
            "the air.",
            "The step is lowered only when the walking is over. Move “set bar f to 37” above the "
            "last walk.",
        ],
        blocks=[
            "set-bar-length",
            "turn-crank",
            "repeat",
            "variables",
            "maths",
            "functions",
            "sensors",
            "print",
        ],
        starter=program("400", ON, LOW),
        reference=program("far", LOW, ON),
        settings=hiding(
            3,
            beach(230, 300),
            beach(380, 280),
            beach(160, 420),
            beach(300, 350),
            beach(440, 310),
            beach(190, 270),
            beach(260, 440),
        ),
        concepts=["functions", "variables", "sensors", "debugging"],
        requires=["functions"],
        lazy={
            "the tallest step always": (
                'set_bar("f", 46)\n'
                "turns = flag_distance() / step_length()\n"
                "for _ in range(8):\n"
                "    turn_crank(turns * 45)"
            )
        },
        slips=[
            Slip(
                program("400", ON, LOW),
                "The first walk went too far, straight into the log. The function must use the "
                "number that it is given, “far”.",
            ),
            Slip(
                program("far", ON, LOW),
                "One bug is gone: the beast crosses the log. But its steps stay high afterwards, "
                "and use up the air.",
            ),
            Slip(
                program("220", LOW, ON),
                "Every walk is the same length, whatever the call asks for. Inside the function, "
                "use “far” in place of a number.",
            ),
        ],
        note=Note(
            aim=(
                "A parameter lets one function do three different walks, and one repair inside it "
                "mends every call."
            ),
            mistakes=[
                "Changing the numbers in the calls does nothing while the function ignores its "
                "parameter.",
                "Putting another fixed number in the function suits one call at most.",
                "Stopping after the first bug: the second shows only once the first is mended.",
            ],
            question=(
                "The program calls “walk” three times. What is “far” in each call on the first "
                "beach?"
            ),
        ),
    )
