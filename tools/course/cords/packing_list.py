"""The list says what to take, and not where it is or whether it is there at all."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import LOOPING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

BED = piece("bed", (2, 2.5), 3.4, 1, 0.4)


def room(row: str, wanted: str, hidden: bool = False) -> Setting:
    toys = [thing(kind, (0.5 + 0.5 * n, 1)) for n, kind in enumerate(row.split())]
    world = make_world([BED], toys, (0.5, 1, 1))
    return Setting(world, {"wanted": wanted.split()}, hidden)


def packing(question: str) -> str:
    return f"""
        for n in range(6):
            x = 0.5 + 0.5 * n
            move_to(x, 1, 0.5)
            if {question}:
                grip()
                move_to(x, 2.5, 0.9)
                release()
    """


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Packing List",
        unit=units.LISTS,
        position=924,
        work="modify",
        concepts=["lists", "if", "for", "sensors"],
        requires=["lists", "if"],
        brief=(
            "Pack for a sleepover! This program puts all six toys on the bed. Change it to take "
            "only the kinds of toy in the order called **wanted**. Every world has its own list. "
            "Leave the other toys where they are."
        ),
        hints=[
            "“Thing below” gives a name, such as duck. The order is a list of such names.",
            "A comparison block can ask whether something is in a list. Look in its menu.",
            "After the first move, ask: if thing below is in the order called wanted. The grip, "
            "the second move and the release go inside.",
        ],
        blocks=[*LOOPING, "lists"],
        starter="""
            for n in range(6):
                x = 0.5 + 0.5 * n
                move_to(x, 1, 0.5)
                grip()
                move_to(x, 2.5, 0.9)
                release()
        """,
        reference=packing('thing_below() in order("wanted")'),
        lazy={
            "gripping everywhere": packing("True"),
            "the first world's list": packing('thing_below() in ["teddy", "books"]'),
        },
        slips=[
            Slip(
                packing('thing_below() == order("wanted")'),
                "Nothing was packed. One name is never equal to a whole list: ask whether it is "
                "in the list. And ask while the toy is still below the gripper.",
            ),
            Slip(
                packing('thing_below() == order("wanted")[0]'),
                "Only the first kind on the list was packed. Ask whether the toy is anywhere in "
                "the list.",
            ),
        ],
        settings=[
            room("duck teddy ball robot books plant", "teddy books"),
            room("robot ball duck plant teddy duck", "duck robot ball"),
            room("books plant teddy duck ball robot", "ball"),
            room("teddy teddy duck ball plant robot", "robot teddy", True),
            room("ball books robot teddy duck plant", "plant duck books ball", True),
            room("plant duck books ball ball teddy", "robot ball", True),
            room("duck robot plant books teddy ball", "duck", True),
        ],
        note=Note(
            aim="One question, is it in the list, does the work of any number of comparisons.",
            mistakes=[
                "Comparing a name with the whole list by =.",
                "Asking after the grip, when nothing stands below the gripper any more.",
                "Looping over the list and searching the row for each name. It works, but is slow.",
            ],
            question="How would you write the same question without in, using a loop?",
        ),
    )
