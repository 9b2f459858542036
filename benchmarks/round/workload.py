"""The programs that are played."""

import json
import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import simulator
from benchmarks import programs
from benchmarks.replay import VECTORS

HAIRCUT = "neat-short-haircut"
SENSING = "pull-the-weeds"
SHIPPED = Path(__file__).parents[2] / "challenges/shipped"


@cache
def _document(slug: str) -> dict[str, Any]:
    return dict(json.loads(next(SHIPPED.rglob(f"{slug}.json")).read_text()))


@cache
def _challenge(slug: str) -> simulator.Challenge:
    return simulator.load_challenge(_document(slug))


def own_programs(slug: str, seed: str) -> Iterator[dict[str, Any]]:
    """The reference with every angle a little off, so that no two programs share a move."""
    chance = random.Random(seed)

    def nudge(node: dict[str, Any]) -> dict[str, Any]:
        if isinstance(node.get("angleDeg"), int | float):
            node["angleDeg"] *= chance.uniform(0.99, 1)
        return node

    while True:
        yield json.loads(json.dumps(_document(slug)["reference"]), object_hook=nudge)


def is_right(slug: str, standing: dict[str, Any], program: dict[str, Any]) -> bool:
    result = simulator.replay(_challenge(slug), program).to_json()
    return (standing["score"], standing["completion"]) == (result["score"], result["completion"])


def worst_case() -> tuple[dict[str, Any], dict[str, Any]]:
    """A challenge and a program: the slowest row of `benchmarks.replay`."""
    document = json.loads((VECTORS / "fine-hair.challenge.json").read_text())
    document["blocks"].append("turn-joint")
    document["world"]["selfCollision"] = True
    nodes = programs.distinct_grazes(simulator.load_challenge(document))
    return document, {"nodes": nodes}
