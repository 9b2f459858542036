"""Two places move along one row: where to look, on every pass, and where to put, only on some."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import EMPTY_GRIP_COST, LOOPING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

FURNITURE = [piece("bed", (1, 2.5), 1.8, 1, 0.4), piece("chest", (3.2, 2.7), 1, 0.5, 0.5)]
TOYS = ("teddy", "duck", "robot", "ball", "plant", "books")


def room(row: str, hidden: bool = False) -> Setting:
    """`row` has an `o` for each toy, and a dot for each gap."""
    places = [0.5 + 0.5 * n for n, mark in enumerate(row) if mark == "o"]
    toys = [thing(kind, (x, 1)) for kind, x in zip(TOYS, places, strict=False)]
    world = make_world(FURNITURE, toys, (0.5, 1, 1), emptyGripCost=EMPTY_GRIP_COST)
    return Setting(world, hidden=hidden)


def closing(*look: str, places: int = 7, onward: str = "free += 0.5") -> str:
    steps = ["x = 0.5 + 0.5 * n", "move_to(x, 1, 0.5)"]
    steps += look or ["if height_below() > 0:", "    grip()"]
    steps += ["    move_to(free, 1, 0.5)", "    release()", f"    {onward}"]
    return "\n    ".join([f"free = 0.5\nfor n in range({places}):", *steps])


GRIP_EVERYWHERE = closing("grip()", "if holding():")


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Close the Gaps",
        unit=units.FOR,
        position=784,
        concepts=["for", "if", "variables", "sensors"],
        requires=["for", "if", "variables"],
        brief=(
            "Squeeze up for a photo! The row has seven places, 0.5 m apart, from x 0.5. Move the "
            "toys left until there are no gaps, and keep their order. Look before you grip: an "
            "empty grip costs 20 points."
        ),
        hints=[
            "Visit the seven places from left to right. “Height below” is more than 0 where a "
            "toy stands.",
            "You need to remember a second place: the first free one. Keep its x in a variable, "
            "which starts at 0.5.",
            "If there is a toy below: grip, move to the free place, release, and add 0.5 to the "
            "free place. If there is none, the free place stays as it is.",
        ],
        blocks=LOOPING,
        starter="""
            for n in range(7):
                x = 0.5 + 0.5 * n
                move_to(x, 1, 0.5)
        """,
        reference=closing(),
        lazy={
            "gripping everywhere": GRIP_EVERYWHERE,
            "a blind sweep": """
                for n in range(6):
                    move_to(1 + 0.5 * n, 1, 0.5)
                    grip()
                    move_by(-0.5, 0, 0)
                    release()
            """,
        },
        slips=[
            Slip(
                GRIP_EVERYWHERE,
                "The row is right, but the empty grips cost points. Ask “height below” first, "
                "and grip only where there is a toy.",
            ),
            Slip(
                closing(places=6),
                "The last place in the row was never visited. There are seven places, so count "
                "from 0 until 7.",
            ),
            Slip(
                closing(onward="pass"),
                "Every toy goes to the same place. Once a toy stands there, the free place is "
                "0.5 further on.",
            ),
        ],
        settings=[
            room(".o.oo.o"),
            room("oo..o.o"),
            room("...ooo."),
            room("o.o.o.o", True),
            room(".oooooo", True),
            room("......o", True),
            room("ooo.o..", True),
        ],
        note=Note(
            aim="A counter moves on with every pass. A second variable moves on only when needed.",
            mistakes=[
                "Moving each toy just one place, which leaves wide gaps open.",
                "Changing the free place outside the if, so that it keeps up with the counter.",
                "Gripping first and asking holding afterwards. Each empty grip costs 20 points.",
            ],
            question="Can the free place ever be to the right of the gripper? How do you know?",
        ),
    )
