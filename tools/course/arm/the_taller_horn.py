"""Two horns, and only the taller goes. No one reading tells which, so one must be remembered."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._sensing import chair_at, seated
from tools.course.arm._shapes import spike
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

STARTER = """
    set_joint("baseYaw", -10)
    first = hair_distance()
    set_joint("baseYaw", 10)
"""
REFERENCE = """
    set_joint("baseYaw", -10)
    first = hair_distance()
    set_joint("baseYaw", 10)
    second = hair_distance()
    if first < second:
        set_joint("baseYaw", -10)
    set_joint("elbow", -55)
"""
CUSTOMER = Customer(skin="#f6d3b3", hair_color="#c8452d", cape="#3f6fb5")


def customer(first: float, second: float, hidden: bool = False) -> Setting:
    """The heights of the horns under Base Yaw -10° and 10°."""
    chair = chair_at(1.1)
    hair = bob(chair.scalp, 0.16)
    for z, height in ((0.5, first), (-0.5, second)):
        hair |= spike(chair, (0, 0.6, 0.8 * z), (0, height, z), 0.2, 0.11)
    return seated(chair, hair, CUSTOMER, hidden)


def build() -> SensingRecipe:
    return SensingRecipe(
        title="The Taller Horn",
        unit=units.IF,
        position=550,
        work="modify",
        brief=(
            "Cut only the taller horn. One is under Base Yaw -10° and the other under 10°. "
            "Measure the distance to hair above each, go to the taller one, then set the Elbow "
            "to -55° to cut it."
        ),
        hints=[
            "The taller horn is nearer to the cutter, so its distance is smaller.",
            "The variable “first” remembers one horn's distance. Keep the other's in a second "
            "variable, after the arm has moved.",
            "If the first is less than the second, set Base Yaw back to -10°. Lower the Elbow "
            "after the “if”, whichever horn it is.",
        ],
        blocks=["set-joint-angle", "variables", "if", "sensors"],
        starter=STARTER,
        reference=REFERENCE,
        settings=[
            customer(1.8, 1.4),
            customer(1.3, 1.7),
            customer(1.4, 1.1, hidden=True),
            customer(1.7, 2.0, hidden=True),
            customer(1.1, 1.4, hidden=True),
            customer(2.0, 1.7, hidden=True),
        ],
        concepts=["variables", "if", "sensors"],
        requires=["variables", "if", "sensors"],
        lazy={
            "a blind sweep": """
                set_joint("baseYaw", -10)
                set_joint("elbow", -55)
                set_joint("baseYaw", 10)
            """,
            "one reading and a fixed number": REFERENCE.replace("< second", "< 0.8"),
        },
        slips=[
            Slip(
                REFERENCE.replace("<", ">"),
                "The shorter horn fell every time. The taller one has the smaller distance.",
            ),
            Slip(
                REFERENCE.replace('set_joint("elbow"', '    set_joint("elbow"'),
                "One customer got no cut at all. The Elbow must go down whichever horn is taller.",
            ),
            Slip(
                STARTER,
                "So far the program only measures. Use the readings to choose where to cut, then "
                "lower the Elbow there.",
            ),
        ],
        note=Note(
            aim="A variable keeps a reading, so that it can be compared with a later one.",
            mistakes=[
                "Comparing one reading with a fixed number passes the shown customers. Among the "
                "hidden ones, both horns are tall or both are short.",
                "Taking the larger distance for the taller horn.",
                "Putting the Elbow's block inside the if, so that half the customers get no cut.",
            ],
            question="How would you find the tallest of ten horns, with only two variables?",
        ),
    )
