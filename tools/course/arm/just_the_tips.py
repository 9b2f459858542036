"""The starter swings too low, and takes the crest along with its ragged tips."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop, mop
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, between, spike
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(Pose(yaw=-35, elbow=-35), head=(1.85, 1.15, 0), facing_deg=90)
STARTER = [set_to(ELBOW, -70), set_to(YAW, 30)]
REFERENCE = [set_to(ELBOW, -55), set_to(YAW, 30)]


def build() -> Recipe:
    hair = crop(CHAIR.scalp, 0.14) | below(between(mop(CHAIR.scalp, 0.7), -0.25, 0.25), 1.45)
    for z in (-0.5, 0, 0.5):
        hair |= spike(CHAIR, (0, 1.25, z), (0, 1.9, 1.2 * z), 0.22)
    customer = Customer(skin="#e8b184", hair_color="#2e9e6b", cape="#23212b", freckles=True)
    return Recipe(
        title="Just the Tips",
        unit=units.PLACES_AND_PATHS,
        position=231,
        concepts=["sequence"],
        brief=(
            "“Just the tips, please!” Cut off the three points and keep the thick crest under "
            "them. The first try goes much too deep."
        ),
        hints=[
            "Only one number is wrong. Which block sets the cutter's height?",
            "An Elbow angle closer to 0° keeps the cutter higher.",
            "Try one that is too high and one that is too low. Then try half way between them.",
            "The cut is right when the Tip in Try a pose is about 2.85 m high.",
        ],
        slips=[
            Slip(
                """
                set_joint("elbow", -70)
                set_joint("baseYaw", 30)
                """,
                "The swing was too low, and cut hair that should stay. Keep the Tip higher.",
            ),
            Slip(
                """
                set_joint("elbow", -60)
                set_joint("baseYaw", 30)
                """,
                "The swing was too low, and cut hair that should stay. Keep the Tip higher.",
            ),
            Slip(
                """
                set_joint("elbow", -50)
                set_joint("baseYaw", 30)
                """,
                "The last swing was a little too high. Bring the Tip lower before it.",
            ),
        ],
        note=Note(
            aim=(
                "Home in on a value by using the feedback: missed means too high, overcut means "
                "too low."
            ),
            mistakes=[
                "Changing the number by one degree at a time.",
                "Thinking that -70 is more than -40.",
            ],
            question=("If you halve the gap each time, how many tries do you need?"),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
