"""The order lists a place for each toy, and neither the places nor their number stay the same."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import SIMPLE_BLOCKS
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

TOYS = ("teddy", "duck", "robot", "ball", "plant")
FURNITURE = [piece("drawers", (1, 2.75), 1.2, 0.5, 0.6), piece("chest", (3, 2.75), 1, 0.5, 0.5)]


def room(*places: float, hidden: bool = False) -> Setting:
    toys = [thing(kind, (1 + 0.5 * n, 1)) for n, kind in enumerate(TOYS[: len(places)])]
    return Setting(make_world(FURNITURE, toys), {"places": list(places)}, hidden)


def delivering(places: str = 'order("places")', onward: str = "pickup += 0.5") -> str:
    return f"""
        pickup = 1
        for place in {places}:
            move_to(pickup, 1, 0.5)
            grip()
            move_to(place, 2, 0.5)
            release()
            {onward}
    """


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Special Delivery",
        unit=units.LISTS,
        position=934,
        brief=(
            "The toys wait in a row, 0.5 m apart, from x 1. The order called **places** lists the "
            "x where each one belongs, always at y 2. Every world has its own list. Deliver them "
            "all with one loop."
        ),
        hints=[
            "“For each” takes the items of a list one at a time. Give it the order called "
            "places, and put one whole delivery inside.",
            "Use the loop's variable as the x of the move that delivers the toy.",
            "The next toy waits 0.5 further along. Set pickup to 1 before the loop, and change "
            "it by 0.5 at the end of each pass.",
        ],
        blocks=[*SIMPLE_BLOCKS, "variables", "for", "lists", "sensors"],
        starter="""
            pickup = 1
            move_to(pickup, 1, 0.5)
            grip()
            move_to(2.5, 2, 0.5)
            release()
        """,
        reference=delivering(),
        lazy={"gripping everywhere": delivering("[1, 1.5, 2, 2.5, 3, 3.5]")},
        slips=[
            Slip(
                delivering(onward="pass"),
                "Only the first toy was delivered. Set pickup once, before the loop, and change "
                "it at the end of each pass.",
            ),
            Slip(
                delivering("[2.5, 0.5, 1.5]"),
                "That fits the first world only. Loop through the order called places, not a list "
                "of your own.",
            ),
        ],
        settings=[
            room(2.5, 0.5, 1.5),
            room(1, 3.5, 2, 3),
            room(3, 1.5, 0.5, 2.5, 3.5, hidden=True),
            room(3.5, 2, hidden=True),
            room(0.5, 3, 1, 2, hidden=True),
            room(2, 3.5, 1, hidden=True),
        ],
        concepts=["for", "lists", "variables", "sensors"],
        requires=["for", "lists", "variables"],
        note=Note(
            aim="A for loop does one job for each item of a list, however long the list is.",
            mistakes=[
                "Typing the first world's places into the program instead of reading the order.",
                "Forgetting to change pickup, so the gripper goes back to an empty spot.",
                "Setting pickup to 1 inside the loop.",
            ],
            question="What would have to change in the program for a hundred toys?",
        ),
    )
