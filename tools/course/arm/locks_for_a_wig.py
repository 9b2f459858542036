"""A count that goes up in jumps seldom lands on the number that a loop is waiting for."""

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._blocks import ROLL, set_to
from tools.course.arm._fan import (
    MEASURES,
    pompom,
    queue,
    starting,
)
from tools.course.recipe import Json, Note, SensingRecipe, Slip

CHAIR = starting(roll=-90, elbow=-85)
STARTER = """
    while hair_cut() != order("pieces"):
        turn_joint("shoulderRoll", 25)
        print(hair_cut())
"""
REFERENCE = STARTER.replace("!=", "<")


def customer(size: float, pompoms: int, short_by: int) -> tuple[Hair, Json]:
    """The order is for `short_by` fewer pieces than the first `pompoms` give."""
    hair = Hair().union(*(pompom(place, 1.55, size) for place in range(-65, 61, 25)))
    given = len(CHAIR.cut_by([set_to(ROLL, -90 + 25 * pompoms)], hair))
    return hair, {"pieces": given - short_by}


def build() -> SensingRecipe:
    orders = [(0.19, 3, 12), (0.15, 4, 0), (0.21, 2, 1), (0.15, 5, 9), (0.21, 4, 20), (0.19, 1, 5)]
    return SensingRecipe(
        title="Locks for a Wig",
        unit=units.WHILE,
        position=650,
        work="fix",
        brief=(
            "These kind customers give hair for wigs. Cut one whole pompom at a time, and stop as "
            "soon as there are **at least** as many pieces as the order says. The loop stops for "
            "one customer. Why not for the other?"
        ),
        hints=[
            "Compare the printed numbers with the order. Does the count ever hit it exactly?",
            "The count jumps past the order, so “is not equal” stays true. When should the robot "
            "keep cutting?",
            "Keep cutting while the hair cut so far is less than the order.",
        ],
        blocks=[*MEASURES, "if", "while"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#8a3b22", 2, *(customer(*order) for order in orders), chair=CHAIR),
        concepts=["while", "sensors", "debugging"],
        requires=["while", "sensors"],
        lazy={
            "a blind sweep": 'set_joint("shoulderRoll", 90)',
            "a pompom for every 30 pieces": """
                turn_joint("shoulderRoll", 25 * round(order("pieces") / 30))
            """,
        },
        slips=[
            Slip(
                STARTER,
                "The count jumped past the order, and the loop went on until the arm ran out of "
                "room. Ask whether there is still too little.",
            ),
            Slip(
                STARTER.replace("!=", ">"),
                "The loop never started. Its question must be true at the start, when no hair has "
                "been cut.",
            ),
            Slip(
                STARTER.replace("!=", "<="),
                "One customer had given exactly enough, and still lost another pompom. Should the "
                "loop go on when the numbers are equal?",
            ),
        ],
        note=Note(
            aim="A loop that waits for an exact number may miss it. Ask “less than” instead.",
            mistakes=[
                "Writing when to stop, where the loop asks when to go on.",
                "Using ≤, which takes one too many from a customer who has given exactly enough.",
                "Making the turn smaller, which leaves half a pompom and can still jump past.",
            ],
            question="You save 3 coins a week until you have exactly 10. When do you stop?",
        ),
    )
