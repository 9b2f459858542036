"""A function with two bugs: it ignores its parameter, and it weighs after letting go."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import LOOPING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

PODIUM = piece("chest", (2, 2.4), 0.8, 0.8, 0.4)
WEIGH, LET_GO, ANSWER = "mass = load_mass()", "release()", "return mass"
CONTEST = """
best = 1
if weigh(2) > weigh(best):
    best = 2
if weigh(3) > weigh(best):
    best = 3
move_to(best, 1, 0.5)
grip()
move_to(2, 2.4, 0.9)
release()
"""


def room(*masses: float, hidden: bool = False) -> Setting:
    ducks = [thing("duck", (x, 1), mass_kg=mass) for x, mass in enumerate(masses, 1)]
    return Setting(make_world([PODIUM], ducks), hidden=hidden)


def judging(x: str, *then: str) -> str:
    body = [f"move_to({x}, 1, 0.5)", "grip()", *then]
    return "\n".join(["def weigh(x):", *(f"    {line}" for line in body)]) + CONTEST


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Champion Duck",
        unit=units.FUNCTIONS,
        position=844,
        work="fix",
        concepts=["functions", "debugging", "if", "variables", "sensors"],
        requires=["functions"],
        brief=(
            "The heaviest duck wins a place on the toy chest, but duck 1 always wins! The "
            "function **weigh** should weigh the duck at x, put it back and return its mass. It "
            "has two bugs. Find them."
        ),
        hints=[
            "Test the function by itself. Print weigh with 2, and compare that with duck 2's mass "
            "in Readings.",
            "Watch the gripper. Which duck does it visit when x is 2? Is x used anywhere?",
            "The move needs x in place of its first 1. And the mass must be read while the duck "
            "is still held.",
        ],
        blocks=[*LOOPING, "functions"],
        starter=judging("1", LET_GO, WEIGH, ANSWER),
        reference=judging("x", WEIGH, LET_GO, ANSWER),
        lazy={
            "always the last duck": "move_to(3, 1, 0.5)\ngrip()\nmove_to(2, 2.4, 0.9)\nrelease()"
        },
        slips=[
            Slip(
                judging("x", LET_GO, WEIGH, ANSWER),
                "Duck 1 still wins in every world. Print what weigh returns for each duck. Are "
                "those their real masses?",
            ),
            Slip(
                judging("x", WEIGH, ANSWER, LET_GO),
                "The gripper never puts a duck back. A function stops at its return, so the "
                "release must come before that.",
            ),
        ],
        settings=[
            room(1, 2, 4),
            room(2, 5, 3),
            room(4, 1, 2),
            room(2, 1, 3, hidden=True),
            room(1.5, 2, 0.5, hidden=True),
            room(3, 2.5, 1, hidden=True),
            room(0.5, 0.6, 0.7, hidden=True),
        ],
        note=Note(
            aim="Test a function by itself: give it a value, and check what it returns.",
            mistakes=[
                "Changing the ifs, which are right, before testing the function.",
                "Undoing a good change because duck 1 still wins. Each bug hides the other.",
                "Returning before the release. Nothing after a return runs.",
            ],
            question="The program weighs four times for three ducks. Could it manage with three?",
        ),
    )
