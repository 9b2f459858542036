"""Neither the row's place nor its length is known: find both ends, and go half way."""

from dataclasses import replace

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    MEASURES,
    pompom,
    queue,
    starting,
)
from tools.course.recipe import Note, SensingRecipe, Slip

# With the cutter off, a reading need not work out what has been cut, which is far quicker.
CHAIR = replace(starting(roll=-90), cutter_on=False)
STARTER = """
    while hair_distance() > 0.8:
        turn_joint("shoulderRoll", 5)
    set_cutter(True)
    set_joint("elbow", -85)
"""
REFERENCE = """
    while hair_distance() > 0.8:
        turn_joint("shoulderRoll", 5)
    start = joint_angle("shoulderRoll")
    while hair_distance() <= 0.8:
        turn_joint("shoulderRoll", 5)
    end = joint_angle("shoulderRoll")
    set_joint("shoulderRoll", (start + end) / 2)
    set_cutter(True)
    set_joint("elbow", -85)
"""


def customer(middle: int, jewels: int) -> tuple[Hair, None]:
    places = [middle + 25 * (number - jewels // 2) for number in range(jewels)]
    return Hair().union(*(pompom(place, 1.7, 0.17) for place in places)), None


def build() -> SensingRecipe:
    crowns = [(-30, 3), (10, 5), (50, 1), (35, 3), (-10, 5), (-45, 1), (5, 3)]
    return SensingRecipe(
        title="The Middle Jewel",
        unit=units.WHILE,
        position=690,
        brief=(
            "These crowns have slipped! Cut only the **middle** jewel of each. All along a row of "
            "jewels, the distance to hair is 0.8 m or less. This loop finds where the row starts. "
            "How can you find its middle?"
        ),
        hints=[
            "The middle is half way between the two ends. You have found one end. Find the other "
            "before you cut.",
            "Keep the angle of Shoulder Roll in a variable, “start”. Then roll on with a second "
            "loop, while the distance is 0.8 or less.",
            "Keep the new angle in “end”. Set Shoulder Roll to (start + end) ÷ 2, and only then "
            "cut.",
        ],
        blocks=[*MEASURES, "set-cutter", "if", "while"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#8e5bd0", 3, *(customer(*crown) for crown in crowns), chair=CHAIR),
        concepts=["while", "variables", "sensors"],
        requires=["while", "sensors"],
        lazy={
            "a blind sweep": """
                set_cutter(True)
                set_joint("elbow", -85)
                set_joint("shoulderRoll", 90)
            """,
            "always the second jewel": """
                while hair_distance() > 0.8:
                    turn_joint("shoulderRoll", 5)
                turn_joint("shoulderRoll", 40)
                set_cutter(True)
                set_joint("elbow", -85)
            """,
        },
        slips=[
            Slip(
                STARTER,
                "The cutter came down where the row starts. Remember that angle, and look for "
                "where the row ends.",
            ),
            Slip(
                REFERENCE.replace("(start + end)", "(end - start)"),
                "The arm went to half the row's width, which is not its middle. Add the two ends, "
                "then halve.",
            ),
            Slip(
                REFERENCE.replace("(start + end) / 2", "end"),
                "The cutter came down where the row ends. Go back to half way between the two "
                "ends first.",
            ),
        ],
        note=Note(
            aim="Two searches and a remembered angle find a place that no one reading can.",
            mistakes=[
                "Giving the second loop the same question as the first, so that it never starts.",
                "Halving the difference of the ends instead of their sum.",
                "Writing start + end ÷ 2, which halves only the end.",
            ],
            question=(
                "The sensor notices the row early and loses it late. Why is the middle still right?"
            ),
        ),
    )
