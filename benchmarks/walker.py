"""Times the walker's worst legal programs: `python -m benchmarks.walker`."""

import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.programs import Nodes
from benchmarks.replay import WORST_MS, Row, median_ms, replay_ms, report
from simulator import blank_document, load_challenge, record
from simulator.rigs.walker.authoring import make_world, set_length, turn
from simulator.rigs.walker.commands import MAX_CHANGES
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage import PRESETS, Linkage, load_linkage
from simulator.rigs.walker.world import MAX_FREE_PINS


def largest_leg() -> Linkage:
    """Jansen's, with a chain of hinged pins hung from its foot until no more are allowed."""
    document = PRESETS["jansen"].to_json()
    for n in range(MAX_FREE_PINS - len(document["free"])):
        document["free"].append({"id": f"P{n}", "side": "left"})
        for end in (document["foot"], "AM"[n % 2]):
            document["bars"].append({"id": f"p{n}{end}", "pins": [end, f"P{n}"], "length": 90})
        document["foot"] = f"P{n}"
    return load_linkage(document)


def longest_crank(linkage: Linkage) -> float:
    """The one that only just turns, which is the dearest to prove."""
    low, high = 15.0, 17.0
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (
            (middle, high) if Leg(linkage.resized({"m": middle}), ()).gait else (low, middle)
        )
    return low


def grazes(crank: float) -> Nodes:
    """Every change, turn and command that a program may have."""
    steps = [{"type": "repeat", "count": 20, "body": [turn(3.65)] * 6}, *[turn(3)] * 4]
    return [
        node for n in range(MAX_CHANGES) for node in (set_length("m", crank - n * 1e-9), *steps)
    ]


def rows() -> Iterator[Row]:
    for name, linkage in (("Jansen's leg", PRESETS["jansen"]), ("8 free pins", largest_leg())):
        path = [[at.real, at.imag] for at in Leg(linkage, ()).trace(0, 360).tolist()]
        goal: dict[str, Any] = {"kind": "trace", "path": path}
        world = make_world(linkage, {"m": (8, 18)}, goal=goal)
        challenge = load_challenge(blank_document("walker") | {"world": world})
        nodes = grazes(longest_crank(linkage))
        yield (
            f"{name}, one change and a turn",
            replay_ms(challenge, [set_length("m", 12), turn()]),
            20,
        )
        yield f"{name}, 16 legs that all but jam", replay_ms(challenge, nodes), WORST_MS
        yield (
            "The same, recorded",
            median_ms(partial(record, challenge, {"nodes": nodes})),
            WORST_MS,
        )


if __name__ == "__main__":
    sys.exit(report(rows(), 1))
