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
        requires=["repeat"],
        brief=(
            "The wind is dropping: only 4 turns are left, and the flag is 585 away. These little "
            "steps will never get there! Work out how far each turn must go. Try a pose shows what "
            "bars m and d do to it."
        ),
        hints=[
            "Divide 585 by 4. In Try a pose, the figure called Each turn must be at least that.",
            "Slide bar m up until Each turn stops growing. Too long a crank jams.",
            "Leave bar m at 15, and shorten bar d until Each turn passes 147. Then repeat a whole "
            "turn 4 times.",
        ],
        blocks=BLOCKS,
        starter=[turns(2)],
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
