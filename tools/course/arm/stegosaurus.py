"""Shuffled blocks for a counting loop, whose counter says where each notch goes."""

from dataclasses import replace

from tools.course import units
from tools.course.arm._fan import FAN, MEASURES, half_moon, queue
from tools.course.recipe import Note, SensingRecipe, Slip

CHAIR = replace(FAN, facing_deg=90, tool_radius=0.1)
STARTER = """
    set_joint("elbow", -95)
    set_joint("elbow", -60)
    for notch in range(order("notches")):
        set_joint("shoulderRoll", notch * 25 - 60)
"""
REFERENCE = """
    for notch in range(order("notches")):
        set_joint("shoulderRoll", notch * 25 - 60)
        set_joint("elbow", -95)
        set_joint("elbow", -60)
"""


def build() -> SensingRecipe:
    crest = half_moon(1.55, floor=0.45)
    customers = [(crest, {"notches": notches}) for notches in (5, 3, 6, 1, 4, 2)]
    return SensingRecipe(
        title="Stegosaurus",
        unit=units.FOR,
        position=700,
        work="order",
        brief=(
            "Each customer orders some notches in their crest. The **count** loop sets “notch” to "
            "0, then 1, then 2... and the sum turns that into an angle. All the blocks are here. "
            "Put them in the right order!"
        ),
        hints=[
            "Press Run. Which blocks happen once, and which happen for every notch?",
            "Every notch takes three moves: go there, dip, and lift. All three belong inside the "
            "loop.",
            "Inside the loop: Shoulder Roll first, then the Elbow to -95°, then the Elbow to -60°.",
        ],
        blocks=[*MEASURES, "for"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#2c8f8b", 2, *customers, chair=CHAIR),
        concepts=["for", "sensors"],
        requires=["for"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -60)
                set_joint("elbow", -95)
                set_joint("shoulderRoll", 65)
            """,
            "every notch for everyone": REFERENCE.replace('order("notches")', "6"),
        },
        slips=[
            Slip(
                STARTER,
                "The cutter dipped only once. What must happen for every notch goes inside the "
                "loop.",
            ),
            Slip(
                """
                for notch in range(order("notches")):
                    set_joint("shoulderRoll", notch * 25 - 60)
                    set_joint("elbow", -60)
                    set_joint("elbow", -95)
                """,
                "The cutter was still down when the arm rolled on, so it cut the crest away. Lift "
                "it at the end of every pass.",
            ),
            Slip(
                """
                for notch in range(order("notches")):
                    set_joint("elbow", -95)
                    set_joint("elbow", -60)
                    set_joint("shoulderRoll", notch * 25 - 60)
                """,
                "The first dip came before the arm had moved, and the last place got none. Move "
                "first, then dip.",
            ),
        ],
        note=Note(
            aim=(
                "A counting loop repeats as often as it is told, and its counter can be used in a "
                "sum."
            ),
            mistakes=[
                "Leaving the lift outside the loop.",
                "Dipping before the roll, which puts a notch in the middle and misses the last.",
            ],
            question="With five notches, which numbers does “notch” take? Why is 5 not among them?",
        ),
    )
