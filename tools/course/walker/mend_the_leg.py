"""A bar that is too short jams the leg, and the refusal names it."""

from simulator.rigs.walker.authoring import BLOCKS, set_length, turn
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe, Slip
from tools.course.walker._beach import tracing

REFERENCE = [set_length("c", 39.5), turn()]


def build() -> Recipe:
    return Recipe(
        title="Mend the Leg",
        unit=units.FIRST_MOVES,
        position=167,
        work="fix",
        concepts=["sequence", "debugging"],
        brief=(
            "A storm bent this beast, and now its crank jams! Run it, and read which pin is stuck. "
            "Then fix the one wrong bar, so that the foot draws the target again. The target's "
            "Lift is 20.4."
        ),
        hints=[
            "Which two bars meet at the pin that jams? You can change only one of them.",
            "They are folded flat because their lengths are too different. Bring them closer.",
            "Open Try a pose, and slide bar c up until Lift shows 20.4. Set that length before the "
            "turn.",
        ],
        blocks=BLOCKS,
        starter=[turn()],
        reference=REFERENCE,
        world=tracing(
            PRESETS["jansen"].resized({"c": 35}),
            {"d": (36, 43), "c": (33, 42), "h": (60, 72)},
            REFERENCE,
        ),
        slips=[
            Slip(
                "turn_crank(360)",
                "The leg jams at pin F. One of the two bars that meet there has the wrong length. "
                "Set it before the turn.",
            ),
        ],
        note=Note(
            aim=(
                "Read an error to find its cause. Two bars cannot span less than the difference"
                " of their lengths."
            ),
            mistakes=[
                "Changing d or h never frees the crank: neither holds the stuck pin.",
                "Stopping as soon as the crank turns leaves a step that is too high.",
            ],
            question=(
                "Two bars are 5 and 3 long and share a pin. How near, and how far apart, can "
                "their other ends be?"
            ),
        ),
    )
