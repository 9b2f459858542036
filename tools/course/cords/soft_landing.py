"""The sensor is short-sighted, so no one reading gives the height: the gripper feels its way."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import MEASURING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip


def room(height: float, hidden: bool = False) -> Setting:
    stand = piece("drawers", (2, 2), 0.6, 0.6, height)
    plant = thing("plant", (2, 1), mass_kg=2)
    return Setting(make_world([stand], [plant], (2, 1, 1), sensorRange=0.5), hidden=hidden)


def landing(*descent: str) -> str:
    carry = ["move_to(2, 1, 0.5)", "grip()", "move_to(2, 1, 2)", "move_to(2, 2, 2)"]
    return "\n".join([*carry, *descent, "release()"])


def creeping(step: float, *also: str) -> str:
    return landing("while height_below() == 0:", f"    move_by(0, 0, {-step})", *also)


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Soft Landing",
        unit=units.WHILE,
        position=624,
        work="modify",
        concepts=["while", "sensors", "feedback"],
        requires=["while", "sensors"],
        brief=(
            "Do not drop Gran's plant! The drawers are a different height in every world, and "
            "“height below” reads 0 until their top is within 0.5 m. Go down 0.1 m at a time "
            "until the gripper sees them. Then release."
        ),
        hints=[
            "You cannot know how many steps it will take. Which loop goes on for as long as "
            "something is true?",
            "The gripper must keep going down while it sees nothing: while “height below” is 0.",
            "Before the release, add “repeat while” height below = 0. Inside it, move by z -0.1.",
        ],
        blocks=[*MEASURING, "if", "while"],
        starter=landing(),
        reference=creeping(0.1),
        lazy={
            "one reading": landing("move_to(2, 2, height_below() + 0.4)"),
            "a counted descent": landing("for _ in range(6):", "    move_by(0, 0, -0.1)"),
        },
        slips=[
            Slip(
                landing("while height_below() > 0:", "    move_by(0, 0, -0.1)"),
                "The gripper never went down. Up here the sensor reads 0, so you need a loop that "
                "goes on while it is 0.",
            ),
            Slip(
                landing("if height_below() == 0:", "    move_by(0, 0, -0.1)"),
                "The gripper let go after one step. Use “repeat while” to keep going, and put the "
                "release after the loop.",
            ),
            Slip(
                creeping(0.5),
                "The plant hit the drawers between one look and the next. Take smaller steps.",
            ),
        ],
        settings=[
            room(0.6),
            room(1.25),
            room(0.3),
            room(0.45, True),
            room(0.85, True),
            room(1.1, True),
            room(1.6, True),
        ],
        note=Note(
            aim="A while loop looks, takes a step and looks again, as often as it needs to.",
            mistakes=[
                "Writing when to stop, where the loop asks when to go on.",
                "Putting the release inside the loop.",
                "Steps of more than 0.2 m, which can hit the drawers before the next look.",
            ],
            question="In one hidden world the loop runs no times at all. What is that world like?",
        ),
    )
