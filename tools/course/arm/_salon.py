"""The arm, the head and the hairdressing that the arm's recipes share."""

from collections.abc import Sequence
from typing import Literal

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import Hair, Scalp, Voxel
from tools.course.recipe import Json, rehearse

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


def turn(joint_id: str, angle_deg: float) -> Json:
    return {"type": "set-joint-angle", "jointId": joint_id, "angleDeg": angle_deg}


def cut_by(nodes: Sequence[Json], hair: Hair, scalp: Scalp = SCALP) -> Hair:
    """The part of `hair` that a program cuts off."""
    uncut = plain_world(hair, hair, scalp, "standing")
    return frozenset((i, j, k) for i, j, k in rehearse("arm", uncut, BLOCKS, nodes)["cut"])


def make_world(
    hair: Hair,
    reference: Sequence[Json],
    customer: Customer,
    compare: Literal["standing", "cut"] = "cut",
    scalp: Scalp = SCALP,
) -> Json:
    """A world whose target is what the reference leaves, so that it can be reached."""
    target = hair - cut_by(reference, hair, scalp)
    return {"customer": customer.model_dump(), **plain_world(hair, target, scalp, compare)}


def mirrored(hair: Hair) -> Hair:
    """Left and right swapped, for a customer who faces toward or away from the robot."""
    return frozenset((i, j, -k) for i, j, k in hair)


def neighbours(voxel: Voxel) -> set[Voxel]:
    i, j, k = voxel
    return {near for d in (-1, 1) for near in ((i + d, j, k), (i, j + d, k), (i, j, k + d))}


def attached(hair: Hair, roots: Hair) -> Hair:
    """The part of `hair` that is joined to `roots`, face to face. The rest would float."""
    reached = set(hair & roots)
    edge = set(reached)
    while edge:
        edge = {near for voxel in edge for near in neighbours(voxel) if near in hair} - reached
        reached |= edge
    return frozenset(reached)


def never_floating(
    hair: Hair, roots: Hair, programs: Sequence[Sequence[Json]], scalp: Scalp = SCALP
) -> Hair:
    """Without the hair that would hang in the air before or after any block of these programs."""
    cuts = [
        cut_by(nodes[: end + 1], hair, scalp) for nodes in programs for end in range(len(nodes))
    ]
    while floating := {
        voxel for cut in [Hair(), *cuts] for voxel in hair - cut - attached(hair - cut, roots)
    }:
        hair -= floating
    return hair


def tidied(hair: Hair) -> Hair:
    """Without the voxels that stick out alone, held by one or two faces."""
    while stray := {voxel for voxel in hair if len(neighbours(voxel) & hair) < 3}:
        hair -= stray
    return hair


def plain_world(initial: Hair, target: Hair, scalp: Scalp, compare: str) -> Json:
    return {
        "joints": [dict(zip(_JOINT_KEYS, joint, strict=True)) for joint in _JOINTS],
        "arm": ARM,
        "head": {"center": list(scalp.center), "radii": list(scalp.radii), "clearance": 0.02},
        "hair": {
            "origin": list(scalp.origin),
            "voxelSize": scalp.voxel_size,
            "compare": compare,
            "initial": [list(voxel) for voxel in sorted(initial)],
            "target": [list(voxel) for voxel in sorted(target)],
        },
    }
