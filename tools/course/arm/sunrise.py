"""Rays from ear to ear lie on an arch, which no level swing can follow."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop
from tools.course import units
from tools.course.arm._blocks import ANGLES, ROLL, YAW, set_to
from tools.course.arm._chair import arch_chair
from tools.course.arm._shapes import rays
from tools.course.recipe import Note, Recipe, Slip

CHAIR = arch_chair(roll=-60)
STARTER = [set_to(YAW, 30)]
REFERENCE = [set_to(ROLL, 60)]


def build() -> Recipe:
    hair = crop(CHAIR.scalp, 0.18) | rays(CHAIR, 0, [-50, -25, 0, 25, 50])
    customer = Customer(skin="#c98e62", hair_color="#e3b23c", cape="#5560c9")
    return Recipe(
        title="Sunrise",
        unit=units.FIRST_MOVES,
        position=140,
        concepts=["sequence"],
        brief=(
            "These spikes stand round the head like the rays of the sun. A flat swing cannot "
            "follow them. Find the joint that draws a rainbow from ear to ear."
        ),
        hints=[
            "Open Try a pose and slide each joint. Which one tips the whole arm sideways?",
            "Shoulder Roll starts on one side of the head. Send it just as far on the other side.",
        ],
        slips=[
            Slip(
                'set_joint("baseYaw", 30)',
                "A flat swing cuts only the lowest hair. Another number will not help: choose "
                "another joint.",
            ),
        ],
        note=Note(
            aim=(
                "Shoulder Roll tips the arm out of its upright plane, so the cutter draws an arch."
            ),
            mistakes=[
                "Staying with Base Yaw, which keeps the cutter at one height.",
                "Stopping at 0°, the top of the arch.",
            ],
            question=("Base Yaw and Shoulder Roll both draw circles. Where is the middle of each?"),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
