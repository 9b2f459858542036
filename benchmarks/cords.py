"""Times the gripper's worst legal programs: `python -m benchmarks.cords`."""

import sys
from collections.abc import Iterator

import numpy as np

from benchmarks.programs import Nodes
from benchmarks.replay import WORST_MS, Row, median_ms, replay_ms, report
from simulator import Challenge, blank_document, load_challenge, record
from simulator.rigs.cords.rooms import grip, make_world, move_by, move_to, piece, release, thing
from simulator.rigs.cords.tension import Room, shown_split

MASS_KG = 10


def crowded(limit: float = 5000) -> Challenge:
    """As much furniture and as many things as a room may hold."""
    spots = [0.35 + 0.3 * place for place in range(12)]
    furniture = [piece("shelf", (x, 2.8), 0.25, 0.3, 1) for x in spots]
    things = [thing("duck", (x, 0.5), (x, 1)) for x in spots]
    gripper = {"start": [2, 1.5, 1], "massKg": MASS_KG}
    world = make_world(furniture, things, limitN=limit, gripper=gripper)
    return load_challenge(blank_document("cords") | {"world": world})


def repeated(first: Nodes, body: Nodes) -> Nodes:
    """About 2,000 commands."""
    inner = {"type": "repeat", "count": 19, "body": body * (5 // len(body))}
    times = 1990 // (19 * len(body) * (5 // len(body)))
    passes = [
        {"type": "repeat", "count": n, "body": [inner]} for n in (times // 2, times - times // 2)
    ]
    return [*first, *passes]


def worst() -> Iterator[Row]:
    # Along this line the highest tension lies between the ends, so every move has to be split.
    start, step = np.array([0.2, 0.2, 2.4]), np.array([1.6, 1.2, 0])
    line = start + np.linspace(0, 1, 100_001)[:, None] * step
    highest = shown_split(line, MASS_KG, Room()).max(axis=1)
    peak = float(highest.max())
    if peak in (highest[0], highest[-1]):
        raise SystemExit("The benchmark's line should peak between its ends.")
    there_and_back = [move_by(*step.tolist()), move_by(*(-step).tolist())]
    grazes = repeated([move_to(0.2, 0.2, 1), move_to(*start.tolist())], there_and_back)
    juggling = repeated([move_to(0.35, 0.5, 0.5)], [grip(), release()])
    crossings = repeated([move_to(0.2, 0.2, 2)], [move_by(3.6, 2.6, 0), move_by(-3.6, -2.6, 0)])
    for name, challenge, nodes in (
        ("Moves that miss the limit by 2e-7", crowded(peak * (1 + 2e-7)), grazes),
        ("Grips and releases", crowded(), juggling),
        ("Crossings of the room", crowded(), crossings),
    ):
        yield name, replay_ms(challenge, nodes), WORST_MS
        yield "The same, recorded with feedback", recorded_ms(challenge, nodes), WORST_MS


def recorded_ms(challenge: Challenge, nodes: Nodes) -> float:
    return median_ms(lambda: record(challenge, {"nodes": nodes}))


if __name__ == "__main__":
    sys.exit(report(worst(), 0))
