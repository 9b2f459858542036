"""Fold the arm to eye level, then one swing takes a curtain of hair off the eyes."""

import numpy as np

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bob
from tools.course import units
from tools.course.arm._blocks import CUTTER, ELBOW, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.recipe import Note, Recipe

CHAIR = Chair(
    Pose(yaw=-35, shoulder=50, elbow=-80, wrist=60),
    head=(3.07, 1.6, 0),
    facing_deg=180,
    tool_radius=0.25,
)
STARTER = [set_to(YAW, -25)]
REFERENCE = [set_to(ELBOW, -110), set_to(YAW, 20)]


def build() -> Recipe:
    sites = CHAIR.sites
    ends = -0.1 - 0.1 * np.cos(16 * sites.side)
    curtain = (sites.forward > 0.65) & (np.abs(sites.side) < 0.55) & (sites.up > ends)
    hair = bob(CHAIR.scalp, 0.27) | sites.where(curtain & (sites.depth < 0.27))
    customer = Customer(skin="#f6d3b3", hair_color="#23212b", cape="#e85d75")
    return Recipe(
        title="The Fringe",
        unit=units.SHOWPIECES,
        position=1200,
        concepts=["sequence"],
        brief=(
            "“I can't see a thing!” Cut a straight fringe just above the eyebrows. Fold only the "
            "Elbow, until the Tip in Try a pose is 1.65 m high (that is its y). Then make one "
            "clean swing across the face."
        ),
        hints=[
            "Base Yaw keeps the cutter at one height, so it cuts a straight line.",
            "Before the swing, fold the Elbow. That brings the cutter down and away from the face.",
            "Each 10° of Elbow lowers the Tip about 0.25 m, so it takes 30° more than at the "
            "start. Then swing Base Yaw past the middle, to 20°.",
        ],
        note=Note(
            aim=(
                "Choose the joint whose path has the shape you want, and use the others to line "
                "it up."
            ),
            mistakes=[
                "Swinging before the arm is folded.",
                "Folding too little, so that the cutter would touch the face.",
            ],
            question=("Which joint would you swing for a slanted fringe?"),
        ),
        blocks=CUTTER,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
