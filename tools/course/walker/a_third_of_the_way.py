"""A variable keeps what a sensor read, while the sensor moves on."""

from simulator.rigs.walker.linkage import PRESETS
from tools.course import units
from tools.course.recipe import Note, Prediction, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore

# It walks 120 in a turn, which is a third of 360.
LEG = PRESETS["jansen"].resized({"m": 14})


def build() -> SensingRecipe:
    flags = (300, 180, 345, 240, 355, 330, 150)
    return SensingRecipe(
        title="A Third of the Way",
        unit=units.VARIABLES,
        position=407,
        work="predict",
        brief=(
            "The picnic is at the flag, somewhere else on every beach. Turning the crank by “gap” "
            "degrees walks exactly a third of the way. Walk all the way, and stop on the green "
            "mat."
        ),
        prediction=Prediction(
            question=(
                "The flag is 300 away, and the turn walks 100 of that. What will the program print?"
            ),
            choices=["100.0", "200.0", "300.0"],
            answer=2,
            why=(
                "A variable keeps the number that it was given. The beast moved, but nothing set "
                "“gap” again."
            ),
            shows=lambda result: result["printed"] == ["300.0"],
        ),
        hints=[
            "One turn block walks a third of the way. How many thirds make the whole way?",
            "Measure only once, at the start. Later on, the distance to the flag is smaller.",
            "Put the turn block inside “repeat 3 times”. Leave “set gap” above the repeat.",
        ],
        blocks=["turn-crank", "repeat", "variables", "maths", "sensors", "print"],
        starter="""
            gap = flag_distance()
            turn_crank(gap)
            print(gap)
        """,
        reference="""
            gap = flag_distance()
            for _ in range(3):
                turn_crank(gap)
            print(gap)
        """,
        settings=hiding(3, *(Setting(shore(flag, leg=LEG, stopWithin=10)) for flag in flags)),
        concepts=["variables", "sensors", "repeat"],
        requires=["variables"],
        lazy={
            "the sensor, with no variable": "for _ in range(3):\n    turn_crank(flag_distance())"
        },
        slips=[
            Slip(
                "for _ in range(3):\n    gap = flag_distance()\n    turn_crank(gap)",
                "Each walk was shorter than the last, because the distance was measured again. Set "
                "“gap” once, above the repeat.",
            ),
            Slip(
                "for _ in range(3):\n    turn_crank(300)",
                "300 suits only the first beach. Turn by the variable “gap”, which is measured on "
                "each beach.",
            ),
            Slip(
                "gap = flag_distance()\nfor _ in range(2):\n    turn_crank(gap)",
                "The beast walked two thirds of the way. It needs one more third.",
            ),
            Slip(
                "gap = flag_distance()\nturn_crank(3 * gap)",
                "One block can turn the crank 360° at most. Turn by “gap” three times instead.",
            ),
        ],
        note=Note(
            aim=(
                "A variable remembers a value from the moment that it was set. It does not follow "
                "the sensor."
            ),
            mistakes=[
                "Expecting “gap” to shrink as the beast walks.",
                "Setting “gap” inside the repeat walks a third of what is left each time, and "
                "stops at about 70% of the way.",
            ],
            question="If the beast always walks a third of what is left, does it ever arrive?",
        ),
    )
