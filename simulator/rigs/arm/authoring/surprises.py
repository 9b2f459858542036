"""Random haircuts: two or three sweeps across the head, with a new customer each time."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from simulator.authoring.hooks import Json
from simulator.rigs.arm import presets
from simulator.rigs.arm.authoring import salon
from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.kinematics import TIP, Chain, Floats
from simulator.rigs.arm.presets import Hair, Scalp
from simulator.rigs.arm.world import ArmWorld
from simulator.wording import challenge_text

_TRIES = 60
_LEAST_CUT = 250
_SKINS = ("#f6d2b5", "#f0bf98", "#d9a273", "#c98e62", "#9c6644", "#6f4630")
_HAIRS = ("#3b2a22", "#5a3825", "#b9592a", "#e0b354", "#8a5bd6", "#2f9e8f", "#e0609a", "#3f7fd9")
_CAPES = ("#ff7a59", "#3f7fd9", "#2fa36b", "#f2b134", "#8a5bd6")
_REST = {"shoulder": 45, "elbow": -80, "wrist": 35}
_OPENING = challenge_text("The first blocks bring the cutter to its starting place.")
_SWEEP_HINT = challenge_text(
    "Cut one lane at a time: swing all the way across, move the cutter a little with the Wrist "
    "and the Shoulder, then swing back."
)


class Design(NamedTuple):
    title: str
    brief: str
    facing_deg: int
    hair: Hair
    # Where each sweep passes over the head: along X, and up, from the middle of the head.
    lanes: list[tuple[float, float]]
    # The joint that sweeps, and how far to either side.
    joint: str
    swing_deg: int
    # A finished style under the hair. Overgrowth that the sweeps miss is then left out.
    neat: Hair | None = None


def surprises(rng: Random) -> Iterator[Json]:
    designs = (_tramlines, _overgrown, _flat_top, _crest)
    for attempt in range(_TRIES):
        # Staying with one design for a while keeps the harder ones as common as the rest.
        if attempt % 10 == 0:
            draw_design = rng.choice(designs)
        if candidate := _realise(draw_design(rng), rng):
            yield candidate


def _tramlines(rng: Random) -> Design:
    facing, middle, gap = rng.choice((0, 180)), rng.uniform(-12, 12), rng.uniform(15, 19)
    lanes = [_over_head(middle + side * gap, rng.uniform(0.27, 0.33)) for side in (-1, 1)]
    brief = challenge_text(
        "Cut two stripes across the top of the head, and leave the ridge between them."
    )
    hair = presets.mop(_scalp(facing), rng.uniform(0.36, 0.42))
    title = challenge_text("Surprise: Tramlines")
    return Design(title, brief, facing, hair, lanes, "shoulderRoll", 45)


def _crest(rng: Random) -> Design:
    facing, gap = rng.choice((90, 270)), rng.uniform(16, 22)
    lanes = [_over_head(side * gap, rng.uniform(0.27, 0.33)) for side in (-1, 1)]
    brief = challenge_text(
        "Clip a lane on each side of the head, and leave a proud crest down the middle."
    )
    hair = presets.mop(_scalp(facing), rng.uniform(0.38, 0.46))
    title = challenge_text("Surprise: The Crest")
    return Design(title, brief, facing, hair, lanes, "shoulderRoll", 45)


def _overgrown(rng: Random) -> Design:
    facing, first = rng.choice((0, 180)), rng.uniform(-26, -4)
    scalp = _scalp(facing)
    neat = rng.choice((presets.crop, presets.bob, presets.long_hair))(scalp, 0.2)
    lanes = [_over_head(first + 14 * lane, 0.37) for lane in range(3)]
    brief = challenge_text(
        "The top has grown wild! Mow it down to the neat hair underneath, one lane at a time."
    )
    hair = neat | presets.bedhead(scalp, 0.6, rng.randrange(45, 80))
    title = challenge_text("Surprise: Wild on Top")
    return Design(title, brief, facing, hair, lanes, "shoulderRoll", 45, neat)


def _flat_top(rng: Random) -> Design:
    facing, depth = rng.choice((0, 180)), rng.uniform(0.42, 0.54)
    hair = presets.afro(_scalp(facing), depth)
    height = salon.SCALP.radii[1] + depth - 0.14
    shift = rng.uniform(-0.03, 0.03) + (0.1 if facing else -0.1)
    lanes = [(shift + along, height) for along in (-0.3, 0, 0.3)]
    brief = challenge_text(
        "Make the top as flat as a table. Sweep across, move along, and sweep back."
    )
    level = math.floor((height - 0.16) / salon.SCALP.voxel_size)
    neat = frozenset(voxel for voxel in hair if voxel[1] <= level)
    title = challenge_text("Surprise: Flat Top")
    return Design(title, brief, facing, hair, lanes, "baseYaw", 30, neat)


def _scalp(facing_deg: int) -> Scalp:
    return replace(salon.SCALP, facing_deg=facing_deg)


def _over_head(tilt_deg: float, depth: float) -> tuple[float, float]:
    """The point `depth` above the skin, tilted from the crown away from the robot."""
    across, up, _ = salon.SCALP.radii
    tilt = math.radians(tilt_deg)
    return (across + depth) * math.sin(tilt), (up + depth) * math.cos(tilt)


def _realise(design: Design, rng: Random) -> Json | None:
    customer = Customer(
        facing_deg=design.facing_deg,
        skin=rng.choice(_SKINS),
        hair_color=rng.choice(_HAIRS),
        cape=rng.choice(_CAPES),
        glasses=rng.random() < 0.3,
        freckles=rng.random() < 0.3,
    )
    world = salon.make_world(design.hair, customer)
    opening, sweeps = _program(design, rng)
    challenge = salon.rehearsal(world, salon.BLOCKS)
    cut = salon.cut_by(challenge, {"nodes": opening + sweeps})
    if cut is None or len(cut) < _LEAST_CUT:
        return None
    # The starter leaves nearly all of the work to do.
    if len(salon.cut_by(challenge, {"nodes": opening}) or ()) > len(cut) / 3:
        return None
    scalp = _scalp(design.facing_deg)
    left = salon.rooted(salon.tidied((design.neat or design.hair) - cut), scalp)
    return {
        "title": design.title,
        "brief": f"{design.brief}\n\n{_OPENING}",
        "hints": [_SWEEP_HINT],
        "blocks": list(salon.BLOCKS),
        "world": salon.with_hair(world, salon.rooted(left | cut, scalp)),
        "starter": {"nodes": opening},
        "reference": {"nodes": opening + sweeps},
    }


def _program(design: Design, rng: Random) -> tuple[list[Json], list[Json]]:
    """The blocks that reach the first lane, and those that cut. Angles are multiples of 5°."""
    elbow = rng.choice((-70, -75, -80, -85, -90))
    poses, tips = _reach(elbow)
    held, side = dict(_REST), 1 if design.joint == "shoulderRoll" else -1
    nodes: list[Json] = []
    for lane in design.lanes[:: rng.choice((1, -1))]:
        misses = np.linalg.norm(tips - np.add(salon.SCALP.center[:2], lane), axis=1).round(9)
        shoulder, wrist = poses[int(misses.argmin())]
        wanted = {"shoulder": shoulder, "elbow": elbow, "wrist": wrist}
        # Lifting comes first and lowering last, which keeps the cutter out of the hair between.
        for joint in sorted(wanted, key=lambda joint: wanted[joint] < held[joint]):
            if wanted[joint] != held[joint]:
                nodes.append(_turn(joint, wanted[joint]))
        if held == _REST:
            if design.joint == "shoulderRoll":
                nodes += [_turn("shoulderRoll", design.swing_deg), _turn("baseYaw", 0)]
            opening = len(nodes)
        held, side = wanted, -side
        nodes.append(_turn(design.joint, side * design.swing_deg))
    return nodes[:opening], nodes[opening:]


@cache
def _reach(elbow: int) -> tuple[list[tuple[int, int]], Floats]:
    """Shoulder and wrist angles that point the tool downward, and the tip's X and Y at each."""
    poses = [(shoulder, wrist) for shoulder in range(50, 101, 5) for wrist in range(-100, 1, 5)]
    chain = Chain(ArmWorld.model_validate(salon.make_world(Hair())))
    points = chain.points([(0, 0, shoulder, elbow, wrist) for shoulder, wrist in poses])
    return poses, points[:, TIP, :2]


def _turn(joint_id: str, angle_deg: int) -> Json:
    return {"type": "set-joint-angle", "jointId": joint_id, "angleDeg": angle_deg}
