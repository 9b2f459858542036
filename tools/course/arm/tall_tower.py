"""A tower two swings high: across, down, and back to the angle where the arm began."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import ball, between
from tools.course.recipe import Note, Recipe

# The customer sits at Base Yaw -25°, so that a swing back to 0° stops short of the tower.
CHAIR = Chair(Pose(yaw=-55, elbow=-50), head=(1.63, 1.15, 0.76), tool_radius=0.25)
STARTER = [set_to(YAW, 10), set_to(ELBOW, -70), set_to(YAW, 0)]
REFERENCE = [set_to(YAW, 10), set_to(ELBOW, -70), set_to(YAW, -55)]


def build() -> Recipe:
    sites = CHAIR.sites
    low = sites.where(sites.up < 1.05)
    hair = bob(CHAIR.scalp, 0.27) & low
    for height, radius in ((1.25, 0.6), (1.55, 0.35), (1.8, 0.22)):
        hair |= between(ball(CHAIR, (0, height, 0), radius), -0.25, 0.25) - low
    customer = Customer(skin="#f6d3b3", hair_color="#3d6fd1", cape="#7fb843", glasses=True)
    return Recipe(
        title="Tall Tower",
        unit=units.FIRST_MOVES,
        position=103,
        concepts=["sequence"],
        brief=(
            "This tower of hair is two swings high. The arm swings across, drops down and should "
            "swing all the way back to where it began. But it stops too soon!"
        ),
        hints=[
            "Press Reset and look at Readings. What is Base Yaw before anything has moved?",
            "0° does not mean the start. It is just the place straight ahead.",
        ],
        note=Note(
            aim=("Every joint has a starting angle, and going back means naming that angle."),
            mistakes=[
                "Thinking that 0° means the start.",
                "Changing the Elbow block, which is already right.",
            ],
            question=(
                "Would your program still end in the same place if the arm started somewhere else?"
            ),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
