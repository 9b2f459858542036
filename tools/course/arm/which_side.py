"""The bun is on either side. Printing the sensor finds the number that tells which."""

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    MEASURES,
    pompom,
    queue,
)
from tools.course.recipe import Note, SensingRecipe, Slip

STARTER = """
    set_joint("shoulderRoll", -45)
    print(hair_distance())
"""
REFERENCE = """
    set_joint("shoulderRoll", -45)
    print(hair_distance())
    if hair_distance() > 0.75:
        set_joint("shoulderRoll", 45)
    set_joint("elbow", -90)
"""


def customer(side: int, bun: float, curl: float) -> tuple[Hair, None]:
    """The shown buns are the lowest and their curls the highest, so any number between will do."""
    return pompom(45 * side, bun, 0.26) | pompom(-45 * side, curl, 0.19), None


def build() -> SensingRecipe:
    shapes = [(-1, 1.55, 1.3), (1, 1.55, 1.3)]
    shapes += [(1, 1.65, 1.25), (-1, 1.6, 1.2), (-1, 1.65, 1.3), (1, 1.6, 1.2)]
    return SensingRecipe(
        title="Which Side?",
        unit=units.IF,
        position=530,
        work="investigate",
        brief=(
            "Cut the big bun and keep the little one. They are at Shoulder Roll -45° and 45°, but "
            "which is where? Run this in both worlds and compare what it prints. Then go to the "
            "big bun and set the Elbow to -90°."
        ),
        hints=[
            "Write down the distance above a big bun, and above a little one. Pick a number half "
            "way between them.",
            "If the distance is more than your number, this is the little bun. Where must the big "
            "one be?",
            "Add “if distance to hair > 0.75”, with Shoulder Roll 45° inside. Set the Elbow after "
            "the “if”, not inside it.",
        ],
        blocks=[*MEASURES, "if"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#4a2c1d", 2, *(customer(*shape) for shape in shapes)),
        concepts=["if", "sensors"],
        requires=["if", "sensors"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -45)
                set_joint("elbow", -90)
                set_joint("shoulderRoll", 45)
            """,
            "a sweep above the little bun": """
                set_joint("shoulderRoll", -70)
                set_joint("elbow", -75)
                set_joint("shoulderRoll", 70)
            """,
        },
        slips=[
            Slip(
                REFERENCE.replace(">", "<"),
                "The little bun fell every time. A big bun is nearer to the cutter, so its "
                "distance is smaller.",
            ),
            Slip(
                REFERENCE.replace("0.75", "2"),
                "The arm cut on the same side for everyone. Is your number between the two that "
                "were printed?",
            ),
            Slip(
                REFERENCE.replace('set_joint("elbow"', '    set_joint("elbow"'),
                "One customer got no cut at all. The Elbow must go down whichever side the bun is "
                "on.",
            ),
            Slip(
                STARTER,
                "So far the program only measures. Use the readings to choose where to cut, then "
                "lower the Elbow there.",
            ),
        ],
        note=Note(
            aim=(
                "Print a sensor to learn what it says, then choose a number that splits the two "
                "cases."
            ),
            mistakes=[
                "Asking whether the distance equals a printed number. Hidden buns differ a little.",
                "Taking the larger distance for the larger bun.",
                "Putting the Elbow's block inside the if.",
            ],
            question="Why is half way between the readings safer than a number close to one?",
        ),
    )
