"""Stride and lift at once."""

from simulator.rigs.walker.authoring import BLOCKS, set_length
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe
from tools.course.walker._beach import turns, walking

REFERENCE = [set_length("d", 33), set_length("f", 44), turns(5)]


def build() -> Recipe:
    return Recipe(
        title="Race the Tide",
        unit=units.SHOWPIECES,
        position=1247,
        concepts=["repeat"],
        brief=(
            "The tide is coming! You have 5 turns to walk 715, over driftwood up to 28 high. A "
            "shorter bar d walks further, and a longer bar f lifts higher. Work out the two "
            "figures that you need, then design the leg in Try a pose."
        ),
        hints=[
            "Lift must be at least 28. Each turn must be at least 715 divided by 5.",
            "Do one job at a time. First shorten bar d until Each turn is about 149: a high step "
            "will take a little of that back.",
            "Leave bar d at 33, and lengthen bar f until Lift passes 28. Set both before the walk.",
        ],
        blocks=BLOCKS,
        starter=[turns(5)],
        reference=REFERENCE,
        world=walking(
            PRESETS["jansen"], {"d": (31, 42), "f": (37, 47)}, 715, 5, [(170, 24), (450, 28)]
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
