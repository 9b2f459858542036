"""Three bugs that typing makes easy: a range's start, the order of two tests, and an indent."""

from simulator.rigs.cords.rooms import make_world, thing
from tools.course import units
from tools.course.cords._bedroom import LOOPING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

BUGS = ("range", "order", "indent")


def room(*masses: float, hidden: bool = False) -> Setting:
    parcels = [thing("books", (0.5, 0.5 + 0.5 * n), mass_kg=kg) for n, kg in enumerate(masses)]
    return Setting(make_world([], parcels), {"parcels": len(masses)}, hidden)


def with_bugs(*bugs: str) -> str:
    tests = [(6, 3.5), (2, 2.5)]
    (first, first_x), (second, second_x) = reversed(tests) if "order" in bugs else tests
    return f"""
        for n in range({1 if "range" in bugs else 0}, order("parcels")):
            y = 0.5 + 0.5 * n
            move_to(0.5, y, 0.5)
            grip()
            if load_mass() > {first}:
                move_to({first_x}, y, 0.5)
            elif load_mass() > {second}:
                move_to({second_x}, y, 0.5)
            else:
                move_to(1.5, y, 0.5)
            {"    " if "indent" in bugs else ""}release()
    """


def build() -> SensingRecipe:
    return SensingRecipe(
        title="The Post Room",
        unit=units.PYTHON,
        position=1044,
        work="fix",
        face="python",
        concepts=["debugging", "if", "for", "sensors"],
        requires=["if", "for"],
        brief=(
            "Sort the parcels of books! Over 6 kg goes to x 3.5. Over 2 kg, up to 6, goes to "
            "x 2.5. The rest go to x 1.5. Someone typed this program in a hurry, and left three "
            "bugs. Mend one at a time."
        ),
        hints=[
            "Run it, and watch for the first thing that goes wrong. Which parcel is never "
            "visited? Which n would it need?",
            "In Python, the spaces at the start of a line say what it belongs to. Which parcels "
            "does release() run for?",
            "Start the range at 0. Line release() up with the if. Test for over 6 before over 2, "
            "because only the first true branch runs.",
        ],
        blocks=[*LOOPING, "functions", "lists"],
        starter=with_bugs(*BUGS),
        reference=with_bugs(),
        lazy={"one place for all": with_bugs().replace("3.5", "2.5").replace("1.5", "2.5")},
        slips=[
            Slip(
                with_bugs("range"),
                "The first parcel is never visited. Its y is 0.5: what must n be for that?",
            ),
            Slip(
                with_bugs("order"),
                "The heaviest parcels stop at x 2.5. 8 is more than 2 as well, and only the first "
                "true branch runs.",
            ),
            Slip(
                with_bugs("order", "indent"),
                "Only light parcels are let go. Look at the spaces before release(): which "
                "branch does it belong to?",
            ),
        ],
        settings=[
            room(4, 1, 8, 7),
            room(9, 5, 1.5),
            room(2, 6, 7, 0.5, 2.5, hidden=True),
            room(10, 10, hidden=True),
            room(1, 6.5, 4, hidden=True),
            room(5, 2, 12, 1, hidden=True),
        ],
        note=Note(
            aim="Read typed Python closely: ranges, the order of branches and indents all matter.",
            mistakes=[
                "Swapping the two masses but not the two places.",
                "Moving release() all the way left, out of the loop.",
                "Changing several things at once, and losing track of which one helped.",
            ],
            question="Which of the three bugs would have been easiest to see as blocks?",
        ),
    )
