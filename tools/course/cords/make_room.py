"""A pass of a loop starts where the last one ended, so the starter moves one teddy four times."""

from simulator.rigs.cords.rooms import BLOCKS, make_world, piece, thing
from tools.course import units
from tools.course.recipe import Note, Prediction, Recipe, Slip

STARTER = """
    move_to(2.5, 1, 0.5)
    for _ in range(4):
        grip()
        move_by(0.5, 0, 0)
        release()
"""


def going_back(by: float) -> str:
    return f"{STARTER}        move_by({-by}, 0, 0)"


def build() -> Recipe:
    teddies = [thing("teddy", (x, 1), (x + 0.5, 1)) for x in (2.5, 2, 1.5, 1)]
    return Recipe(
        title="Make Room!",
        unit=units.REPEAT,
        position=314,
        work="predict",
        concepts=["repeat", "coordinates"],
        requires=["repeat"],
        brief=(
            "The puppet show is starting, and a friend needs a seat. All four teddies must move "
            "one seat to the right. The seats are 0.5 m apart. Watch this program, then add one "
            "block."
        ),
        prediction=Prediction(
            question="What will this program do?",
            choices=[
                "Move each of the four teddies one seat",
                "Move one teddy four seats",
                "Move one teddy one seat, then stop",
            ],
            answer=1,
            why=(
                "Each pass starts where the last one ended. The gripper is still above the same "
                "teddy, so it picks that one up again."
            ),
            shows=lambda result: [x for x, _, _ in result["things"][:4]] == [4.5, 2, 1.5, 1],
        ),
        hints=[
            "Where is the gripper after the first release? Where is the next teddy?",
            "Each pass must end above the next teddy. Add a “move by” inside the repeat, after "
            "the release.",
            "The next teddy is two seats to the left: that is 1 m. Left is minus, so x is -1.",
        ],
        blocks=BLOCKS,
        starter=STARTER,
        reference=going_back(1),
        slips=[
            Slip(
                STARTER,
                "One teddy went all the way. After each release, the gripper must go back for "
                "the next teddy, inside the repeat.",
            ),
            Slip(
                going_back(0.5),
                "The gripper went back to the seat that it had just emptied. The next teddy is "
                "one seat further to the left.",
            ),
        ],
        world=make_world(
            [piece("table", (2.5, 2.6), 1.6, 0.6, 0.6)],
            [*teddies, thing("robot", (2.2, 2.6)), thing("duck", (2.8, 2.6))],
            start=(2.5, 1, 1.2),
            room={"width": 5},
        ),
        note=Note(
            aim="A loop repeats its blocks exactly, and each pass starts where the last ended.",
            mistakes=[
                "Expecting the repeat to move on to the next teddy by itself.",
                "Going back 0.5 m, to the seat that is now empty.",
                "Putting the new block under the repeat, where it runs only once.",
            ],
            question="Why must the teddy on the right move first?",
        ),
    )
