"""The same haircut with another answer.

The salon may be mirrored, every joint's angles are shifted, and the chair is moved to wherever the
cutter now passes. Of several such tries, those that cut most nearly the same hair come first.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from simulator.authoring.hooks import Json
from simulator.challenge import Challenge, load_challenge
from simulator.errors import BadChallenge
from simulator.rigs.arm.authoring import salon
from simulator.rigs.arm.kinematics import TIP, Angles, Chain, Floats
from simulator.rigs.arm.presets import Hair
from simulator.run import replay

_BATCHES, _BATCH = 6, 16
# By joint. The last three always shift, or the best likeness would be the smallest change.
_SHIFTS_DEG = ((0, 0, 0, -10, -5, 5, 10), (0,), *[(-15, -10, -5, -5, 5, 5, 10, 15)] * 3)
_LEAST_LIKENESS = 0.4
_SAMPLES_A_MOVE = 9


@dataclass(frozen=True)
class Change:
    joints: list[Json]
    is_mirrored: bool
    shifts_deg: list[int]
    # Stretches relative turns, which a shift would leave as they are.
    stride: float

    def angle(self, index: int, angle_deg: float) -> float:
        low, high = self.limits(index)
        return min(high, max(low, self._sign(index) * angle_deg + self.shifts_deg[index]))

    def limits(self, index: int) -> tuple[float, float]:
        joint = self.joints[index]
        low, high = sorted(self._sign(index) * joint[key] for key in ("minDeg", "maxDeg"))
        # A locked joint is locked at its new angle.
        shift = self.shifts_deg[index] if low == high else 0
        return low + shift, high + shift

    def new_joints(self) -> list[Json]:
        return [
            joint
            | dict(zip(("minDeg", "maxDeg"), self.limits(index), strict=True))
            | {"initialDeg": self.angle(index, joint["initialDeg"])}
            for index, joint in enumerate(self.joints)
        ]

    def program(self, program: Json, moved: Floats) -> Json:
        return {"nodes": [self._node(node, moved) for node in program["nodes"]]}

    def point(self, point: Any, moved: Floats) -> list[float]:
        return [round(value, 6) + 0 for value in (self.reflect(point) + moved).tolist()]

    def reflect(self, points: Any) -> Floats:
        flip = np.array([1, 1, -1 if self.is_mirrored else 1], dtype=np.float64)
        return np.asarray(points, dtype=np.float64) * flip

    def hair(self, hair: Hair) -> Hair:
        return frozenset((i, j, -k) for i, j, k in hair) if self.is_mirrored else hair

    def _node(self, node: Json, moved: Floats) -> Json:
        if node["type"] == "repeat":
            return node | {"body": [self._node(inner, moved) for inner in node["body"]]}
        if node["type"] == "move-tool":
            point = self.point([node[axis] for axis in "xyz"], moved)
            return node | dict(zip("xyz", point, strict=True))
        if node["type"] not in ("set-joint-angle", "turn-joint"):
            return node
        index = [joint["id"] for joint in self.joints].index(node["jointId"])
        if node["type"] == "turn-joint":
            turn = self._sign(index) * node["byDeg"]
            return node | {"byDeg": turn if self.stride == 1 else round(turn * self.stride)}
        return node | {"angleDeg": self.angle(index, node["angleDeg"])}

    def _sign(self, index: int) -> int:
        return -1 if self.is_mirrored and self.joints[index]["axis"] != "z" else 1


def variants(document: Json, rng: Random) -> Iterator[Json]:
    original = load_challenge(document)
    hair = salon.as_hair(document["world"]["hair"]["initial"])
    cut = hair - salon.as_hair(document["world"]["hair"]["target"])
    cutting_poses = _cutting_poses(original, document["reference"])
    for batch in range(_BATCHES):
        tries = []
        for _ in range(_BATCH):
            change = Change(
                document["world"]["joints"],
                is_mirrored=rng.random() < 0.5,
                shifts_deg=[rng.choice(choices) for choices in _SHIFTS_DEG],
                stride=rng.choice((1, 1, 0.7, 0.85)) if batch else 1,
            )
            moved = _chair_move(original, change, cutting_poses, document["reference"], rng)
            candidate = _apply(document, change, moved, hair)
            new_cut, old_cut = _cut(candidate, original), change.hair(cut)
            likeness = len(new_cut & old_cut) / len(new_cut | old_cut)
            if likeness >= _LEAST_LIKENESS:
                tries.append((likeness, candidate, new_cut, old_cut))
        for _, candidate, new_cut, old_cut in sorted(tries, key=lambda made: -made[0])[:6]:
            yield candidate | {"world": _groomed(candidate["world"], new_cut, old_cut)}


def _cutting_poses(challenge: Challenge, reference: Json) -> list[Angles]:
    """Poses along the reference's route that bring the tip near the head."""
    world, motions = challenge.machine.world, replay(challenge, reference).motions()
    stops = [challenge.initial_pose, *(pose for motion in motions for _, pose in motion.keyframes)]
    poses = [[stop[joint.id] for joint in world.joints] for stop in stops]
    route = np.linspace(poses[:-1], poses[1:], _SAMPLES_A_MOVE).reshape(-1, len(poses[0]))
    tips = Chain(world).points(route)[:, TIP]
    distances = np.linalg.norm((tips - world.head.center) / world.head.radii, axis=1).round(9)
    return [tuple(pose) for pose in route[distances <= distances.min() + 0.5].tolist()]


