"""One length, and what it does to the footpath."""

from simulator.rigs.walker.authoring import BLOCKS, set_length, turn
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe
from tools.course.walker._beach import tracing

REFERENCE = [set_length("m", 11), turn()]


def build() -> Recipe:
    return Recipe(
        title="Tiptoe",
        unit=units.FIRST_MOVES,
        position=147,
        concepts=["sequence"],
        brief=(
            "The foot draws a loop as the crank turns. This one is too big for tiptoeing! "
            "Change bar m, the crank, until the foot draws the dotted target."
        ),
        hints=[
            ("Press Run and compare the two loops. Should the crank be longer or shorter?"),
            "Set the length first, then turn the crank one whole turn.",
            "Change the length by one at a time, and press Test after each.",
        ],
        blocks=BLOCKS,
        starter=[set_length("m", 15), turn()],
        reference=REFERENCE,
        world=tracing(PRESETS["jansen"], {"m": (8, 17)}, REFERENCE),
        note=Note(
            aim=(
                "Change one number at a time and compare. A shorter crank shrinks the lift much"
                " faster than the stride."
            ),
            mistakes=[
                "Setting the length after the turn changes nothing that was drawn.",
                "Less than a whole turn leaves the loop open.",
            ],
            question="The crank is about a quarter shorter. Why is the step only a third as high?",
        ),
    )
