"""Four equal steps, along and up, turn a block of hair into a fin."""

import numpy as np

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop
from tools.course import units
from tools.course.arm._blocks import ELBOW, LOOPS, YAW, repeat, turn_by
from tools.course.arm._chair import Chair, Pose
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(yaw=-30), head=(1.75, 1.15, 0), facing_deg=270, tool_radius=0.25)
STEP = [turn_by(YAW, 10), turn_by(ELBOW, 5)]
STARTER = [*STEP]
REFERENCE = [repeat(4, *STEP)]


def build() -> Recipe:
    sites = CHAIR.sites
    block = (np.abs(sites.side) < 0.15) & (np.abs(sites.forward) < 0.85) & (sites.up < 1.65)
    hair = crop(CHAIR.scalp, 0.16) | sites.where(block & (sites.up > 0.55))
    customer = Customer(skin="#c98e62", hair_color="#4f7fa8", cape="#f2b134")
    return Recipe(
        title="Shark Fin",
        unit=units.REPEAT,
        position=320,
        concepts=["repeat"],
        requires=["repeat"],
        brief=(
            "Carve a fin that climbs like stairs. The new **turn by** block moves on from "
            "wherever the joint is. These two blocks make one step. Use **repeat** to make four "
            "in all."
        ),
        hints=[
            "Drag in a repeat block and put both blocks inside it.",
            "The number on the repeat counts every step, the first one too.",
            "Keep the turn by blocks. A set block would go to the same place every time.",
        ],
        note=Note(
            aim=("A loop of relative moves does something new on each pass."),
            mistakes=[
                "Copying the blocks out, which cuts well but scores less.",
                "Leaving one of the two blocks outside the loop.",
            ],
            question=("What would this loop do with set blocks inside it?"),
        ),
        blocks=LOOPS,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
