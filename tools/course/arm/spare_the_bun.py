"""The swing must stop between the spikes and a bun that stays."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._blocks import ANGLES, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, row, spike
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(yaw=-45))
STARTER = [set_to(YAW, 45)]
REFERENCE = [set_to(YAW, 5)]


def build() -> Recipe:
    hair = below(bob(CHAIR.scalp, 0.3)) | row(CHAIR, 0, [-0.1, 0.4])
    hair |= spike(CHAIR, (-0.1, 0.85, -0.6), (-0.1, 1.25, -0.8), 0.2, 0.29)
    customer = Customer(skin="#c98e62", hair_color="#d4568c", cape="#44506b")
    return Recipe(
        title="Spare the Bun",
        unit=units.FIRST_MOVES,
        position=150,
        concepts=["sequence"],
        brief=(
            "Cut the two spikes, but spare the bun. Hair does not stick back on, so cutting too "
            "much costs as much as cutting too little."
        ),
        hints=[
            "Press Test and look at the hair marked as wrongly cut.",
            "The cutter is wide. It cuts hair before its middle gets there.",
            "Stop the swing close to the middle of the head.",
        ],
        note=Note(
            aim=("Completion falls for a wrong cut as well as for a missed one."),
            mistakes=[
                "Swinging as far as possible, to be sure.",
                "Forgetting the cutter's width.",
            ],
            question=(
                "Find the smallest and largest angles that work. Which would you give a real robot?"
            ),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
