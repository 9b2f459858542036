"""The far row is at the same height as the near one, which takes two joints working together."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import mop
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, SHOULDER, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, row
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(Pose(yaw=-30), head=(2.05, 1.15, 0))
STARTER = [set_to(YAW, 30), set_to(ELBOW, -40), set_to(YAW, -30)]
REFERENCE = [set_to(YAW, 30), set_to(ELBOW, -40), set_to(SHOULDER, 50), set_to(YAW, -30)]


def build() -> Recipe:
    hair = below(mop(CHAIR.scalp, 0.35))
    hair |= row(CHAIR, -0.3, [-0.25, 0.25]) | row(CHAIR, 0.2, [-0.4, 0, 0.4])
    customer = Customer(skin="#6e4529", hair_color="#2b2320", cape="#e85d75")
    return Recipe(
        title="Two Rows",
        unit=units.FIRST_MOVES,
        position=130,
        concepts=["sequence"],
        brief=(
            "One row of spikes is near the robot, and one is further away. Opening the Elbow "
            "reaches further, but it lifts the cutter too. Add a block to bring the Tip back down "
            "to the same height."
        ),
        hints=[
            "Press Step and watch the cutter's height when the Elbow opens.",
            "The Shoulder carries the Elbow, the Wrist and the cutter with it. Lower it "
            "before the swing back.",
            "The Tip's y is its height, and the first swing is at 2.47 m. In Try a pose, set the "
            "Elbow to -40°, then slide the Shoulder until y is nearly that again.",
        ],
        slips=[
            Slip(
                """
                set_joint("baseYaw", 30)
                set_joint("elbow", -40)
                set_joint("baseYaw", -30)
                """,
                "Only the near row fell. The cutter must come down before the swing back.",
            ),
            Slip(
                """
                set_joint("baseYaw", 30)
                set_joint("elbow", -40)
                set_joint("shoulder", 55)
                set_joint("baseYaw", -30)
                """,
                "The last swing was a little too high. Bring the Tip lower before it.",
            ),
            Slip(
                """
                set_joint("baseYaw", 30)
                set_joint("elbow", -40)
                set_joint("shoulder", 45)
                set_joint("baseYaw", -30)
                """,
                "The swing was too low, and cut hair that should stay. Keep the Tip higher.",
            ),
        ],
        note=Note(
            aim=(
                "The joints form a chain: each carries all those after it, so reaching straight "
                "out takes two."
            ),
            mistakes=[
                "Putting the new block last, after the swing has missed.",
                "Closing the Elbow again, which goes back to the first row.",
            ],
            question=(
                "Reach straight out across your desk. What do your shoulder and elbow each do?"
            ),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
