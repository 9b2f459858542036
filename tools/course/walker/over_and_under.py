"""Log, overhang, log, overhang: the same six blocks three times over."""

from tools.course import units
from tools.course.recipe import Note, Recipe, Slip
from tools.course.walker._beach import shore

HIGH, LOW, TWO_TURNS = 'set_bar("f", 44)', 'set_bar("f", 37)', ["turn_crank(360)"] * 2


def thrice(*lines: str) -> str:
    return "\n    ".join(["for _ in range(3):", *lines])


def build() -> Recipe:
    starts = (0, 486, 972)
    return Recipe(
        title="Over and Under",
        unit=units.REPEAT,
        position=317,
        work="order",
        brief=(
            "Over a log, under a rock, three times! Each takes two turns. Bar f at 44 steps high, "
            "and at 37 keeps the sails low. The wind has jumbled the blocks: put them in order."
        ),
        hints=[
            "Press Run and watch. What comes first on the beach, and which step does it need?",
            "One log and one rock make the pattern. All of its blocks belong inside the repeat.",
            "Inside the repeat: set bar f to 44, turn twice, set bar f to 37, turn twice.",
        ],
        blocks=["set-bar-length", "turn-crank", "repeat"],
        starter="\n".join([LOW, TWO_TURNS[0], thrice(*TWO_TURNS), HIGH, TWO_TURNS[0]]),
        reference=thrice(HIGH, *TWO_TURNS, LOW, *TWO_TURNS),
        world=shore(
            1450,
            {"f": (37, 46)},
            [(at + 125, 33) for at in starts],
            [(at + 370, 20) for at in starts],
        ),
        concepts=["sequence", "repeat"],
        requires=["repeat"],
        lazy={
            "the tallest step always": 'set_bar("f", 46)\n' + thrice(*TWO_TURNS * 2),
            "the pattern once": "\n".join([HIGH, *TWO_TURNS, LOW, *TWO_TURNS]),
        },
        slips=[
            Slip(
                HIGH + "\n" + thrice(*TWO_TURNS, LOW, *TWO_TURNS),
                "The first log went well, but the step stayed low for the second. A block above "
                "the repeat runs only once.",
            ),
            Slip(
                thrice(HIGH, TWO_TURNS[0], LOW, *TWO_TURNS, TWO_TURNS[0]),
                "The step was lowered while the beast stood over the log. It needs two whole turns "
                "to get clear.",
            ),
            Slip(
                thrice(HIGH, *TWO_TURNS * 2, LOW),
                "The beast came to the rock with its sails still high. Lower the step after two "
                "turns.",
            ),
        ],
        note=Note(
            aim=(
                "Find the part of a task that repeats, and put all of it inside the loop, in order."
            ),
            mistakes=[
                "Leaving the high step above the repeat works for the first log only.",
                "Changing the step after one turn, while the back feet are still to cross the log.",
            ],
            question="How many blocks would this take without a repeat? And for twenty logs?",
        ),
    )
