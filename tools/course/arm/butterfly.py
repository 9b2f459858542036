"""Three pairs at uneven angles need the same looks and snips: functions that use functions."""

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._fan import (
    MEASURES,
    pompom,
    queue,
)
from tools.course.recipe import Note, SensingRecipe, Slip

PLACES = (-70, -40, -15, 15, 40, 70)
STARTER = """
    def pompom_at(place):
        set_joint("shoulderRoll", place)
        return hair_distance() < 0.7

    print(pompom_at(15), pompom_at(-15))
"""
REFERENCE = """
    def pompom_at(place):
        set_joint("shoulderRoll", place)
        return hair_distance() < 0.7

    def snip(place):
        set_joint("shoulderRoll", place)
        set_joint("elbow", -90)
        set_joint("elbow", -60)

    def match(place):
        here = pompom_at(place)
        there = pompom_at(-place)
        if here and not there:
            snip(place)
        if there and not here:
            snip(-place)

    match(15)
    match(40)
    match(70)
"""


def customer(wings: str) -> tuple[Hair, None]:
    spots = [place for place, spot in zip(PLACES, wings, strict=True) if spot == "o"]
    return Hair().union(*map(pompom, spots)), None


def build() -> SensingRecipe:
    wings = ("oo.o.o", ".ooooo", "o.oo..", "ooo.o.", "..oooo", "o.o.oo", ".o.oo.")
    return SensingRecipe(
        title="Butterfly",
        unit=units.FUNCTIONS,
        position=880,
        brief=(
            "A butterfly's wings must match. Pompoms may grow at Shoulder Roll 15°, 40° and 70°, "
            "and at -15°, -40° and -70°. Cut each one that has no twin on the other side. The "
            "Elbow cuts at -90° and travels at -60°."
        ),
        hints=[
            "“pompom_at” goes to a place and answers true or false. Solve just one pair first: "
            "15° and -15°.",
            "Define “snip” with a place: roll there, dip, and lift. Snip a place if it has a "
            "pompom and the place opposite has not.",
            "Define “match” with a place. Keep pompom_at(place) and pompom_at(-place) in two "
            "variables, and use an “if” for each side. Call it with 15, 40 and 70.",
        ],
        blocks=[*MEASURES, "if", "while", "for", "functions"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#3d8fd9", 3, *map(customer, wings)),
        concepts=["functions", "if", "variables", "sensors"],
        requires=["functions", "if"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -90)
                set_joint("elbow", -90)
                set_joint("shoulderRoll", 90)
            """,
            "checking one wing only": REFERENCE.replace("snip(-place)", "pass"),
        },
        slips=[
            Slip(
                REFERENCE.replace("snip(-place)", "pass"),
                "Lonely pompoms fell on one side only. The one with no twin can be on either side.",
            ),
            Slip(
                REFERENCE.replace(" and not there", "").replace(" and not here", ""),
                "Twins fell too. Cut a pompom only if the place opposite is empty.",
            ),
            Slip(
                REFERENCE.replace('set_joint("elbow", -60)', "pass"),
                "The cutter stayed down after a snip, and cut on its way to the next place. Lift "
                "it before the function ends.",
            ),
            Slip(
                STARTER,
                "So far the program only measures. Use the readings to choose where to cut, then "
                "lower the Elbow there.",
            ),
        ],
        note=Note(
            aim="Split a big job into small functions. One returns an answer, and another uses it.",
            mistakes=[
                "Defining a function and never calling it.",
                "Typing 15 inside a function where its “place” belongs.",
                "Forgetting that asking moves the arm, and dipping at the place last looked at.",
            ],
            question=(
                "A fourth pair grows at 85°. How many blocks must you add? And with no functions?"
            ),
        ),
    )
