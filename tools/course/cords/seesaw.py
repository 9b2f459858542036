"""The robot's seat depends on three masses, and the gripper can weigh only one at a time."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import MEASURING
from tools.course.recipe import Note, SensingRecipe, Setting, Slip

STARTER = """
    move_to(0.5, 2, 0.8)
    grip()
    teddy = load_mass()
    release()
"""
SEESAW = piece("table", (2, 2), 3.8, 0.4, 0.3)


def room(teddy: float, duck: float, robot: float, hidden: bool = False) -> Setting:
    toys = [
        thing("teddy", (0.5, 2), mass_kg=teddy),
        thing("duck", (1.5, 2), mass_kg=duck),
        thing("robot", (2, 0.5), mass_kg=robot),
    ]
    return Setting(make_world([SEESAW], toys), hidden=hidden)


def seated_at(x: str) -> str:
    return f"""
        move_to(0.5, 2, 0.8)
        grip()
        teddy = load_mass()
        release()
        move_to(1.5, 2, 0.8)
        grip()
        duck = load_mass()
        release()
        move_to(2, 0.5, 0.5)
        grip()
        move_to({x}, 2, 0.8)
        release()
    """


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Seesaw",
        unit=units.VARIABLES,
        position=484,
        concepts=["variables", "sensors"],
        requires=["variables", "sensors"],
        brief=(
            "The long table is a seesaw, with its middle at x 2. Each toy tips it by its mass "
            "times its distance from the middle. Weigh Teddy and the duck, and put them back. "
            "Then seat the robot on the right to balance them."
        ),
        hints=[
            "“Mass held” works only while a toy is in the gripper. Keep each mass in a variable "
            "before you release the toy.",
            "Teddy is 1.5 m from the middle and the duck 0.5 m. Together they tip the seesaw by "
            "teddy × 1.5 + duck × 0.5. Try that on paper for the first world.",
            "Divide that total by the robot's mass to get its distance from the middle. Add 2 to "
            "get its x. Its seat is at y 2, z 0.8.",
        ],
        blocks=MEASURING,
        starter=STARTER,
        reference=seated_at("2 + (teddy * 1.5 + duck * 0.5) / load_mass()"),
        lazy={
            "only the robot's mass": seated_at("2 + 5 / load_mass()"),
            "masses without distances": seated_at("2 + (teddy + duck) / load_mass()"),
        },
        slips=[
            Slip(
                seated_at("2 + teddy * 1.5 / load_mass()"),
                "The robot balances Teddy alone. The duck tips the seesaw too: add its share.",
            ),
            Slip(
                seated_at("(teddy * 1.5 + duck * 0.5) / load_mass()"),
                "The robot went to the left side. You have its distance from the middle, but "
                "its x is that distance plus 2.",
            ),
            Slip(
                seated_at("2 + (teddy + duck) / load_mass()"),
                "The robot's seat is a little off. Multiply each toy's mass by its distance from "
                "the middle before you add them.",
            ),
            Slip(
                STARTER,
                "The robot is not on the seesaw yet. Weigh all three toys, then work out its seat "
                "from their masses.",
            ),
        ],
        settings=[
            room(2, 4, 5),
            room(1, 3, 6),
            room(3, 1, 4),
            room(1, 5, 5, True),
            room(4, 1, 5, True),
            room(1, 3, 2, True),
            room(0.5, 2, 5, True),
        ],
        note=Note(
            aim="Keep measurements in variables, and combine them later in one formula.",
            mistakes=[
                "Reading the mass after the release, when it is 0.",
                "Using a toy's x where its distance from the middle is needed.",
                "Dividing only the duck's share by the robot's mass. The sum comes first.",
            ],
            question="Could you do it with one variable? What would you call it?",
        ),
    )
