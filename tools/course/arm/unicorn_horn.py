"""The cutter starts above a horn of hair, and only a joint that lowers it will do."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import long_hair
from tools.course import units
from tools.course.arm._blocks import ANGLES, SHOULDER, YAW, set_to
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import below, spike
from tools.course.recipe import Note, Recipe, Slip

CHAIR = Chair(Pose(shoulder=100, elbow=-90, wrist=0), head=(3.25, 1.4, 0), facing_deg=180)
STARTER = [set_to(YAW, 30)]
REFERENCE = [set_to(SHOULDER, 60)]


def build() -> Recipe:
    horn = spike(CHAIR, (-0.7, 0.7, 0), (-1.3, 2, 0), 0.3)
    hair = long_hair(CHAIR.scalp, 0.2, 0.8) | CHAIR.cut_by(REFERENCE, horn)
    hair |= below(horn, 0.85)
    customer = Customer(skin="#f6d3b3", hair_color="#b48be0", cape="#2fa58d")
    return Recipe(
        title="Unicorn Horn",
        unit=units.FIRST_MOVES,
        position=101,
        concepts=["sequence"],
        brief=(
            "The fancy-dress party is over, and the horn has to go. This block moves the wrong "
            "joint. Open **Try a pose**, and find the one that brings the cutter **down** through "
            "the horn."
        ),
        hints=[
            "Click the joint's name on the block to choose another joint.",
            "The Shoulder lifts and lowers the whole arm. Readings shows its angle now.",
            "A smaller Shoulder angle is lower. Go down in tens until the horn is gone.",
        ],
        slips=[
            Slip(
                'set_joint("baseYaw", 30)',
                "The cutter swung sideways, and never came down. Another number will not help: "
                "choose another joint.",
            ),
            Slip(
                'set_joint("elbow", -135)',
                "The Elbow folds the cutter back, away from the horn. Which joint lowers the "
                "whole arm?",
            ),
        ],
        note=Note(
            aim=(
                "Each joint moves the cutter in its own way, so choose the joint before the number."
            ),
            mistakes=[
                "Trying more and more numbers for Base Yaw, which never changes the height.",
                "Mixing up Shoulder and Shoulder Roll.",
            ],
            question=(
                "Which joints of your own arm move your hand up and down, and which move it "
                "sideways?"
            ),
        ),
        blocks=ANGLES,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