def _chair_move(
    original: Challenge,
    change: Change,
    poses: list[Angles],
    reference: Json,
    rng: Random,
) -> Floats:
    """How far the customer moves, so as to stay under the cutter."""
    if "'move-tool'" in repr(reference):
        # Coordinates follow the chair wherever it goes.
        return np.array([rng.randint(-most, most) / 10 for most in (2, 2, 3)], dtype=np.float64)
    chain = Chain(original.machine.world)
    shifted = [tuple(map(change.angle, range(len(pose)), pose)) for pose in poses]
    before, after = change.reflect(chain.points(poses)[:, TIP]), chain.points(shifted)[:, TIP]
    moved: Floats = (after - before).mean(axis=0).round(2)
    return moved


def _apply(document: Json, change: Change, moved: Floats, hair: Hair) -> Json:
    world = salon.with_hair(document["world"], change.hair(hair))
    customer = world.get("customer", {})
    facing = customer.get("facingDeg", 0)
    world |= {
        "joints": change.new_joints(),
        "head": world["head"] | {"center": change.point(world["head"]["center"], moved)},
        "hair": world["hair"] | {"origin": change.point(world["hair"]["origin"], moved)},
        "customer": customer | {"facingDeg": -facing % 360 if change.is_mirrored else facing},
    }
    programs = {key: change.program(document[key], moved) for key in ("reference", "starter")}
    return {"world": world, **programs}


def _cut(candidate: Json, original: Challenge) -> Hair:
    try:
        challenge = salon.rehearsal(candidate["world"], original.blocks)
    except BadChallenge:
        return Hair()
    return salon.cut_by(challenge, candidate["reference"]) or Hair()


def _groomed(world: Json, new_cut: Hair, old_cut: Hair) -> Json:
    """Without the slivers and floating hair that the new route would leave behind."""
    hair, scalp = salon.as_hair(world["hair"]["initial"]), salon.scalp_of(world)
    left, meant = hair - new_cut, hair - old_cut
    # Only what the change made untidy goes: the original may have loose hair on purpose.
    loose = meant - salon.rooted(salon.tidied(meant), scalp)
    if world["hair"]["compare"] == "standing":
        left &= meant
    return salon.with_hair(world, salon.rooted(salon.tidied(left), scalp) | loose | new_cut)
