"""Big steps bump the wall and small ones use up the air, so the step must shrink."""

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, shore


def approach(angle: str, until: int = 2) -> str:
    return f"while flag_distance() > {until}:\n    turn_crank({angle})"


def beach(flag: int, slip: float) -> Setting:
    air = {"amount": 200, "perStart": 2}
    return Setting(shore(flag, stopWithin=2, wall=3, slip=slip, air=air))


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Dock Gently",
        unit=units.FEEDBACK,
        position=1137,
        work="modify",
        brief=(
            "The beast is carrying eggs! Stop within 2 of the flag, without bumping the wall. Soft "
            "sand shortens its steps by a different amount on each beach. Every start of the "
            "crank uses air, so do not creep all the way."
        ),
        hints=[
            "Big turns hit the wall, and tiny ones run out of air. How do you slow down when you "
            "park a bike?",
            "Take big turns far away and small turns close up. One sensor's number is big far away "
            "and small close up.",
            "Put “distance to flag” in the turn block. Each pass then walks at most a third of "
            "what is left, so it can never overshoot.",
        ],
        blocks=["turn-crank", "repeat", "variables", "maths", "if", "while", "sensors", "print"],
        starter=approach("90"),
        reference=approach("flag_distance()"),
        settings=hiding(
            3,
            beach(250, 0.35),
            beach(315, 0),
            beach(340, 0.15),
            beach(200, 0.4),
            beach(285, 0.25),
            beach(150, 0.05),
            beach(330, 0.3),
        ),
        concepts=["feedback", "while", "sensors"],
        requires=["feedback"],
        lazy={
            "creeping all the way": approach("11"),
            "working it out once": (
                "turns = flag_distance() / step_length()\n"
                "for _ in range(3):\n"
                "    turn_crank(turns * 120)"
            ),
        },
        slips=[
            Slip(
                approach("10"),
                "Those turns are gentle, but so many starts use up the air. Make them big while "
                "the flag is far away.",
            ),
            Slip(
                approach("5"),
                "The air ran out long before the flag. Let the distance to the flag decide the "
                "size of each turn.",
            ),
            Slip(
                approach("45"),
                "The last turn was as big as the first, and hit the wall. Make the turns shrink as "
                "the flag comes near.",
            ),
        ],
        note=Note(
            aim=(
                "Proportional control: act in proportion to the error, and measure again. It copes "
                "with sand that the program knows nothing about."
            ),
            mistakes=[
                "Working the angle out once from the step length stops short on soft sand.",
                "No fixed turn works: it is either too big for the mat or too small for the air.",
                "Multiplying the distance by 3 or more overshoots on firm sand, and one block "
                "turns 360° at most.",
            ],
            question=(
                "What would happen with half the distance as the angle? With four times the "
                "distance?"
            ),
        ),
    )
