"""No sensor gives the room's size, but two cords pull equally only halfway between them."""

from simulator.rigs.cords.rooms import make_world, thing
from tools.course import units
from tools.course.cords._bedroom import LOOPING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip


def room(width: float, depth: float, hidden: bool = False) -> Setting:
    plant = thing("plant", (0.5, 0.5), mass_kg=5)
    size = {"width": width, "depth": depth}
    return Setting(make_world([], [plant], (0.5, 0.5, 1), room=size), hidden=hidden)


def carrying(*moves: str) -> str:
    return "\n".join(["move_to(0.5, 0.5, 0.5)", "grip()", *moves, "release()"])


def across(step: float = 0.1) -> str:
    return f'while tension("A") > tension("B"):\n    move_by({step}, 0, 0)'


def back(step: float = 0.1) -> str:
    return f'while tension("A") > tension("D"):\n    move_by(0, {step}, 0)'


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Centrepiece",
        unit=units.FEEDBACK,
        position=1144,
        work="investigate",
        concepts=["feedback", "while", "sensors"],
        requires=["feedback", "while"],
        brief=(
            "The plant belongs in the very middle, but every room is a different size. This "
            "program prints x and the tensions in cords A and B. What happens halfway across? Use "
            "that to find the middle, in steps of 0.1 m."
        ),
        hints=[
            "In world 1 the room is 4 m wide. Which cord pulls harder before x 2? Which after it?",
            "Move right while cord A pulls harder than cord B. That finds the middle from left "
            "to right.",
            "Then do the same from front to back. Cord D is behind cord A, so move by y 0.1 while "
            "A pulls harder than D.",
        ],
        blocks=[*LOOPING, "functions", "lists"],
        starter=carrying(
            "for _ in range(5):",
            "    move_by(0.5, 0, 0)",
            '    print(gripper_x(), tension("A"), tension("B"))',
        ),
        reference=carrying(across(), back()),
        lazy={
            "the first room's middle": carrying("move_to(2, 1.5, 0.5)"),
            "a square room": carrying(across(), "move_to(gripper_x(), gripper_x(), 0.5)"),
        },
        slips=[
            Slip(
                carrying(across()),
                "That is the middle from left to right. Now find it from front to back, with a "
                "front cord and a back one.",
            ),
            Slip(
                carrying(across(0.5), back(0.5)),
                "The plant went past the middle in one world. Smaller steps stop nearer to it.",
            ),
            Slip(
                carrying(
                    "for _ in range(5):",
                    "    move_by(0.5, 0, 0)",
                    '    print(gripper_x(), tension("A"), tension("B"))',
                ),
                "The plant ended at x 3 in every room. Compare the printed tensions: where are A "
                "and B the same?",
            ),
        ],
        settings=[
            room(4, 3),
            room(5.4, 3.6),
            room(3.4, 4.4),
            room(5, 2.4, True),
            room(3.2, 3.2, True),
            room(5.8, 3.2, True),
            room(3.6, 2.2, True),
        ],
        note=Note(
            aim="Find a pattern in readings, then steer by the difference between two of them.",
            mistakes=[
                "Waiting for one tension to reach a number, which is different in each room.",
                "Looping until two tensions are exactly equal. A step can jump over that point.",
                "Keeping the starter's 0.5 m steps, which overshoot.",
            ],
            question="What would you add if the plant could start on either side of the middle?",
        ),
    )
