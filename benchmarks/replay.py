"""Times replay against its targets: `python -m benchmarks.replay`."""

import json
import statistics
import sys
import time
import timeit
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from benchmarks import programs
from benchmarks.programs import Nodes
from simulator import Challenge, check_program, load_challenge, record, replay

VECTORS = Path(__file__).parent.parent / "tests/simulator/vectors"
WORST_MS = 500
ONE_TOOL_MOVE_MS = 20
# A name, its time and its target.
Row = tuple[str, float, float]


def load(name: str, **world: Any) -> Challenge:
    document = json.loads((VECTORS / f"{name}.challenge.json").read_text())
    document["blocks"] += ["turn-joint", "move-tool"]
    document["world"] |= world
    return load_challenge(document)


def median_ms(work: Callable[[], object], runs: int = 5) -> float:
    times = timeit.repeat(work, timer=time.thread_time, number=1, repeat=runs)
    return 1000 * statistics.median(times)


def replay_ms(
    challenge: Challenge, nodes: Nodes, outcome: str = "completed", runs: int = 5
) -> float:
    if (found := replay(challenge, {"nodes": nodes}).to_json()["outcome"]) != outcome:
        raise SystemExit(f"A benchmark program was {found}, and should be {outcome}.")
    return median_ms(lambda: replay(challenge, {"nodes": nodes}).to_json(), runs)


def everyday() -> Iterator[Row]:
    tall, fine = load("tall-arm"), load("fine-hair")
    for world, count, target in ((tall, 5, 0.6), (tall, 20, 0.8), (tall, 500, 12), (fine, 20, 1.5)):
        seeds = range(1 if count == 500 else 15)
        times = [replay_ms(world, programs.clear_moves(world, count, n), runs=9) for n in seeds]
        yield f"{world.slug}, {count} moves", statistics.median(times), target


def worst() -> Iterator[Row]:
    fine, solid = load("fine-hair"), load("fine-hair", selfCollision=True)
    ball = load("fine-hair", head={"center": [1.6, 1.7, 0], "radii": [0.68] * 3, "clearance": 0.02})
    distinct = programs.distinct_grazes(fine)
    for name, world, nodes in (
        ("Grazes, 500 distinct", fine, programs.grazes(fine)),
        ("Parked elbow", fine, programs.parked_elbow(fine)),
        ("Sliding", ball, programs.sliding(ball)),
        ("Grazes, all distinct", fine, distinct),
        ("The same, with `selfCollision`", solid, distinct),
        ("Grazing the column", solid, programs.past_the_column(solid)),
    ):
        yield name, replay_ms(world, nodes), WORST_MS
    recorded = median_ms(lambda: record(solid, {"nodes": distinct}))
    yield "All distinct, `selfCollision`, recorded with feedback", recorded, WORST_MS


def tool_moves() -> Iterator[Row]:
    solid = load("fine-hair", selfCollision=True)
    tour, stuck = programs.points_in_the_hair(solid, 50), programs.points_with_no_route(50)
    yield "50 `move-tool`s round the head", replay_ms(solid, tour), WORST_MS
    yield "50 with no clear route", replay_ms(solid, stuck, "refused"), WORST_MS
    yield (
        "Checking 50 on Submit",
        median_ms(lambda: check_program(solid, {"nodes": tour})),
        WORST_MS,
    )
    singles = [median_ms(replaying(solid, node), 3) for node in [*tour, *stuck[:2]]]
    yield "One `move-tool`, the slowest of 52", max(singles), ONE_TOOL_MOVE_MS
    for name, point in (("too far away", (3, 4, 2)), ("behind the arm", (-1.5, 0.5, 0))):
        took_ms = replay_ms(solid, [programs.tool_to(*point)], "invalid")
        yield f"One out of reach, {name}", took_ms, ONE_TOOL_MOVE_MS


def replaying(challenge: Challenge, node: dict[str, Any]) -> Callable[[], object]:
    return lambda: replay(challenge, {"nodes": [node]}).to_json()


def report(rows: Iterable[Row], decimals: int) -> bool:
    """Whether a target was missed."""
    missed = False
    for name, ms, target in rows:
        missed |= ms > target
        print(f"| {name} | {ms:.{decimals}f} ms | {target} ms |{' MISSED' if ms > target else ''}")
    return missed


if __name__ == "__main__":
    sys.exit(report(chain(everyday(), worst(), tool_moves()), 2))
