"""The far row is at the same height as the near one, which takes two joints working together."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import mop
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, SHOULDER, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, row
from tools.course.recipe import Note, Recipe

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
            "reaches further, but it lifts the cutter too. Add a block to bring it down again."
        ),
        hints=[
            "Press Step and watch the cutter's height when the Elbow opens.",
            "The Shoulder carries the Elbow, the Wrist and the cutter with it. Lower it "
            "before the swing back.",
            "The Tip in Readings shows the height as y. Make it the same for both swings.",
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
