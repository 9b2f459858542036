"""Everything on one beach, typed: logs, overhangs, one under the other, and a mat."""

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore

LOG = "log_distance() < 150 and step_lift() < log_height()"
OVERHANG = "overhang_distance() < 150 and step_lift() > overhang_room()"


def program(
    log: str = LOG, overhang: str = OVERHANG, high: str = "55 + log_height() / 2", angle: int = 90
) -> str:
    return f"""
        while flag_distance() > 0:
            if {log}:
                set_bar("h", {high})
            if {overhang}:
                set_bar("h", 54 + overhang_room() / 2)
            turn_crank({angle})
    """


def beach(flag: int, logs: list[tuple[int, int]], overhangs: list[tuple[int, int]]) -> Setting:
    return Setting(shore(flag, {"h": (64, 77)}, logs, overhangs, stopWithin=35))


def build() -> SensingRecipe:
    return SensingRecipe(
        title="The Long Beach",
        unit=units.PYTHON,
        position=1087,
        face="python",
        brief=(
            "Type an explorer for any beach. Obstacles are over 300 apart, but a log may lie under "
            "an overhang! Bar h at 55 + x / 2 lifts just over x, and at 54 + x / 2 just under x. "
            "You may set a bar only 16 times."
        ),
        hints=[
            "Start with logs. Inside the loop, ask whether log_distance() is under 150, and work "
            "the length out from log_height().",
            "Setting the bar on every pass uses up the 16. Set it only if the log is near and "
            "step_lift() is less than log_height().",
            "Add a second if for overhangs: when overhang_distance() is under 150 and step_lift() "
            "is more than overhang_room(), set bar h to 54 + overhang_room() / 2.",
        ],
        blocks=[
            "set-bar-length",
            "turn-crank",
            "repeat",
            "variables",
            "maths",
            "if",
            "while",
            "for",
            "functions",
            "lists",
            "sensors",
            "print",
        ],
        starter="""
            while flag_distance() > 0:
                turn_crank(90)
        """,
        reference=program(),
        settings=hiding(
            2,
            beach(1080, [(200, 36), (900, 28)], [(550, 24), (900, 32)]),
            beach(740, [(230, 26), (590, 38)], [(230, 30)]),
            beach(900, [(560, 34)], [(180, 22)]),
            beach(830, [(250, 38), (620, 25)], [(620, 29)]),
            beach(700, [(170, 32)], [(170, 36), (530, 23)]),
            beach(1130, [(210, 27), (590, 37), (950, 30)], [(590, 41), (950, 34)]),
        ),
        concepts=["while", "if", "sensors"],
        requires=["while", "if", "sensors"],
        lazy={
            "the tallest step always": (
                'set_bar("h", 77)\nwhile flag_distance() > 0:\n    turn_crank(90)'
            ),
            "the tallest step for every log": program(
                "log_distance() < 150",
                "overhang_distance() < 150 and log_distance() > 200",
                "77",
                180,
            ),
        },
        slips=[
            Slip(
                program(overhang="False"),
                "The logs go well. Now lower the step when an overhang is near and the lift is "
                "more than its room.",
            ),
            Slip(
                program("step_lift() < log_height()", "step_lift() > overhang_room()"),
                "The step changed for something far away, and no longer suited what was here. Ask "
                "how near it is as well.",
            ),
        ],
        note=Note(
            aim=(
                "Type a whole program that senses, decides and acts in a loop, building and "
                "testing it one rule at a time."
            ),
            mistakes=[
                "A missing colon, or a line indented under the wrong statement.",
                "Setting the bar on every pass can use up the 16 changes.",
                "One high step and one low step are not enough, because some logs lie under "
                "overhangs.",
            ],
            question="Draw a beach that your program could not cross. Could any program cross it?",
        ),
    )
