"""The loop's counter gives both where to fetch from and how high to release."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import LOOPING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip


def room(floors: int, hidden: bool = False) -> Setting:
    books = [thing("books", (0.5 + 0.5 * n, 0.5)) for n in range(6)]
    chest = piece("chest", (0.7, 2.7), 1, 0.5, 0.4)
    world = make_world([chest], books)
    return Setting(world, {"floors": floors}, hidden)


def stacking(
    count: str = 'order("floors")', x: str = "0.5 + 0.5 * n", z: str = "0.5 + 0.2 * n"
) -> str:
    return f"""
        for n in range({count}):
            move_to({x}, 0.5, 0.5)
            grip()
            move_to(2, 2, {z})
            release()
    """


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Tower of Books",
        unit=units.FOR,
        position=734,
        concepts=["for", "sensors"],
        requires=["for"],
        brief=(
            "Build a tower at x 2, y 2. The order called **floors** says how many book piles to "
            "stack. Take them from the left: they wait 0.5 m apart. Each pile is 0.2 m tall, so "
            "each release must be higher than the last."
        ),
        hints=[
            "Put the whole trip inside “count n from 0 until”, and count until the order called "
            "floors.",
            "Make a table for n = 0, 1 and 2. At which x is the pile? At which z is the release?",
            "Fetch from x = 0.5 + 0.5 × n. Release at z = 0.5 + 0.2 × n.",
        ],
        blocks=LOOPING,
        starter="""
            move_to(0.5, 0.5, 0.5)
            grip()
            move_to(2, 2, 0.5)
            release()
        """,
        reference=stacking(),
        lazy={"stacking every pile": stacking("6")},
        slips=[
            Slip(
                stacking(z="0.5"),
                "A pile bumped into the tower. The tower grows by 0.2 m on each pass, so the z of "
                "the release must grow too.",
            ),
            Slip(
                stacking(x="0.5"),
                "The gripper keeps going back to the first pile's empty place. Use the counter "
                "to work out the x of each pile.",
            ),
            Slip(
                stacking('order("floors") - 1'),
                "The tower is one floor short. Counting from 0 until 3 already makes three "
                "passes: 0, 1 and 2.",
            ),
        ],
        settings=[room(3), room(5), *(room(floors, True) for floors in (4, 6, 2, 1))],
        note=Note(
            aim="A for loop's counter is a number that each pass can calculate with.",
            mistakes=[
                "Using the counter for x and forgetting z, so that the third pile hits the tower.",
                "Expecting the first pass to have n = 1.",
                "Typing the first world's 3 instead of reading the order.",
            ],
            question="How would the two formulas change if the count began at 1?",
        ),
    )
