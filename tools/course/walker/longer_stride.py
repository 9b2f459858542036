"""Too few turns for the distance, and a crank that jams if it grows too far."""

from simulator.rigs.walker.authoring import BLOCKS, set_length
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe
from tools.course.walker._beach import turns, walking

REFERENCE = [set_length("m", 15), set_length("d", 33), turns(4)]


def build() -> Recipe:
    return Recipe(
        title="A Longer Stride",
        unit=units.REPEAT,
        position=367,
        concepts=["repeat"],
        brief=(
            "The wind is dropping, and only a few turns are left. These little steps will never"
            " reach the flag! Change two bars so that each turn carries the beast further."
        ),
        hints=[
            "Watch the figure called Each turn. How big must it be to reach the flag?",
            "A longer crank helps, until the leg jams. Go back a little from there.",
            "The crank alone is not enough. Try bar d both ways.",
        ],
        blocks=BLOCKS,
        starter=[turns(4)],
        reference=REFERENCE,
        world=walking(PRESETS["jansen"].resized({"m": 10}), {"m": (8, 18), "d": (32, 42)}, 585, 4),
        note=Note(
            aim=(
                "Improve a design under a limit. One length helps only so far, and then a "
                "second has to change."
            ),
            mistakes=[
                "The longest crank jams.",
                "Adding turns is not allowed: the wind runs out.",
                ("Making d longer shortens the walk, though students often expect the opposite."),
            ],
            question="Why does making one bar shorter give a longer stride?",
        ),
    )
