"""One move to a point. The starter has the wrong height."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._blocks import move_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import ball, below, spike
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(shoulder=85, elbow=-45), head=(1.8, 1.2, 0), facing_deg=180)
STARTER = [move_to(1.8, 3, 0)]
REFERENCE = [move_to(1.8, 2.5, 0)]


def build() -> Recipe:
    hair = below(bob(CHAIR.scalp, 0.2), 0.95) | ball(CHAIR, (0, 1.28, 0), 0.215)
    hair |= spike(CHAIR, (0, 0.9, 0), (0, 1.3, 0), 0.07)
    customer = Customer(skin="#c98e62", hair_color="#7a3b2e", cape="#7fb843", glasses=True)
    return Recipe(
        title="Find the Pompom",
        unit=units.PLACES_AND_PATHS,
        position=200,
        concepts=["coordinates"],
        brief=(
            "No more angles! Tell the robot **where** to go, in metres: x is out from the robot, "
            "y is up and z is sideways. Move the cutter into the pompom. It sits 0.4 m above the "
            "hair, whose top is 2.1 m up."
        ),
        hints=[
            "Press Run. Is the cutter too far out, too high, or off to one side?",
            "Only y needs to change. It is measured from the floor.",
            "Add the two heights together. Click the block to see which angles the robot chose.",
        ],
        note=Note(
            aim=(
                "Three coordinates name a point, and the robot works out the angles that reach it."
            ),
            mistakes=[
                "Changing a number by whole metres.",
                "Taking z for the height.",
            ],
            question=("Could the arm reach the same point with different angles?"),
        ),
        blocks=["move-tool"],
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
