"""Turn the crank, and count the turns to the flag."""

from simulator.rigs.walker.authoring import turn
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe
from tools.course.walker._beach import turns, walking

REFERENCE = [turns(4)]


def build() -> Recipe:
    return Recipe(
        title="First Steps",
        unit=units.FIRST_MOVES,
        position=127,
        concepts=["repeat"],
        brief=(
            "This beast has no motors in its legs: one crank moves them all. Turn the crank until "
            "it walks to the flag. One block turns it 360° at most, but a **repeat** block does "
            "what is inside it again and again."
        ),
        hints=[
            "One whole turn of the crank is 360°. How far does it carry the beast?",
            "Divide the distance to the flag by the distance of one turn.",
            "Put one whole turn inside a repeat.",
        ],
        blocks=["turn-crank", "repeat", "wait"],
        starter=[turn(180)],
        reference=REFERENCE,
        world=walking(PRESETS["jansen"], {}, 485, 10),
        note=Note(
            aim=(
                "One turning crank becomes a walk, and the distance is the number of turns "
                "times one turn's advance."
            ),
            mistakes=[
                "Stacking turn blocks reaches the flag, but costs efficiency.",
                "Walking far past the flag costs time.",
            ],
            question="Why does the beast need more than one pair of legs?",
        ),
    )
