"""Three short arches clear the top of a wild head and leave its sides."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bedhead
from tools.course import units
from tools.course.arm._blocks import CUTTER, ELBOW, ROLL, SHOULDER, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.recipe import Note, Recipe

CHAIR = Chair(Pose(roll=-20, shoulder=90, elbow=-70), head=(1.8, 1.3, 0))
TO_BACK = [set_to(ELBOW, -95), set_to(SHOULDER, 85)]
TO_MIDDLE = [set_to(ELBOW, -70), set_to(SHOULDER, 70)]
TO_FRONT = [set_to(ELBOW, -45), set_to(SHOULDER, 50)]
STARTER = [*TO_BACK, set_to(ROLL, 20)]
REFERENCE = [*STARTER, *TO_MIDDLE, set_to(ROLL, -20), *TO_FRONT, set_to(ROLL, 20)]


def build() -> Recipe:
    sites = CHAIR.sites
    wild = bedhead(CHAIR.scalp, 0.48)
    sides = sites.where((sites.up < 0.55) & (sites.bearing_deg > 50))
    hair = wild & sides | CHAIR.cut_by(REFERENCE, wild)
    customer = Customer(skin="#e8b184", hair_color="#d8dae2", cape="#3b7a57", glasses=True)
    return Recipe(
        title="The Professor",
        unit=units.SHOWPIECES,
        position=1250,
        concepts=["sequence"],
        brief=(
            "An actor has to play a professor: shiny on top, wild at the sides. Of three strips, "
            "the back one is done. The middle one needs Elbow -70° and Shoulder 70°, and the "
            "front one Elbow -45° and Shoulder 50°."
        ),
        hints=[
            "Roll one way for a strip and back for the next. Every strip is as wide as the first.",
            "Between strips, open the Elbow first and lower the Shoulder second. The other "
            "order hits the head.",
            "The middle strip is three blocks: Elbow, Shoulder, then Shoulder Roll to -20°. The "
            "front one rolls back to 20°.",
        ],
        note=Note(
            aim=("Follow a curved surface closely, choosing the order of moves that stays clear."),
            mistakes=[
                "Lowering the Shoulder before opening the Elbow.",
                "Rolling too far, into the hair at the sides.",
            ],
            question=("Why is the middle strip higher than the other two?"),
        ),
        blocks=CUTTER,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
