"""The arm is in place but the cutter points up, so the last link of the chain must move."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import long_hair
from tools.course import units
from tools.course.arm._blocks import ANGLES, WRIST, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import ball, below
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(Pose(yaw=-35, wrist=45), facing_deg=90)
STARTER = [set_to(YAW, 20)]
REFERENCE = [set_to(WRIST, -90), set_to(YAW, 20)]


def build() -> Recipe:
    hair = below(long_hair(CHAIR.scalp, 0.22, 0.7)) | ball(CHAIR, (-0.1, 1.28, 0), 0.24)
    customer = Customer(skin="#e8b184", hair_color="#23212b", cape="#d9483b")
    return Recipe(
        title="Top Knot",
        unit=units.FIRST_MOVES,
        position=131,
        concepts=["sequence"],
        brief=(
            "The swing is right, but the cutter points at the ceiling and misses the top knot. "
            "Aim it at the floor first. Leave the Shoulder and Elbow where they are."
        ),
        hints=[
            "Which joint moves the cutter and nothing else?",
            "At 0° the Wrist is in line with the forearm. Minus numbers bend it down.",
            "Pointing straight down makes a square corner with the forearm. How many degrees "
            "is that?",
        ],
        slips=[
            Slip(
                'set_joint("baseYaw", 20)',
                "The swing passed above the top knot. Point the cutter at the floor before the "
                "swing.",
            ),
            Slip(
                """
                set_joint("baseYaw", 20)
                set_joint("wrist", -90)
                """,
                "The swing passed above the top knot. Point the cutter at the floor before the "
                "swing.",
            ),
        ],
        note=Note(
            aim=(
                "A joint's angle is measured from the link before it, and the last joint moves "
                "the least."
            ),
            mistakes=[
                "Bending the Wrist after the swing.",
                "Setting the Wrist to 0°, which points along the forearm and not at the floor.",
            ],
            question=("If the Shoulder moved now, would the cutter still point straight down?"),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
