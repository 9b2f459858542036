"""Each log is higher than the last, so the loop's counter is the bar's length."""

import math

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, lift_with, shore

FIRST, LAST = 'order("first")', 'order("last")'


def counting(start: str, stop: str, length: str = "size") -> str:
    return f"""
        for size in range({start}, {stop}):
            set_bar("f", {length})
            turn_crank(360)
            turn_crank(360)
    """


def beach(first: int, last: int) -> Setting:
    lifts = [lift_with(f=size) for size in range(first, last + 1)]
    logs = [(126 + 252 * n, math.floor(lift) - 1) for n, lift in enumerate(lifts)]
    air = {"amount": math.ceil(2.1 * sum(lifts))}
    world = shore(250 * len(logs) - 10, {"f": (37, 47)}, logs, air=air)
    return Setting(world, {"first": first, "last": last})


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Rising Logs",
        unit=units.FOR,
        position=747,
        work="modify",
        brief=(
            "Hurdles day! Each log needs 1 more on bar f than the log before, and there is no air "
            "to spare. The order gives the bar's length for the “first” log and for the “last”. "
            "Make the loop fit every beach."
        ),
        hints=[
            "The loop counts 40, 41, 42, which suits the first beach. What should it count on the "
            "second?",
            "Put the blocks “order: first” and “order: last” where the loop's two numbers are.",
            "The count stops just before its second number. To include the last log, count until "
            "“order: last” + 1.",
        ],
        blocks=[
            "set-bar-length",
            "turn-crank",
            "repeat",
            "variables",
            "maths",
            "for",
            "sensors",
            "print",
        ],
        starter=counting("40", "43"),
        reference=counting(FIRST, f"{LAST} + 1"),
        settings=hiding(
            3,
            beach(40, 42),
            beach(41, 45),
            beach(44, 46),
            beach(40, 43),
            beach(42, 44),
            beach(43, 46),
            beach(41, 44),
        ),
        concepts=["for", "sensors"],
        requires=["for"],
        lazy={
            "the tallest step always": counting(FIRST, f"{LAST} + 1", LAST),
            "every size": counting("40", "47"),
        },
        slips=[
            Slip(
                counting(FIRST, LAST),
                "The beast stopped one log early. A count ends just before its second number, so "
                "add 1 to that.",
            ),
            Slip(
                counting(FIRST, f"{LAST} + 1", FIRST),
                "The step never grew, so the second log tripped the beast. Set bar f to the "
                "counter, “size”.",
            ),
            Slip(
                counting(FIRST, f"{LAST} + 1", LAST),
                "The highest step all the way uses too much air. Set bar f to the counter, “size”.",
            ),
        ],
        note=Note(
            aim="Use a loop's counter as a value, and take its start and end from data.",
            mistakes=[
                "Counting until “last” leaves the last log out: the classic off-by-one error.",
                "Using the last length for every log runs out of air.",
            ],
            question="From 41 to 45, how many logs are there? Why is it not 45 minus 41?",
        ),
    )
