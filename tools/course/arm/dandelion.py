"""No two heads sit alike, so the cutter must correct its height all the way round."""

import math
from dataclasses import replace

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    FAN,
    MEASURES,
    STALK,
    starting,
    uncut,
)
from tools.course.arm._shapes import ball, spike
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

CHAIR = replace(starting(roll=-90, elbow=-80), tool_radius=0.3)
STARTER = """
    for _ in range(18):
        turn_joint("shoulderRoll", 10)
        print(head_distance())
"""
REFERENCE = """
    for _ in range(18):
        turn_joint("shoulderRoll", 10)
        print(head_distance())
        error = head_distance() - 0.7
        turn_joint("elbow", -30 * error)
"""


def seeds() -> Hair:
    """Each is 0.7 m from the skin."""
    _, tall, wide = FAN.scalp.radii
    hair = Hair()
    for slant in map(math.radians, range(-60, 61, 20)):
        up, side = math.cos(slant), math.sin(slant)
        root, tip = ((0, (tall + out) * up, (wide + out) * side) for out in (0, 0.7))
        hair |= spike(FAN, root, tip, STALK, STALK) | ball(FAN, tip, 0.17)
    return hair


def build() -> SensingRecipe:
    hair = seeds()
    seats = ((1.4, 0.3), (2.1, 0.3), (1.7, -0.3), (2.1, -0.3), (1.3, -0.3), (1.6, 0.4), (2.2, 0))
    settings = [
        Setting(uncut(replace(CHAIR, head=(1.8, y, z)), hair, "#eef0f2", number), hidden=number > 2)
        for number, (y, z) in enumerate(seats)
    ]
    return SensingRecipe(
        title="Dandelion",
        unit=units.FEEDBACK,
        position=1140,
        work="modify",
        brief=(
            "Nobody sits straight today! The fluffy seeds are all 0.7 m from the head. Keep the "
            "cutter that far away as it rolls over: after each step, measure and correct. 30° of "
            "Elbow moves it about 1 m."
        ),
        hints=[
            "The printed distance should stay near 0.7. How far it is from 0.7 is called the "
            "error.",
            "Inside the loop, set “error” to the distance to head - 0.7. If that is above 0, the "
            "cutter is too far out and the Elbow must turn by a minus number.",
            "Turn the Elbow by -30 × error. A big error gets a big turn, and a minus error lifts "
            "the cutter.",
        ],
        blocks=[*MEASURES, "if", "while", "for", "functions", "lists"],
        starter=STARTER,
        reference=REFERENCE,
        settings=settings,
        concepts=["feedback", "sensors", "variables", "repeat"],
        requires=["feedback"],
        lazy={
            "a blind sweep": 'set_joint("shoulderRoll", 90)',
            "measuring once": """
                set_joint("elbow", -60)
                set_joint("shoulderRoll", 0)
                turn_joint("elbow", -30 * (head_distance() - 0.7))
                set_joint("shoulderRoll", -90)
                set_joint("shoulderRoll", 90)
            """,
        },
        slips=[
            Slip(
                REFERENCE.replace("-30 *", "30 *"),
                "Each correction made the error bigger. Turn the Elbow the other way.",
            ),
            Slip(
                REFERENCE.replace("-30 * error", "-error"),
                "The corrections are too small to keep up. The error is in metres, and a metre "
                "takes about 30°.",
            ),
            Slip(
                REFERENCE.replace(" - 0.7", ""),
                "The cutter headed straight for the skin. Correct only the difference between the "
                "distance and 0.7.",
            ),
            Slip(
                STARTER,
                "The Elbow never moved, so the cutter drifted away from 0.7 m. Correct it inside "
                "the loop.",
            ),
        ],
        note=Note(
            aim=(
                "Feedback: measure the error, correct in proportion to it, and do so again and "
                "again."
            ),
            mistakes=[
                "The wrong sign, which drives the cutter away or into the head.",
                "Measuring once, before the loop.",
                "Only ever lowering the cutter, although some heads rise to meet it.",
            ],
            question=(
                "Try -10, -30 and -70 in the sum. Why is a stronger correction not always better?"
            ),
        ),
    )
