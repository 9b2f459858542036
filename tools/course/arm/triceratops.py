"""A reading can only be taken over the short horn, and is needed later over the long ones."""

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    MEASURES,
    queue,
    ray,
)
from tools.course.recipe import Note, SensingRecipe, Slip

STARTER = """
    set_joint("shoulderRoll", -50)
    turn_joint("elbow", (0.3 - hair_distance()) * 30)
    set_joint("elbow", -60)
"""
REFERENCE = """
    gap = hair_distance()
    set_joint("shoulderRoll", -50)
    turn_joint("elbow", (0.3 - gap) * 30)
    set_joint("elbow", -60)
    set_joint("shoulderRoll", 50)
    turn_joint("elbow", (0.3 - gap) * 30)
    set_joint("elbow", -60)
"""


def customer(middle: float) -> tuple[Hair, None]:
    return ray(0, middle, 0.2, 0.12) | ray(-50, 1.85, 0.2, 0.12) | ray(50, 1.85, 0.2, 0.12), None


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Triceratops",
        unit=units.VARIABLES,
        position=450,
        work="modify",
        brief=(
            "Trim the long horns, at Shoulder Roll -50° and 50°, to match the short one in the "
            "middle. The sum is right, but it needs the distance to the **short** horn. Measure "
            "that first, and remember it."
        ),
        hints=[
            "“distance to hair” measures from where the cutter is now. When is it above the short "
            "horn?",
            "Before anything moves, set a variable “gap” to the distance to hair. Put “gap” in "
            "the sum, in place of the sensor.",
            "Copy the three moving blocks for the horn at 50°. Use the same “gap” again.",
        ],
        blocks=MEASURES,
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#5f9e3c", 2, *map(customer, (1.1, 1.4, 1.0, 1.3, 1.5, 1.2))),
        concepts=["variables", "sensors"],
        requires=["variables", "sensors"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -90)
                set_joint("elbow", -75)
                set_joint("shoulderRoll", 90)
            """,
            "measuring with no memory": REFERENCE.replace("- gap", "- hair_distance()"),
        },
        slips=[
            Slip(
                STARTER,
                "The cutter measured the long horn, so it hardly went down. Take the reading "
                "while it is still above the short one.",
            ),
            Slip(
                """
                gap = hair_distance()
                set_joint("shoulderRoll", -50)
                turn_joint("elbow", (0.3 - gap) * 30)
                set_joint("elbow", -60)
                """,
                "One horn matches. Now do the same for the one at 50°.",
            ),
            Slip(
                """
                gap = hair_distance()
                set_joint("shoulderRoll", -50)
                turn_joint("elbow", (0.3 - gap) * 30)
                set_joint("elbow", -60)
                set_joint("shoulderRoll", 50)
                turn_joint("elbow", (0.3 - hair_distance()) * 30)
                set_joint("elbow", -60)
                """,
                "The second horn is still too long. Its sum needs the distance that you "
                "remembered, too.",
            ),
        ],
        note=Note(
            aim=(
                "A sensor tells what is true now; a variable keeps it for later. In the sum, 0.3 "
                "m is the cutter's reach, and 30° of Elbow is about a metre."
            ),
            mistakes=[
                "Setting the variable after the arm has moved.",
                "Making the variable, but leaving the sensor in the sum.",
                "Not lifting the Elbow, so that the second dip starts too low.",
            ],
            question="The sum is there twice. How could a second variable save writing it again?",
        ),
    )
