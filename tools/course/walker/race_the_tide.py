"""Stride and lift at once."""

from simulator.rigs.walker.authoring import BLOCKS, set_length
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe
from tools.course.walker._beach import turns, walking

REFERENCE = [set_length("d", 32), set_length("f", 45), turns(5)]


def build() -> Recipe:
    return Recipe(
        title="Race the Tide",
        unit=units.SHOWPIECES,
        position=1247,
        concepts=["repeat"],
        brief=(
            "The tide is coming in! There is tall driftwood ahead, and wind for only a few "
            "turns. Design a leg that steps both high and far, and reach the flag."
        ),
        hints=[
            ("You need enough Lift for the driftwood, and enough in Each turn for the flag."),
            "One bar gave you a longer stride before, and another a higher step.",
            ("Shorten d and lengthen f. Each changes the other's effect, so check both figures."),
        ],
        blocks=BLOCKS,
        starter=[turns(5)],
        reference=REFERENCE,
        world=walking(
            PRESETS["jansen"], {"d": (31, 42), "f": (37, 47)}, 720, 5, [(170, 24), (450, 30)]
        ),
        note=Note(
            aim="Meet two requirements at once, with lengths whose effects are not independent.",
            mistakes=[
                "A long stride alone trips on the driftwood.",
                "A high step alone runs out of wind.",
            ],
            question=(
                "Theo Jansen had a computer try many legs and keep the best. How would you tell"
                " it which is best?"
            ),
        ),
    )
