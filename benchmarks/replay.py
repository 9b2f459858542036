"""Times replay against its targets: `python -m benchmarks.replay`."""

import json
import random
import statistics
import sys
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

from simulator import Challenge, load_challenge, record, replay

VECTORS = Path(__file__).parent.parent / "tests/simulator/vectors"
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


def grazes(challenge: Challenge) -> Nodes:
    """About 500 distinct sweeps through the hair, each just missing the head, made four times."""
    pose = [move("elbow", -74), move("wrist", -60), move("shoulderRoll", -1)]
    low, high = 64.0, 65.0
    for _ in range(30):
        middle = (low + high) / 2
        clear = completes(challenge, [move("shoulder", middle), *pose, move("baseYaw", 60)])
        low, high = (low, middle) if clear else (middle, high)
    sweeps = [move("baseYaw", (60 - n / 100) * (-1) ** n) for n in range(495)]
    return [move("shoulder", high + 2e-5), *pose, {"type": "repeat", "count": 4, "body": sweeps}]


def median_ms(work: Callable[[], object]) -> float:
    return 1000 * statistics.median(timeit.repeat(work, timer=time.thread_time, number=1, repeat=9))


def replay_ms(challenge: Challenge, nodes: Nodes) -> float:
    if not completes(challenge, nodes):
        raise SystemExit("A benchmark program did not complete.")
    return median_ms(lambda: replay(challenge, {"nodes": nodes}).to_json())


def main() -> int:
    tall, fine = (
        load_challenge(json.loads((VECTORS / f"{name}.challenge.json").read_text()))
        for name in ("tall-arm", "fine-hair")
    )
    rows = []
    for world, count, target in ((tall, 5, 0.6), (tall, 20, 0.8), (tall, 500, 12), (fine, 20, 1.5)):
        seeds = range(1 if count == 500 else 15)
        times = [replay_ms(world, clear_moves(world, count, seed)) for seed in seeds]
        rows.append((f"{world.slug}, {count} moves", statistics.median(times), target))
    worst = grazes(fine)
    rows.append(("fine-hair, grazes", replay_ms(fine, worst), 500))
    rows.append(("the same, recorded", median_ms(lambda: record(fine, {"nodes": worst})), 500))
    for name, ms, target in rows:
        print(f"| {name} | {ms:.2f} ms | {target} ms |{' MISSED' if ms > target else ''}")
    return any(ms > target for _, ms, target in rows)


if __name__ == "__main__":
    sys.exit(main())
