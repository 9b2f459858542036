"""One trip is already a function. The other two guests need only a call each."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import SIMPLE_BLOCKS
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

GUESTS = ("teddy", "duck", "robot")
TABLE = piece("table", (2, 2.3), 3.4, 0.8, 0.3)


def room(*seats: float, hidden: bool = False) -> Setting:
    guests = [thing(kind, (x, 0.5)) for x, kind in enumerate(GUESTS, 1)]
    return Setting(make_world([TABLE], guests), dict(zip(GUESTS, seats, strict=True)), hidden)


def seating(*calls: str) -> str:
    trip = ["move_to(start, 0.5, 0.5)", "grip()", "move_to(seat, 1.5, 0.5)", "release()"]
    function = ["def carry(start, seat):", *(f"    {line}" for line in trip)]
    return "\n".join([*function, 'carry(1, order("teddy"))', *calls])


TYPED_SEATS = seating("carry(2, 1)", "carry(3, 2)")


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Tea Party",
        unit=units.FUNCTIONS,
        position=804,
        work="modify",
        concepts=["functions", "sensors"],
        requires=["functions"],
        brief=(
            "Three guests wait at x 1, 2 and 3, and the order gives the x of each one's seat. The "
            "function **carry** already takes Teddy to his. Use it twice more, for the duck and "
            "the robot."
        ),
        hints=[
            "The function is a whole trip with a name. Its two values say where to start and "
            "which seat to go to.",
            "Leave the function as it is. Duplicate the block that calls it.",
            "For the duck, call carry with 2 and the order called duck. Then do the robot.",
        ],
        blocks=[*SIMPLE_BLOCKS, "variables", "functions", "sensors"],
        starter=seating(),
        reference=seating('carry(2, order("duck"))', 'carry(3, order("robot"))'),
        lazy={"the first world's seats": TYPED_SEATS},
        slips=[
            Slip(
                seating('carry(1, order("duck"))', 'carry(1, order("robot"))'),
                "The gripper keeps going back to x 1. The first value of each call must say "
                "where that guest waits.",
            ),
            Slip(
                TYPED_SEATS,
                "That fits the first world only. Read each seat from the order.",
            ),
        ],
        settings=[
            room(3, 1, 2),
            room(0.5, 3.5, 1.5),
            room(2, 3, 1, hidden=True),
            room(3.5, 2.5, 0.5, hidden=True),
            room(1.5, 0.5, 3, hidden=True),
            room(2.5, 2, 3.5, hidden=True),
        ],
        note=Note(
            aim="A function names a job once. Each call does it with its own values.",
            mistakes=[
                "Copying the four blocks of the trip. It works, but costs the third star.",
                "Changing only one of the two values in a copied call.",
                "Giving the two values in the wrong order.",
            ],
            question="The table moves 0.5 m back. How many numbers must you change?",
        ),
    )
