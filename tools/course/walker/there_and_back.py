"""No sensor sees home, so the beast must remember where it began."""

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore

OUT = "while flag_distance() > 0:\n    turn_crank(45)\n"
REMEMBER = "home = flag_distance()\n"


def back(home: str = "home", angle: int = -45) -> str:
    return f"while flag_distance() < {home}:\n    turn_crank({angle})\n"


def build() -> SensingRecipe:
    flags = (250, 420, 160, 330, 500, 205, 290)
    return SensingRecipe(
        title="There and Back",
        unit=units.WHILE,
        position=647,
        work="modify",
        brief=(
            "Take a message to the flag, then walk backward and stop on the mat where you began. A "
            "minus angle walks backward. No sensor can see home, so the beast will have to "
            "remember something."
        ),
        hints=[
            "When the beast is home again, what will “distance to flag” say? When could you find "
            "that number out?",
            "Before the first step, keep the distance to the flag in a variable called “home”.",
            "Add a second loop at the end: repeat while the distance to the flag is less than "
            "“home”, and turn the crank by -45° inside it.",
        ],
        blocks=["turn-crank", "repeat", "variables", "maths", "while", "sensors", "print"],
        starter=OUT,
        reference=REMEMBER + OUT + back(),
        settings=hiding(
            3, *(Setting(shore(flag, stopWithin=20, wall=40, andBack=True)) for flag in flags)
        ),
        concepts=["while", "variables", "sensors"],
        requires=["while", "variables"],
        lazy={
            "a blind sweep": (
                "for _ in range(5):\n    turn_crank(360)\nfor _ in range(5):\n    turn_crank(-360)"
            )
        },
        slips=[
            Slip(
                OUT + REMEMBER + back(),
                "The beast stayed at the flag. The way home needs a loop whose question is true "
                "there, and a distance that was remembered before the first step.",
            ),
            Slip(
                OUT + back("250"),
                "250 is home on the first beach only. Keep each beach's own distance in a "
                "variable.",
            ),
            Slip(
                REMEMBER + OUT + back(angle=45),
                "The beast walked on into the wall. To walk backward, turn the crank by a minus "
                "angle.",
            ),
        ],
        note=Note(
            aim="Use two while loops in a row, and save a reading before it is lost.",
            mistakes=[
                "Setting “home” after the first loop remembers the flag, not the start.",
                "Copying the first loop with its question unchanged: it is already false, so the "
                "loop never runs.",
            ],
            question=(
                "Could the beast get home by counting its steps? Which way would still work if the "
                "sand were slippery?"
            ),
        ),
    )
