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
        work="modify",
        concepts=["sequence"],
        brief=(
            "Shh, the seals are asleep! The foot must draw the small dotted loop, whose stride is "
            "50. Every 1 of bar m, the crank, gives about 4.5 of stride. Work out how long bar m "
            "must be."
        ),
        hints=[
            "Press Run and compare the two loops. Should the crank be longer or shorter?",
            "A crank of 15 gives a stride of about 15 × 4.5. What number times 4.5 is about 50?",
            "Divide 50 by 4.5, and set bar m to the nearest whole number. Set it first, then turn "
            "the crank.",
        ],
        blocks=BLOCKS,
        starter=[set_length("m", 15), turn()],
        reference=REFERENCE,
        world=tracing(PRESETS["jansen"], {"m": (8, 17)}, REFERENCE),
        note=Note(
            aim=(
                "Work a length out from a rule, then check it by running. The stride grows in step "
                "with the crank, but the lift does not."
            ),
            mistakes=[
                "Setting the length after the turn changes nothing that was drawn.",
                "Less than a whole turn leaves the loop open.",
            ],
            question="The crank is about a quarter shorter. Why is the step only a third as high?",
        ),
    )
