"""The gripper starts somewhere else in every world, and only a variable can remember where."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import SIMPLE_BLOCKS
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

FURNITURE = [piece("chest", (2, 2.75), 1.2, 0.5, 0.5)]
KEEP_X, KEEP_Y = "home_x = gripper_x()", "home_y = gripper_y()"
TO_BALL, GO_HOME = "move_to(2, 2, 0.5)", "move_to(home_x, home_y, 0.5)"
GRIP, RELEASE = "grip()", "release()"


def room(x: float, y: float, hidden: bool = False) -> Setting:
    world = make_world(FURNITURE, [thing("ball", (2, 2), mass_kg=0.5)], start=(x, y, 1))
    return Setting(world, hidden=hidden)


def lines(*statements: str) -> str:
    return "\n".join(statements)


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Fetch!",
        unit=units.VARIABLES,
        position=424,
        work="order",
        concepts=["variables", "sensors", "sequence"],
        requires=["variables"],
        brief=(
            "The gripper is playing at being a dog. It must fetch the ball and bring it back to "
            "where it started, which is different in every world. All the blocks are here. Put "
            "them in order."
        ),
        hints=[
            "A sensor tells you where the gripper is now. A variable keeps that number for later.",
            "Once the gripper has moved, it is too late to ask where it started.",
            "Set both variables first. Then go to the ball, grip, go home and release.",
        ],
        blocks=[*SIMPLE_BLOCKS, "variables", "sensors"],
        starter=lines(TO_BALL, KEEP_X, RELEASE, KEEP_Y, GO_HOME, GRIP),
        reference=lines(KEEP_X, KEEP_Y, TO_BALL, GRIP, GO_HOME, RELEASE),
        lazy={"no memory": lines(TO_BALL, GRIP, "move_to(gripper_x(), gripper_y(), 0.5)", RELEASE)},
        slips=[
            Slip(
                lines(TO_BALL, GRIP, KEEP_X, KEEP_Y, GO_HOME, RELEASE),
                "The gripper never came home. Set the variables before it moves, or they will "
                "hold the ball's place.",
            ),
            Slip(
                lines(KEEP_X, TO_BALL, KEEP_Y, GRIP, GO_HOME, RELEASE),
                "The ball came back to the right x, but the wrong y. When is home_y set?",
            ),
            Slip(
                lines(KEEP_X, KEEP_Y, TO_BALL, GO_HOME, GRIP, RELEASE),
                "The gripper came home without the ball. Grip while it is above the ball.",
            ),
        ],
        settings=[
            room(0.5, 0.5),
            room(3.5, 1),
            room(1, 1.5, True),
            room(3, 0.5, True),
            room(2, 0.7, True),
            room(0.4, 2.2, True),
        ],
        note=Note(
            aim="A variable keeps the value that it was given, while a sensor's reading moves on.",
            mistakes=[
                "Setting the variables after the first move, so that home is the ball's place.",
                "Thinking that home_x stays tied to the sensor. Step through, and watch it.",
            ],
            question="Which two blocks can change places without changing the result? Why?",
        ),
    )
