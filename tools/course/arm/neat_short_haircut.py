"""Mow a wild mop like a lawn, from the crown to the forehead, then trim the fringe.

The hair is made backward: a neat crop, plus as much wild growth as the reference can reach.
"""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import bedhead, crop, fringe
from tools.course import units
from tools.course.arm._salon import (
    BLOCKS,
    SCALP,
    cut_by,
    make_world,
    mirrored,
    never_floating,
    tidied,
    turn,
)
from tools.course.recipe import Note, Recipe

OPENING = [
    turn("shoulder", 85),
    turn("wrist", -95),
    turn("shoulderRoll", 45),
    turn("baseYaw", 0),
    turn("shoulderRoll", -45),
    turn("wrist", -70),
]
STARTER = [*OPENING, turn("shoulderRoll", 15)]
REFERENCE = [
    *OPENING,
    turn("shoulderRoll", 45),
    turn("wrist", -45),
    turn("shoulder", 80),
    turn("shoulderRoll", -45),
    turn("wrist", -20),
    turn("shoulder", 70),
    turn("shoulderRoll", 45),
    # The fringe.
    turn("elbow", -65),
    turn("wrist", -50),
    turn("shoulderRoll", 0),
    turn("baseYaw", 15),
    turn("shoulder", 45),
    turn("baseYaw", -15),
]


def build() -> Recipe:
    short = crop(SCALP, 0.22)
    wild = bedhead(SCALP) | fringe(SCALP)
    reached = cut_by(REFERENCE, short | wild)
    neat = tidied(short - reached - mirrored(reached))
    hair = never_floating(neat | reached, neat, [STARTER, REFERENCE])
    customer = Customer(skin="#f0bf98", hair_color="#b9592a", cape="#3f7fd9", freckles=True)
    return Recipe(
        title="Neat Short Haircut",
        brief=(
            "What a wild mop! Swing the cutter over the head to trim the top, then tidy the "
            "fringe. The first blocks are ready: press Run, then add more. Never touch the head!"
        ),
        hints=[
            "Watch the last block. Its swing stops early. How far can Shoulder Roll go?",
            "Cut it like a lawn: swing across, move the cutter a little toward the face, and "
            "swing back. When the Wrist alone lifts the cutter too high, lower the Shoulder.",
            "Leave the fringe for last. Open the Elbow a little, lower the cutter in front of "
            "the forehead, and sweep left and right with Base Yaw.",
        ],
        unit=units.SHOWPIECES,
        position=1290,
        concepts=["sequence"],
        note=Note(
            aim="Plan a long program in stages, with all five joints, and test after each stage.",
            mistakes=[
                "Adding many blocks before testing, so that the faulty one is hard to find.",
                "Reading completion as progress. Here it compares the hair left standing, so "
                "doing nothing already scores a lot. The stars count only the improvement.",
            ],
            question="Where did you split the job into stages, and why there?",
        ),
        blocks=BLOCKS,
        starter=STARTER,
        reference=REFERENCE,
        world=make_world(hair, REFERENCE, customer, "standing"),
    )
