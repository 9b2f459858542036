"""No weight's place is known until all have been weighed, so their masses must be kept."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import EMPTY_GRIP_COST, LOOPING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

STARTER = """
    masses = []
    move_to(0.5, 1, 0.5)
    grip()
    masses.append(load_mass())
    release()
    print(masses)
"""
SHELF = piece("shelf", (2, 2.8), 1.6, 0.4, 0.8)


def room(*masses: float, hidden: bool = False) -> Setting:
    weights = [thing("weight", (0.5 + 0.5 * n, 1), mass_kg=kg) for n, kg in enumerate(masses)]
    world = make_world([SHELF], weights, (0.5, 1, 1), emptyGripCost=EMPTY_GRIP_COST)
    return Setting(world, hidden=hidden)


def lining_up(loop: str = "while height_below() > 0", is_before: str = "other < masses[n]") -> str:
    return f"""
        masses = []
        move_to(0.5, 1, 0.5)
        {loop}:
            grip()
            masses.append(load_mass())
            release()
            move_by(0.5, 0, 0)
        for n in range(len(masses)):
            place = 0.5
            for other in masses:
                if {is_before}:
                    place += 0.5
            move_to(0.5 + 0.5 * n, 1, 0.5)
            grip()
            move_to(place, 2, 0.5)
            release()
    """


def build() -> SensingRecipe:
    return SensingRecipe(
        title="The Grand Weigh-In",
        unit=units.SHOWPIECES,
        position=1284,
        concepts=["lists", "for", "while", "if", "variables", "sensors"],
        requires=["lists", "sensors"],
        brief=(
            "Up to six weights stand in a row, 0.5 m apart, and no two weigh the same. Line them "
            "up at y 2, lightest first: at x 0.5, then x 1, and so on. Nobody tells you how many "
            "there are, and an empty grip costs 20 points."
        ),
        hints=[
            "Do it in two parts. First weigh them all, and add each mass to a list. The row ends "
            "where “height below” is 0.",
            "With masses 7, 3, 9 and 5, where does the 7 go? How many of the others are lighter?",
            "For each weight, start its place at 0.5. Go through the list, and add 0.5 for every "
            "lighter mass. Then carry it there.",
        ],
        blocks=[*LOOPING, "functions", "lists"],
        starter=STARTER,
        reference=lining_up(),
        lazy={
            "gripping everywhere": lining_up("for _ in range(6)", "0 < other < masses[n]"),
            "a blind sweep": """
                for n in range(6):
                    move_to(0.5 + 0.5 * n, 1, 0.5)
                    if height_below() > 0:
                        grip()
                        move_by(0, 1, 0)
                        release()
            """,
        },
        slips=[
            Slip(
                lining_up(is_before="other > masses[n]"),
                "The line is back to front. The lightest weight belongs at x 0.5.",
            ),
            Slip(
                lining_up(is_before="other <= masses[n]"),
                "Every weight is one place too far right. Is it counting itself among the "
                "lighter ones?",
            ),
            Slip(
                STARTER,
                "No weight has moved yet. Weigh every one in a loop, then carry each to its place.",
            ),
        ],
        settings=[
            room(7, 3, 9, 5),
            room(4, 12, 2),
            room(6, 1, 10, 8, 2.5, 4, hidden=True),
            room(11, 9, 7, 5, 3, hidden=True),
            room(5.5, 5, hidden=True),
            room(2, 8, 6, 4, hidden=True),
        ],
        note=Note(
            aim="Split a large job into parts: gather data into a list, then sort by it.",
            mistakes=[
                "Placing a weight before the rest have been weighed.",
                "Sorting the list, and so losing which weight stands where.",
                "Counting a weight among those lighter than itself, by ≤ for <.",
            ],
            question="What would your program do with two equal weights? How could you mend that?",
        ),
    )
