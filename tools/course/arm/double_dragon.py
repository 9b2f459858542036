"""The dragon's loop, inside another that moves on to a second crest."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import crop, mop
from tools.course import units
from tools.course.arm._blocks import ELBOW, LOOPS, ROLL, SHOULDER, repeat, set_to, turn_by
from tools.course.arm._chair import Chair, Pose
from tools.course.arm._shapes import between
from tools.course.recipe import Note, Recipe

CHAIR = Chair(
    Pose(roll=-75, shoulder=80, elbow=-75, wrist=0),
    head=(2.3, 1.5, 0),
    facing_deg=270,
    tool_radius=0.1,
    roll_limit_deg=90,
)
NOTCH = [turn_by(ROLL, 30), turn_by(ELBOW, -20), turn_by(ELBOW, 20)]
NEXT_CREST = [turn_by(ELBOW, 25), turn_by(SHOULDER, -20)]
STARTER = [repeat(4, *NOTCH), *NEXT_CREST]
REFERENCE = [repeat(2, repeat(4, *NOTCH), set_to(ROLL, -75), *NEXT_CREST)]


def build() -> Recipe:
    tall = mop(CHAIR.scalp, 0.65)
    hair = crop(CHAIR.scalp, 0.14) | between(tall, -0.35, -0.15) | between(tall, 0.15, 0.35)
    customer = Customer(skin="#6e4529", hair_color="#8a4fd0", cape="#2fa58d")
    return Recipe(
        title="Double Dragon",
        unit=units.REPEAT,
        position=380,
        concepts=["repeat"],
        requires=["repeat"],
        brief=(
            "Two crests, four notches each. The loop cuts one crest, and the last two blocks "
            "reach out to the next. Do it all twice, without copying any blocks."
        ),
        hints=[
            "A repeat block can go inside another repeat block.",
            "If Shoulder Roll runs out of room, think about where it is when the first crest "
            "is done.",
            "Send Shoulder Roll back to its starting angle after the small loop, but inside "
            "the big one.",
        ],
        note=Note(
            aim=(
                "An inner loop runs in full on every pass of the outer loop, and may need a reset "
                "between."
            ),
            mistakes=[
                "Forgetting to roll back, so that the second pass leaves the joint's range.",
                "Putting the roll back inside the inner loop.",
            ],
            question=("How many times does each block run? How can you tell without running it?"),
        ),
        blocks=LOOPS,
        starter=STARTER,
        reference=REFERENCE,
        world=CHAIR.world(hair, REFERENCE, customer),
    )
