"""Two arches of spikes. The starter cuts one, and goes back empty."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop
from tools.course import units
from tools.course.arm._blocks import ELBOW, ROLL, SHOULDER, WAITS, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import rays
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(Pose(roll=-60, shoulder=80, elbow=-65), head=(1.85, 1.5, 0), roll_limit_deg=90)
REACH = [set_to(ELBOW, -40), set_to(SHOULDER, 60)]
STARTER = [set_to(ROLL, 60), set_to(ROLL, -60), *REACH]
REFERENCE = [set_to(ROLL, 60), *REACH, set_to(ROLL, -60)]


def build() -> Recipe:
    hair = crop(CHAIR.scalp, 0.2)
    hair |= rays(CHAIR, -0.2, [-40, 0, 40])
    hair |= rays(CHAIR, 0.3, [-50, -25, 0, 25, 50], 1.3)
    customer = Customer(skin="#f6d3b3", hair_color="#6b4a2f", cape="#7fb843", freckles=True)
    return Recipe(
        title="Hedgehog",
        unit=units.PLACES_AND_PATHS,
        position=250,
        concepts=["sequence"],
        brief=(
            "Two rows of prickles. The robot rolls over the head twice and reaches for the second "
            "row, but never cuts it. Two trips are enough for both rows. Make every trip count!"
        ),
        hints=[
            "Press Run and watch for the trip where no hair falls.",
            "The cutter works in both directions. Must the second row start on the same side "
            "as the first?",
            "Take out the roll back to -60°, and put it at the very end.",
        ],
        slips=[
            Slip(
                """
                set_joint("shoulderRoll", 60)
                set_joint("shoulderRoll", -60)
                set_joint("elbow", -40)
                set_joint("shoulder", 60)
                """,
                "Only the first row fell. After reaching for the second row, the arm must roll "
                "over the head again.",
            ),
        ],
        note=Note(
            aim=("Cutting on the way back saves a whole trip, as when mowing a lawn."),
            mistakes=[
                "Adding a third trip, which cuts everything but loses the third star.",
            ],
            question=("Which other machines work back and forth like this?"),
        ),
        blocks=WAITS,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
