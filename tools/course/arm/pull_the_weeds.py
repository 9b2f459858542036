"""Two bugs, and the first hides the second: a question the wrong way round, and a short count."""

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    MEASURES,
    pompom,
    queue,
    ray,
)
from tools.course.recipe import Note, SensingRecipe, Slip

STARTER = """
    for place in range(-75, 75, 25):
        set_joint("shoulderRoll", place)
        if hair_distance() > 0.7:
            set_joint("elbow", -90)
            set_joint("elbow", -60)
"""
ONE_MENDED = STARTER.replace(">", "<")
REFERENCE = ONE_MENDED.replace("75, 25", "100, 25")


def customer(bed: str) -> tuple[Hair, None]:
    """A weed is a |, and a flower an o."""
    plants = [
        ray(place, 1.85, 0.15, 0.1) if plant == "|" else pompom(place, 1.3, 0.17)
        for place, plant in zip(range(-75, 76, 25), bed, strict=True)
    ]
    return Hair().union(*plants), None


def build() -> SensingRecipe:
    beds = ("o|oo|oo", "|oo|oo|", "oo|oo||", "||ooo|o", "oooooo|", "o|o|o|o")
    return SensingRecipe(
        title="Pull the Weeds",
        unit=units.FOR,
        position=750,
        work="fix",
        brief=(
            "A gardener's hair has seven plants, every 25° from -75° to 75°. Cut the tall weeds "
            "and keep the round flowers. This program has **two** bugs. Mend one, test it, then "
            "hunt for the other."
        ),
        hints=[
            "A tall weed is close to the cutter. Is its distance more than 0.7, or less?",
            "Watch world 2, and count the plants that the arm visits. Print “place” if you lose "
            "count.",
            "A count stops before its “until” number. To visit 75, count until a bigger number, "
            "such as 76.",
        ],
        blocks=[*MEASURES, "if", "while", "for"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#3f9b55", 2, *map(customer, beds)),
        concepts=["for", "if", "sensors", "debugging"],
        requires=["for", "if"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -90)
                set_joint("elbow", -90)
                set_joint("shoulderRoll", 90)
            """,
            "a sweep above the flowers": """
                set_joint("shoulderRoll", -90)
                set_joint("elbow", -75)
                set_joint("shoulderRoll", 90)
            """,
        },
        slips=[
            Slip(
                STARTER, "The flowers fell and the weeds stayed. Look at the question in the “if”."
            ),
            Slip(
                ONE_MENDED,
                "One bug is gone! But the arm never reached the last plant. Where does the count "
                "stop?",
            ),
            Slip(
                REFERENCE.replace("<", ">"),
                "The arm visits all seven plants now, but it cuts the wrong ones. A weed's "
                "distance is the smaller.",
            ),
        ],
        note=Note(
            aim=(
                "Mend one bug at a time, and test the ends of a count: it stops before its last "
                "number."
            ),
            mistakes=[
                "Stopping when the first world passes. It has no weed in the last place.",
                "Changing the 0.7 when it is the sign that is wrong.",
                "Counting until 125, which asks for an angle that Shoulder Roll cannot reach.",
            ],
            question="Which customer would you invent to catch a loop that skips the first plant?",
        ),
    )
