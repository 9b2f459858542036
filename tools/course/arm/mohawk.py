"""Three arches from ear to ear, with the cutter off as each crosses the crest."""

import numpy as np

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import mop
from tools.course import units
from tools.course.arm._blocks import CUTTER, ELBOW, ROLL, SHOULDER, cutter, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.recipe import Json, Note, Recipe

CHAIR = Chair(Pose(roll=-70, shoulder=85, elbow=-95), head=(1.78, 1.25, 0), roll_limit_deg=70)
TO_MIDDLE = [set_to(ELBOW, -70), set_to(SHOULDER, 70)]
TO_FRONT = [set_to(ELBOW, -45), set_to(SHOULDER, 50)]


def arch(way: int) -> list[Json]:
    over_the_crest = [cutter(on=False), set_to(ROLL, 40 * way), cutter(on=True)]
    return [set_to(ROLL, -40 * way), *over_the_crest, set_to(ROLL, 70 * way)]


STARTER = [*arch(1)]
REFERENCE = [*arch(1), *TO_MIDDLE, *arch(-1), *TO_FRONT, *arch(1)]


def build() -> Recipe:
    sites = CHAIR.sites
    points = 0.6 + 0.14 * np.cos(13 * np.arctan2(sites.forward, sites.up))
    crest = mop(CHAIR.scalp, 0.8) & sites.where(
        (np.abs(sites.side) < 0.15) & (sites.depth < points)
    )
    hair = crest | CHAIR.cut_by(REFERENCE, mop(CHAIR.scalp, 0.45))
    customer = Customer(skin="#c98e62", hair_color="#d8365d", cape="#23212b")
    return Recipe(
        title="Mohawk",
        unit=units.SHOWPIECES,
        position=1270,
        concepts=["sequence"],
        brief=(
            "Shave both sides for the big concert, and leave a tall crest! Of three strips, the "
            "back one is done. The middle one needs Elbow -70° and Shoulder 70°, and the front "
            "one Elbow -45° and Shoulder 50°."
        ),
        hints=[
            "Each strip is like the first: cut, switch off, cross the crest, switch on, cut.",
            "Come back the other way for the second strip. The roll angles swap their signs.",
            "Between strips, open the Elbow and then lower the Shoulder, as in The Professor.",
        ],
        note=Note(
            aim=("Bring it together: strips, mirrored angles, clearance and the cutter's state."),
            mistakes=[
                "Crossing the crest with the cutter on.",
                "Copying the first strip without swapping the signs.",
            ],
            question=("Which part of your program would you most like to name and use again?"),
        ),
        blocks=CUTTER,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
