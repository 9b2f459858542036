"""Rolling first tilts the way that the Elbow dips, so it misses the bun on top."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, ROLL, set_to
from tools.course.arm._chair import arch_chair
from tools.course.arm._shapes import ball, spike
from tools.course.recipe import Note, Recipe, Slip

CHAIR = arch_chair(roll=0, elbow=-35)
STARTER = [set_to(ELBOW, -65)]
REFERENCE = [set_to(ROLL, 45), set_to(ELBOW, -65)]


def build() -> Recipe:
    hair = bob(CHAIR.scalp, 0.14) | ball(CHAIR, (0, 1.2, 0), 0.29)
    hair |= ball(CHAIR, (0, 1.02, 0.77), 0.22) | spike(
        CHAIR, (0, 0.6, 0.4), (0, 1, 0.8), 0.08, 0.08
    )
    customer = Customer(skin="#9a6540", hair_color="#3a2418", cape="#2fa58d", glasses=True)
    return Recipe(
        title="Side Bun",
        unit=units.FIRST_MOVES,
        position=180,
        concepts=["sequence"],
        brief=(
            "Two buns is one too many. Cut off the one at the side, and keep the one on top. The "
            "Elbow's dip is just right, but it lands on the wrong bun."
        ),
        hints=[
            "Tip the arm sideways while the cutter is still high up.",
            "After Shoulder Roll, the Elbow dips at a slant. Put the roll first.",
            "The side bun is half way between straight up (0°) and straight out (90°).",
        ],
        slips=[
            Slip(
                """
                set_joint("elbow", -65)
                set_joint("shoulderRoll", 45)
                """,
                "The cutter dipped into the top bun first. Tip the arm sideways before the dip.",
            ),
            Slip(
                """
                set_joint("shoulderRoll", -45)
                set_joint("elbow", -65)
                """,
                "The cutter dipped on the side with no bun. Try the roll with the opposite sign.",
            ),
        ],
        note=Note(
            aim=("After a roll, the same Elbow move goes in a new direction."),
            mistakes=[
                "Rolling after the dip, when the top bun is already gone.",
                "Rolling toward the wrong ear.",
            ],
            question=("The Elbow block did not change. Why did it cut somewhere else?"),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
