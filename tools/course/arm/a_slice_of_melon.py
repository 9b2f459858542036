"""A first typed program: read it, and change one line by the pattern of the line above."""

from dataclasses import replace

from tools.course import units
from tools.course.arm._fan import MEASURES, half_moon, queue, starting
from tools.course.recipe import Note, SensingRecipe, Slip

CHAIR = replace(starting(elbow=-90), cutter_on=False)
STARTER = """
    # Where the slice starts and stops
    start = order("start")
    stop = 0

    # Slide to the start, then cut
    set_joint("shoulderRoll", start)
    set_cutter(True)
    set_joint("shoulderRoll", stop)
"""
REFERENCE = STARTER.replace("stop = 0", 'stop = order("stop")')


def build() -> SensingRecipe:
    melon = half_moon(1.55)
    slices = ((25, 50), (-60, -10), (-20, 20), (-70, -50), (40, 70), (-35, 45))
    customers = [(melon, {"start": start, "stop": stop}) for start, stop in slices]
    return SensingRecipe(
        title="A Slice of Melon",
        unit=units.PYTHON,
        position=1000,
        work="modify",
        face="python",
        brief=(
            "This is **Python**: each line is one block, typed out. Every customer orders a "
            "slice, with a “start” and a “stop” angle. But the cutter always stops at 0°. Read "
            "the program, and change one line."
        ),
        hints=[
            "Lines that begin with # are notes for people. Of the others, which has a number in "
            "it?",
            "Line 2 gets “start” from the order. Make line 3 like it, with the same brackets and "
            "quote marks.",
            'Line 3 should be: stop = order("stop")',
        ],
        blocks=[*MEASURES, "set-cutter"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#ee5a63", 2, *customers, chair=CHAIR),
        concepts=["variables", "sensors"],
        requires=["sensors"],
        lazy={
            "a blind sweep": """
                set_joint("shoulderRoll", -70)
                set_cutter(True)
                set_joint("shoulderRoll", 70)
            """,
            "slices of one width": STARTER.replace("stop = 0", "stop = start + 25"),
        },
        slips=[
            Slip(
                STARTER.replace("stop = 0", "stop = 50"),
                "The cutter stopped at the same angle for everyone. Ask the order where to stop.",
            ),
            Slip(
                STARTER.replace("stop = 0", 'stop = order("start")'),
                "The slice stopped where it started. Check the word between the quote marks.",
            ),
            Slip(
                STARTER,
                "The slice starts in the right place, but always stops at 0°. Where does “stop” "
                "get its number?",
            ),
        ],
        note=Note(
            aim="Python says what the blocks say. A line that works is the pattern for the next.",
            mistakes=[
                "Leaving out the quote marks or a bracket. The message names the line.",
                "Typing Order or Stop with a capital letter.",
                "Typing the first customer's number.",
            ],
            question="Line 3 has the word stop twice. Why does only one of them have quote marks?",
        ),
    )
