"""Chebyshev's straight coupler, which can be built in only one order."""

from simulator.rigs.walker.authoring import BLOCKS, set_length, turn
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe
from tools.course.walker._beach import tracing

REFERENCE = [set_length("i", 30), set_length("h", 60), turn()]


def build() -> Recipe:
    return Recipe(
        title="The Straight Line",
        unit=units.PLACES_AND_PATHS,
        position=257,
        concepts=["sequence"],
        brief=(
            "This leg can draw an almost straight line, if pins B, C and H are in a row with C in "
            "the middle. Bar j, from B to C, is 30 long. The leg must fit together after every "
            "block. Get it there!"
        ),
        hints=[
            "The starter's first block is refused. Can bars j and i reach as far as bar h?",
            "Make the short bar longer first.",
            "Bar i must be as long as bar j, and bar h as long as both together.",
        ],
        blocks=BLOCKS,
        starter=[set_length("h", 60), set_length("i", 30), turn()],
        reference=REFERENCE,
        world=tracing(
            PRESETS["chebyshev"].resized({"a": -24, "m": 12, "j": 30, "b": 30, "h": 42, "i": 20}),
            {"h": (35, 62), "i": (15, 35)},
            REFERENCE,
        ),
        note=Note(
            aim=(
                "Order matters, because every step on the way must be possible: no side of a "
                "triangle is longer than the other two together."
            ),
            mistakes=[
                "The right lengths in the wrong order are refused.",
                "Shortening h avoids the refusal, but bends the line.",
            ],
            question=(
                "Every bar here swings in a circle. Where could a machine use a straight line "
                "made that way?"
            ),
        ),
    )
