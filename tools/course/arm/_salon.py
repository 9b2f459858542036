"""What the arm's recipes add to the engine's salon: worlds that follow from a program."""

from collections.abc import Sequence
from typing import Literal

from simulator.rigs.arm.authoring.salon import (
    ARM,
    BLOCKS,
    SCALP,
    as_hair,
    attached,
    neighbours,
    plain_world,
    tidied,
)
from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import Hair, Scalp
from tools.course.recipe import Json, rehearse

__all__ = ["ARM", "BLOCKS", "SCALP", "attached", "neighbours", "plain_world", "tidied"]


def turn(joint_id: str, angle_deg: float) -> Json:
    return {"type": "set-joint-angle", "jointId": joint_id, "angleDeg": angle_deg}


def cut_by(nodes: Sequence[Json], hair: Hair, scalp: Scalp = SCALP) -> Hair:
    """The part of `hair` that a program cuts off."""
    uncut = plain_world(hair, hair, scalp, "standing")
    return as_hair(rehearse("arm", uncut, BLOCKS, nodes)["cut"])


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
