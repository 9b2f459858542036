"""The first log is low enough, and the second is not."""

from simulator.rigs.walker.authoring import BLOCKS, set_length
from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Recipe
from tools.course.walker._beach import turns, walking

REFERENCE = [set_length("f", 43), turns(4)]


def build() -> Recipe:
    return Recipe(
        title="A Higher Step",
        unit=units.REPEAT,
        position=347,
        concepts=["repeat"],
        requires=["repeat"],
        brief=(
            "The tide left driftwood on the beach. The beast clears the first pile, but trips on "
            "the second. Change one bar to lift its feet higher, and walk to the flag."
        ),
        hints=[
            "Compare the figure called Lift with the height of the tall pile.",
            "Open Try a pose, and slide each bar. Which one changes Lift most?",
            "Make bar f longer until Lift is over 33. Set it before the beast starts to walk.",
        ],
        blocks=BLOCKS,
        starter=[turns(4)],
        reference=REFERENCE,
        world=walking(
            PRESETS["jansen"], {"d": (36, 42), "f": (37, 46)}, 500, 6, [(140, 16), (340, 33)]
        ),
        note=Note(
            aim=(
                "Find by experiment which length controls the lift, and compare it with a "
                "requirement."
            ),
            mistakes=[
                "Bar d hardly changes the lift.",
                "A length that is set after the repeat comes too late.",
            ],
            question="Real Strandbeests take low steps. What might a high step cost them?",
        ),
    )
