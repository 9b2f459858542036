"""The arm starts folded, and lowering it like that would hit its own column."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import long_hair
from tools.course import units
from tools.course.arm._blocks import ANGLES, ELBOW, SHOULDER, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import spike
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(
    Pose(yaw=-30, elbow=-135, wrist=60), head=(3.25, 1.75, 0), facing_deg=180, self_collision=True
)
STARTER = [set_to(SHOULDER, 0), set_to(ELBOW, -60)]
REFERENCE = [set_to(ELBOW, -60), set_to(SHOULDER, 0), set_to(YAW, 15)]


def build() -> Recipe:
    sites = CHAIR.sites
    jaw = (sites.depth < 0.17) & (sites.bearing_deg < 75) & (sites.up < 0.2)
    beard = sites.where(jaw & ((sites.up < -0.55) | (sites.bearing_deg > 50)))
    beard |= spike(CHAIR, (-0.55, -0.8, 0), (-0.75, -1.38, 0), 0.33, 0.12)
    beard -= sites.where((sites.up > -0.55) & (sites.bearing_deg < 50))
    hair = long_hair(CHAIR.scalp, 0.18, 0.5) | beard
    customer = Customer(skin="#f6d3b3", hair_color="#cfd2dc", cape="#5b3fa8", glasses=True)
    return Recipe(
        title="Wizard's Beard",
        unit=units.PLACES_AND_PATHS,
        position=260,
        concepts=["sequence"],
        brief=(
            "Trim the point off the wizard's beard. Careful: this robot can bump into **itself**. "
            "Get the cutter down safely, then swing it under the chin."
        ),
        hints=[
            "Press Run. What would the folded arm hit on its way down?",
            "Unfold the arm while it is still high up, and lower it afterwards.",
            "Once it is down, Base Yaw must carry the cutter a little past the middle.",
        ],
        slips=[
            Slip(
                """
                set_joint("elbow", -60)
                set_joint("shoulder", 0)
                """,
                "The cutter is safely down, beside the beard. Now swing it under the chin.",
            ),
        ],
        note=Note(
            aim=("A robot's own body is an obstacle too."),
            mistakes=[
                "Lowering the Shoulder while the Elbow is still folded.",
                "Mending the order but forgetting the swing.",
            ],
            question=(
                "How do you know where your own elbow is with your eyes shut? How does the robot "
                "know?"
            ),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
