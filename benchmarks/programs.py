"""The arm programs that are timed, from everyday ones to the worst that are legal."""

import math
import random
from collections.abc import Callable
from typing import Any

from simulator import Challenge, replay

Nodes = list[dict[str, Any]]


def move(joint: str, angle: float) -> dict[str, Any]:
    return {"type": "set-joint-angle", "jointId": joint, "angleDeg": angle}


def completes(challenge: Challenge, nodes: Nodes) -> bool:
    return replay(challenge, {"nodes": nodes}).to_json()["outcome"] == "completed"


def clear_moves(challenge: Challenge, count: int, seed: int) -> Nodes:
    rng = random.Random(seed)
    nodes: Nodes = []
    while len(nodes) < count:
        joint = rng.choice(challenge.machine.world.joints)
        longer = [*nodes, move(joint.id, rng.uniform(joint.min_deg, joint.max_deg))]
        if completes(challenge, longer):
            nodes = longer
    return nodes


def turn(joint: str, by: float) -> dict[str, Any]:
    return {"type": "turn-joint", "jointId": joint, "byDeg": by}


def tool_to(x: float, y: float, z: float) -> dict[str, Any]:
    return {"type": "move-tool", "x": x, "y": y, "z": z}


def repeat(count: int, body: Nodes) -> dict[str, Any]:
    return {"type": "repeat", "count": count, "body": body}


def closest(
    challenge: Challenge, nodes_at: Callable[[float], Nodes], clear: float, refused: float
) -> float:
    """The last angle at which a program completes: some part then misses by about 1e-6."""
    if not completes(challenge, nodes_at(clear)) or completes(challenge, nodes_at(refused)):
        raise SystemExit("A benchmark's angles do not straddle a contact.")
    for _ in range(40):
        middle = (clear + refused) / 2
        clear, refused = (
            (middle, refused) if completes(challenge, nodes_at(middle)) else (clear, middle)
        )
    return clear


def swings(joint: str, by: float) -> dict[str, Any]:
    """1,980 moves there and back, of which no two are the same."""
    return repeat(18, [repeat(11, [repeat(5, [turn(joint, by), turn(joint, -by - 1e-4)])])])


def _over_the_crown(challenge: Challenge) -> Nodes:
    pose = [move("elbow", -74), move("wrist", -60), move("shoulderRoll", -1)]
    angle = closest(challenge, lambda a: [move("shoulder", a), *pose, move("baseYaw", 60)], 65, 64)
    return [move("shoulder", angle + 2e-5), *pose]


def grazes(challenge: Challenge) -> Nodes:
    """About 500 distinct sweeps through the hair, each just missing the head, made four times."""
    sweeps = [move("baseYaw", (60 - n / 100) * (-1) ** n) for n in range(495)]
    return [*_over_the_crown(challenge), repeat(4, sweeps)]


def distinct_grazes(challenge: Challenge) -> Nodes:
    return [*_over_the_crown(challenge), swings("baseYaw", 104)]


def parked_elbow(challenge: Challenge) -> Nodes:
    """The wrist swings while the upper arm and elbow rest just off the head."""
    pose = [move("elbow", 10), move("baseYaw", 0)]
    angle = closest(challenge, lambda a: [*pose, move("shoulder", a)], 45, -20)
    return [*pose, move("shoulder", angle), move("wrist", -20), swings("wrist", 119)]


def sliding(challenge: Challenge) -> Nodes:
    """For a round head on the roll's axis: the upper arm rolls round it, always just off it."""
    pose = [move("shoulder", 80), move("elbow", 10), move("baseYaw", 0), move("shoulderRoll", -44)]

    def lowered(angle: float) -> Nodes:
        return [*pose, move("shoulder", angle)]

    angle = closest(challenge, lambda a: [*lowered(a), move("shoulderRoll", 45)], 80, -20)
    return [*lowered(angle + 2e-5), swings("shoulderRoll", 88)]


def past_the_column(challenge: Challenge) -> Nodes:
    """With selfCollision: the tip rolls past the column, and just misses it each time."""
    pose = [move("baseYaw", -60), move("wrist", -60), move("elbow", -125)]

    def lowered(angle: float) -> Nodes:
        return [*pose, move("shoulderRoll", -40), move("shoulder", angle)]

    angle = closest(challenge, lambda a: [*lowered(a), move("shoulderRoll", 10)], 45, 15)
    return [*lowered(angle + 6e-5), swings("shoulderRoll", 50)]


def points_in_the_hair(challenge: Challenge, count: int) -> Nodes:
    """A clear tour of random places in the hair, so that many legs must go round the head."""
    rng, hair = random.Random(1), challenge.machine.world.hair
    # Hair right on the scalp is too close to the head for the tip.
    centres = [
        [at + hair.voxel_size * n for at, n in zip(hair.origin, voxel, strict=True)]
        for voxel in hair.initial
    ]
    head = challenge.machine.world.head
    points = [
        point
        for point in centres
        if point[1] > head.center[1] + 0.5
        and math.hypot(
            *((at - c) / (r + 0.2) for at, c, r in zip(point, head.center, head.radii, strict=True))
        )
        > 1
    ]
    nodes = [tool_to(*rng.choice(points)) for _ in range(count)]
    while refused := replay(challenge, {"nodes": nodes}).sweep.refused:
        nodes[refused.command] = tool_to(*rng.choice(points))
    return nodes


def points_with_no_route(count: int) -> Nodes:
    """Behind the head and back. All are planned, although the run is refused early."""
    return [tool_to(2.4, 0.9 + n / 500, 0.2) if n % 2 else tool_to(0.7, 1, 0) for n in range(count)]
