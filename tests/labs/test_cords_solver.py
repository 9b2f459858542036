"""The lab's TypeScript solver against the engine's, both really run."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from simulator.rigs.cords.tension import Room, heatmap, solve

SCRIPT = Path(__file__).with_name("solve_cords.mjs")


def random_case(chance):
    room = Room(chance.uniform(1, 30), chance.uniform(1, 30), chance.uniform(1, 20))
    spill = chance.choice([0, 0, 0, 0.3])
    point = [size * chance.uniform(-spill, 1 + spill) for size in room]
    if chance.random() < 0.2:
        axis = chance.randrange(2)
        point[axis] = chance.choice([0, 0.05, room[axis] - 0.05, room[axis]])
    mass = 10 ** chance.uniform(-1, 2.7)
    # Near the peak, where the warnings part ways.
    peak = max(1, solve(point, mass, room, 1e12).tensions.max())
    return point, mass, room, peak * chance.uniform(0.7, 1.6)


@pytest.fixture(scope="module")
def answered():
    chance = random.Random(6)
    cases = [random_case(chance) for _ in range(400)]
    asked = [
        (
            dict(zip("xyz", point, strict=True)),
            {"width": width, "depth": depth, "ceiling": ceiling, "mass": mass, "limit": limit},
        )
        for point, mass, (width, depth, ceiling), limit in cases
    ]
    node = subprocess.run(["node", SCRIPT], input=json.dumps(asked), capture_output=True, text=True)
    assert node.returncode == 0, node.stderr
    return list(zip(cases, json.loads(node.stdout), strict=True))


def test_solutions_match_on_random_rooms(answered):
    seen = Counter()
    for case, answer in answered:
        expected = solve(*case)
        assert tuple(answer["warnings"]) == expected.warnings, case
        for name in ("lengths", "tensions", "leftover", "best", "shortfall"):
            value = getattr(expected, name)
            wanted = None if value is None else pytest.approx(value, rel=1e-7, abs=1e-7)
            assert answer[name] == wanted, (name, case)
        seen["outside" if expected.leftover else " ".join(expected.warnings)] += 1
    for kind in ("", "slack", "overload", "overload cannot-balance", "outside"):
        assert seen[kind] >= 5, seen


def test_heatmaps_match_cell_for_cell(answered):
    for (point, mass, room, limit), answer in answered:
        expected = heatmap(point[2], mass, room, limit)
        assert answer["heatmap"] == "".join(map(str, expected.flat)), (point, mass, room, limit)
    assert sum(len(set(answer["heatmap"])) == 3 for _, answer in answered) > 100
