"""Three points, two of which mirror each other in z."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop
from tools.course import units
from tools.course.arm._blocks import move_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import ball, spike
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(yaw=-45, shoulder=80, elbow=-65), head=(1.8, 1.2, 0))
STARTER = [move_to(1.8, 2.4, 0.7)]
REFERENCE = [move_to(1.8, 2.4, 0.7), move_to(1.8, 2.6, 0), move_to(1.8, 2.4, -0.7)]


def build() -> Recipe:
    hair = crop(CHAIR.scalp, 0.18)
    for y, z in ((1.2, 0.7), (1.4, 0), (1.2, -0.7)):
        hair |= ball(CHAIR, (0, y, z), 0.24) | spike(CHAIR, (0, 0, 0), (0, y, z), 0.11, 0.11)
    customer = Customer(skin="#e8b184", hair_color="#d9483b", cape="#3f7fd9", freckles=True)
    return Recipe(
        title="Three Pompoms",
        unit=units.PLACES_AND_PATHS,
        position=230,
        concepts=["sequence", "coordinates"],
        brief=(
            "Visit all three pompoms. The block finds the first one. The middle one is 0.2 metres "
            "higher, and the last is the first one's mirror image."
        ),
        hints=[
            "All three are the same distance out from the robot, so x never changes.",
            "The middle of the head is at z = 0.",
            "In a mirror, only z changes. It keeps its size and swaps its sign.",
        ],
        note=Note(
            aim=("Use symmetry and differences to work out one point from another."),
            mistakes=[
                "Changing the sign of x instead of z.",
                "Expecting straight lines: the robot still turns one joint at a time.",
            ],
            question=(
                "Which is easier to read, a program of angles or of points? Which tells you the "
                "path?"
            ),
        ),
        blocks=["move-tool", "set-cutter"],
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
