"""The only step that clears the log is just short of a jam, and 16 tries must find it."""

from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore

WALK = "while flag_distance() > 0:\n    turn_crank(360)\n"


def growing(by: float) -> str:
    return (
        "size = 50\n"
        "while step_lift() < log_height() and not would_jam():\n"
        f"    size += {by}\n"
        f'    set_bar("j", size)\n{WALK}'
    )


HALVING = """
size = 50
jump = 4
while step_lift() < log_height():
    set_bar("j", size + jump)
    if would_jam():
        jump = jump / 2
    else:
        size += jump
"""


def beach(b: float) -> Setting:
    """A longer bar b needs a longer bar j."""
    leg = PRESETS["jansen"].resized({"b": b})
    return Setting(shore(330, {"j": (50, 65)}, [(160, 68)], leg=leg))


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Avoid a Jam",
        unit=units.FEEDBACK,
        position=1187,
        brief=(
            "A giant log! A longer bar j lifts higher, but only the last 0.4 before the leg jams "
            "is high enough. Every beast jams at another length, from 52 to 62. You may set the "
            "bar 16 times. Find the length, then walk."
        ),
        hints=[
            "Jumps of 1 miss the good lengths, and tiny jumps use up your 16 tries. Trying a "
            "length is safe while the crank is still: ask “would jam?”.",
            "Start with big jumps. When one would jam, go back to the last good length and try a "
            "jump half as big.",
            "Start with size 50 and jump 4. While the lift is less than the log, set bar j to size "
            "+ jump. If it would jam, halve jump. Else, add jump to size.",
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
            "sensors",
            "print",
        ],
        starter=growing(1),
        reference=HALVING + WALK,
        settings=hiding(2, *map(beach, (41, 44.3, 40.2, 42.1, 43.2, 46.3))),
        concepts=["feedback", "while", "if", "variables", "sensors"],
        requires=["feedback", "while"],
        lazy={"the tallest step always": f'set_bar("j", 65)\n{WALK}', "tiny jumps": growing(0.4)},
        slips=[
            Slip(
                growing(1),
                "The bar jumped right over the good lengths, into a jam. When the leg would jam, "
                "go back and try a smaller jump.",
            ),
            Slip(
                growing(0.1),
                "Those jumps are too small to get there in 16 tries. Start big, and shrink them "
                "only after a jam.",
            ),
            Slip(
                growing(0.5),
                "Small jumps work when the answer is near 50, but run out of tries when it is far. "
                "Start with big ones.",
            ),
        ],
        note=Note(
            aim=(
                "Search with feedback under a budget: overshoot, go back, and halve the jump. It "
                "is a binary search."
            ),
            mistakes=[
                "A leg that would jam has a lift of 0, so a loop that asks only about the lift "
                "keeps growing the bar.",
                "Halving the jump but keeping the length that jammed.",
                "Jumping by 2 until it jams and then backing off by 0.3 at a time is also right, "
                "but takes more tries.",
            ],
            question="How many tries would halving need to find a length ten times more exactly?",
        ),
    )
