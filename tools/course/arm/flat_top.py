"""Three level swings, each further out and all at one height, flatten a dome."""

import numpy as np

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop
from tools.course import units
from tools.course.arm._blocks import CUTTER, ELBOW, SHOULDER, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(Pose(yaw=-45, shoulder=85, elbow=-90), head=(1.8, 1.05, 0), tool_radius=0.22)
STARTER = [set_to(YAW, 45), set_to(ELBOW, -70), set_to(SHOULDER, 70)]
REFERENCE = [*STARTER, set_to(YAW, -35), set_to(ELBOW, -40), set_to(SHOULDER, 50), set_to(YAW, 25)]


def build() -> Recipe:
    sites = CHAIR.sites
    out = np.hypot(sites.forward, sites.side)
    lumps = 0.08 * np.cos(11 * sites.forward) * np.cos(11 * sites.side)
    dome = sites.up < 1.65 - 0.6 * out**2 + lumps
    hair = crop(CHAIR.scalp, 0.1) | sites.where(dome & (out < 0.73) & (sites.above_hairline > 0))
    customer = Customer(skin="#6e4529", hair_color="#3b2a24", cape="#ff7a59")
    return Recipe(
        title="Flat Top",
        unit=units.SHOWPIECES,
        position=1230,
        concepts=["sequence"],
        brief=(
            "Make it flat enough to stand a drink on! It takes three swings, all at one height. "
            "The first is done, and the arm is ready for the second. For the third, open the "
            "Elbow to -40°, then get back to the same height."
        ),
        hints=[
            "Swing back with Base Yaw to cut the middle strip.",
            "To reach further, open the Elbow and then lower the Shoulder, as in Two Rows.",
            "Note the Tip's y in Readings during the second swing. After the Elbow opens, each "
            "10° less of Shoulder lowers it about 0.35 m.",
        ],
        slips=[
            Slip(
                """
                set_joint("baseYaw", 45)
                set_joint("elbow", -70)
                set_joint("shoulder", 70)
                set_joint("baseYaw", -45)
                set_joint("elbow", -40)
                set_joint("baseYaw", 45)
                """,
                "The last swing was a little too high. Bring the Tip lower before it.",
            ),
            Slip(
                """
                set_joint("baseYaw", 45)
                set_joint("elbow", -70)
                set_joint("shoulder", 70)
                set_joint("baseYaw", -45)
                set_joint("elbow", -40)
                set_joint("shoulder", 55)
                set_joint("baseYaw", 45)
                """,
                "The last swing was a little too high. Bring the Tip lower before it.",
            ),
        ],
        note=Note(
            aim=(
                "Cover a surface with strips, and keep one coordinate the same while another "
                "changes."
            ),
            mistakes=[
                "Lowering the Shoulder while the cutter is still over the hair.",
                "Strips at different heights, which leave a step.",
            ],
            question=("How many strips would a cutter half as wide need?"),
        ),
        blocks=CUTTER,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
