"""The same topknot on customers of every height: creep down until the head is near."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._sensing import chair_at, seated
from tools.course.arm._shapes import ball, spike
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

REFERENCE = """
    while head_distance() > 0.6:
        turn_joint("elbow", -2)
"""
CUSTOMERS = (
    Customer(skin="#c98e62", hair_color="#3a2418", cape="#2fa58d"),
    Customer(skin="#f6d3b3", hair_color="#d9772b", cape="#7fb843", glasses=True),
    Customer(skin="#9a6540", hair_color="#b48be0", cape="#e8603c"),
)


def customer(number: int, height: float, hidden: bool = False) -> Setting:
    chair = chair_at(height)
    hair = bob(chair.scalp, 0.16) | ball(chair, (0, 1.5, 0), 0.215)
    hair |= spike(chair, (0, 0.9, 0), (0, 1.5, 0), 0.07)
    return seated(chair, hair, CUSTOMERS[number], hidden)


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Any Height",
        unit=units.WHILE,
        position=630,
        brief=(
            "Tall or small, every customer wants the pompom off and the rest left alone. Lower "
            "the Elbow a little at a time, while the cutter is more than 0.6 m from the head."
        ),
        hints=[
            "No single angle suits everyone. The sensor “distance to head” says how near the "
            "cutter is.",
            "Use “repeat while”. Ask: is the distance to the head more than 0.6?",
            "Inside the loop, turn the Elbow by -3°. A big turn goes too far before the loop can "
            "ask again.",
        ],
        blocks=["turn-joint", "repeat", "while", "sensors"],
        starter="""
            turn_joint("elbow", -12)
        """,
        reference=REFERENCE,
        settings=[
            customer(0, 1.25),
            customer(1, 1.5),
            customer(2, 0.95),
            customer(1, 1.0, hidden=True),
            customer(0, 1.45, hidden=True),
            customer(2, 1.6, hidden=True),
            customer(1, 1.1, hidden=True),
        ],
        concepts=["while", "sensors", "feedback"],
        requires=["while", "sensors"],
        lazy={
            "a blind sweep": 'turn_joint("elbow", -40)',
            "a counted creep": """
                for _ in range(12):
                    turn_joint("elbow", -2)
            """,
        },
        slips=[
            Slip(
                REFERENCE.replace(">", "<"),
                "The loop never started. Its question must be true while the cutter is still far "
                "away.",
            ),
            Slip(
                REFERENCE.replace("-2", "2"),
                "The cutter went up, away from the head. Turn the Elbow by a minus number.",
            ),
            Slip(
                REFERENCE.replace("-2", "-15"),
                "The cutter went too far before the loop could ask again. Take smaller turns.",
            ),
        ],
        note=Note(
            aim="Move a little, measure, and move again: the sensor decides where to stop.",
            mistakes=[
                "The angle that suits the smallest customer is refused for the tallest.",
                "With < for >, the loop never starts.",
                "Turns of 10° jump past 0.6 m and cut into the hair below.",
            ],
            question="Why does a parking car creep the last half metre?",
        ),
    )
