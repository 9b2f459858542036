"""Logs and overhangs in any order, so the beast must decide before every turn."""

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore


def deciding(high_if: str, low_if: str) -> str:
    return f"""
        for _ in range(10):
            if {high_if}:
                set_bar("f", 44)
            if {low_if}:
                set_bar("f", 37)
            turn_crank(360)
    """


def beach(logs: tuple[int, ...], overhangs: tuple[int, ...]) -> Setting:
    return Setting(
        shore(1160, {"f": (37, 46)}, [(at, 33) for at in logs], [(at, 20) for at in overhangs])
    )


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Log or Overhang",
        unit=units.IF,
        position=587,
        brief=(
            "A storm has mixed up the beaches. Set bar f to 44 for a log, and to 37 for an "
            "overhang. They are at least 400 apart. The beast reaches 100 ahead and 100 behind, "
            "and one turn walks up to 130."
        ),
        hints=[
            "Decide inside the repeat, before every turn. The sensors “distance to log” and "
            "“distance to overhang” measure from the beast's middle.",
            "The next turn can carry the middle 130 on, and the feet reach 100 beyond that. So how "
            "near is too near?",
            "If the distance to the log is less than 230, set bar f to 44. Add a second “if” like "
            "it for the overhang. When neither is near, change nothing.",
        ],
        blocks=[
            "set-bar-length",
            "turn-crank",
            "repeat",
            "variables",
            "maths",
            "if",
            "sensors",
            "print",
        ],
        starter="""
            for _ in range(10):
                turn_crank(360)
        """,
        reference=deciding("log_distance() < 230", "overhang_distance() < 230"),
        settings=hiding(
            3,
            beach((200, 1040), (620,)),
            beach((700,), (270, 1100)),
            beach((130, 560), (980,)),
            beach((960,), (150, 550)),
            beach((340,), (800,)),
            beach((610, 1020), (210,)),
            beach((220, 1100), (690,)),
        ),
        concepts=["if", "sensors", "repeat"],
        requires=["if", "sensors"],
        lazy={
            "the tallest step always": 'set_bar("f", 46)\nfor _ in range(10):\n    turn_crank(360)',
            "deciding once": (
                'set_bar("f", 44 if log_distance() < overhang_distance() else 37)\n'
                "for _ in range(10):\n"
                "    turn_crank(360)"
            ),
        },
        slips=[
            Slip(
                deciding(
                    "log_distance() < overhang_distance()", "log_distance() > overhang_distance()"
                ),
                "The step changed as soon as the beast's middle was past, with its back half still "
                "to come. Wait until the next thing is near.",
            ),
            Slip(
                deciding("log_distance() < 100", "overhang_distance() < 100"),
                "The step had not changed when the beast got there. Ask before every turn, and "
                "look a whole turn further than the feet reach.",
            ),
            Slip(
                deciding("log_distance() < 230", "log_distance() >= 230"),
                "The step went low when the sensor lost sight of the log, with the back feet still "
                "to cross. Go low only when an overhang is near.",
            ),
        ],
        note=Note(
            aim=(
                "Put decisions inside a loop, work out a safe threshold, and see that doing "
                "nothing is sometimes the right third choice."
            ),
            mistakes=[
                "Asking which is nearer changes the step while the back of the beast is still in "
                "the way.",
                "“If log, else low” does the same: the log sensor forgets a log once the middle is "
                "past it.",
                "Looking only 100 ahead forgets how far the next turn goes.",
            ],
            question="Any threshold from 230 to 300 is safe. Where does the 300 come from?",
        ),
    )
