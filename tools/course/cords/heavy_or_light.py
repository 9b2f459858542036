"""The books look alike in every world, and only lifting them tells where they belong."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import SIMPLE_BLOCKS
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

FURNITURE = [piece("table", (1, 2.3), 1, 0.8, 0.5), piece("chest", (3, 2.3), 1, 0.8, 0.5)]


def room(mass_kg: float, hidden: bool = False) -> Setting:
    return Setting(make_world(FURNITURE, [thing("books", (2, 1), mass_kg=mass_kg)]), hidden=hidden)


LIFT = "move_to(2, 1, 0.5)\ngrip()\nmove_to(2, 1, 1)\n"


def sorting(question: str) -> str:
    return f"{LIFT}if {question}:\n    move_to(3, 2, 1)\nelse:\n    move_to(1, 2, 1)\nrelease()"


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Heavy or Light?",
        unit=units.IF,
        position=534,
        brief=(
            "The books weigh something different in every world, and the table is wobbly. More "
            "than 5 kg goes on the toy chest, at x 3. Anything else goes on the table, at x 1. "
            "Both are at y 2."
        ),
        hints=[
            "The sensor “mass held” reads 0 until the gripper is holding something.",
            "Use an “if” with an “else”. Ask: is the mass held more than 5?",
            "Each branch needs one move, with z still at 1. Release once, after the “if”.",
        ],
        blocks=[*SIMPLE_BLOCKS, "if", "sensors"],
        starter=LIFT,
        reference=sorting("load_mass() > 5"),
        lazy={
            "trying both places": (
                f"{LIFT}move_to(1, 2, 1)\nrelease()\ngrip()\nmove_to(3, 2, 1)\nrelease()"
            ),
            "the shown world's mass": sorting("load_mass() == 8"),
        },
        slips=[
            Slip(
                sorting("load_mass() < 5"),
                "The heavy books went on the table, and the light ones on the chest. Turn the "
                "question round, or swap the two moves.",
            ),
            Slip(
                sorting("False"),
                "The books went on the table in every world. Ask about the mass after the grip: "
                "before it, the sensor reads 0.",
            ),
        ],
        settings=[room(2), room(8), *(room(mass, True) for mass in (5, 5.5, 0.5, 12))],
        concepts=["if", "sensors"],
        requires=["if", "sensors"],
        note=Note(
            aim="An if with an else chooses one of two ways, from something measured on the spot.",
            mistakes=[
                "Weighing before the grip reads 0, so everything goes on the table.",
                "Testing for exactly 8 kg passes the shown worlds and fails a hidden one.",
                "Using ≥ for >. A hidden world has books of exactly 5 kg.",
            ],
            question="Which masses would you test a sorting machine with, and why those?",
        ),
    )
