"""The standard arm and chair, and the hairdressing that all haircuts share."""

from collections.abc import Iterable, Sequence

import numpy as np

from simulator.authoring.hooks import Json
from simulator.challenge import Challenge, load_challenge
from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import Hair, Scalp, Voxel
from simulator.run import replay

BLOCKS = ("set-joint-angle", "wait", "repeat")
SCALP = Scalp(center=(1.6, 1.42, 0), radii=(0.68, 0.86, 0.68), origin=(1.6, 1.42, 0))
ARM = {
    "shoulderHeight": 1.7,
    "upperArm": 1.4,
    "forearm": 1.3,
    "tool": 0.55,
    "linkRadius": 0.075,
    "jointRadius": 0.18,
    "toolRadius": 0.12,
}
_JOINT_KEYS = ("id", "name", "axis", "minDeg", "maxDeg", "initialDeg", "speedDegPerSec")
_JOINTS = (
    ("baseYaw", "Base Yaw", "y", -60, 60, -45, 60),
    ("shoulderRoll", "Shoulder Roll", "x", -45, 45, 0, 45),
    ("shoulder", "Shoulder", "z", -20, 100, 45, 45),
    ("elbow", "Elbow", "z", -135, 10, -80, 60),
    ("wrist", "Wrist", "z", -100, 100, 35, 75),
)


def make_world(hair: Hair, customer: Customer | None = None) -> Json:
    """The standard salon, with nothing to cut yet."""
    seated = {"customer": (customer or Customer()).model_dump()}
    return seated | plain_world(hair, hair, SCALP, "cut")


def plain_world(initial: Hair, target: Hair, scalp: Scalp, compare: str) -> Json:
    return {
        "joints": [dict(zip(_JOINT_KEYS, joint, strict=True)) for joint in _JOINTS],
        "arm": dict(ARM),
        "head": {"center": list(scalp.center), "radii": list(scalp.radii), "clearance": 0.02},
        "hair": {
            "origin": list(scalp.origin),
            "voxelSize": scalp.voxel_size,
            "compare": compare,
            "initial": as_list(initial),
            "target": as_list(target),
        },
    }


def with_hair(world: Json, hair: Hair) -> Json:
    return world | {"hair": world["hair"] | {"initial": as_list(hair), "target": []}}


def scalp_of(world: Json) -> Scalp:
    head, hair = world["head"], world["hair"]
    return Scalp(
        center=tuple(head["center"]),
        radii=tuple(head["radii"]),
        origin=tuple(hair["origin"]),
        voxel_size=hair["voxelSize"],
        facing_deg=world.get("customer", {}).get("facingDeg", 0),
    )


def rehearsal(world: Json, blocks: Sequence[str]) -> Challenge:
    """Raises BadChallenge."""
    scoring = {"referenceProgramCost": 0, "referenceTimeMs": 0}
    names = {"format": 1, "slug": "rehearsal", "title": "Rehearsal", "rig": "arm"}
    return load_challenge(names | {"blocks": list(blocks), "scoring": scoring, "world": world})


def cut_by(challenge: Challenge, program: Json) -> Hair | None:
    """None unless the program runs to its end."""
    result: Json = dict(replay(challenge, program).to_json())
    return as_hair(result["cut"]) if result["outcome"] == "completed" else None


def as_hair(voxels: Iterable[Sequence[int]]) -> Hair:
    return frozenset((i, j, k) for i, j, k in voxels)


def as_list(hair: Hair) -> list[list[int]]:
    return [list(voxel) for voxel in sorted(hair)]


def neighbours(voxel: Voxel) -> set[Voxel]:
    i, j, k = voxel
    return {near for d in (-1, 1) for near in ((i + d, j, k), (i, j + d, k), (i, j, k + d))}


def rooted(hair: Hair, scalp: Scalp) -> Hair:
    """The part of `hair` that is joined to the head."""
    voxels = np.array(sorted(hair), dtype=np.int64).reshape(-1, 3)
    offsets = voxels * scalp.voxel_size + np.subtract(scalp.origin, scalp.center)
    near_skin = np.linalg.norm(offsets / np.add(scalp.radii, scalp.voxel_size), axis=1) < 1 + 1e-9
    return attached(hair, as_hair(voxels[near_skin].tolist()))


def attached(hair: Hair, roots: Hair) -> Hair:
    """The part of `hair` that is joined to `roots`, face to face. The rest would float."""
    edge, loose = set(hair & roots), set(hair - roots)
    while edge and loose:
        edge = {near for voxel in edge for near in neighbours(voxel)} & loose
        loose -= edge
    return hair - loose


def tidied(hair: Hair) -> Hair:
    """Without the voxels that stick out alone, held by one or two faces."""
    left, suspects = set(hair), set(hair)
    while stray := {voxel for voxel in suspects if len(neighbours(voxel) & left) < 3}:
        left -= stray
        suspects = {near for voxel in stray for near in neighbours(voxel)} & left
    return frozenset(left)
