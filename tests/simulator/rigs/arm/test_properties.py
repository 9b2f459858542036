"""Seeded programs, checked against dense sampling that shares no code with the engine."""

import random

import numpy as np
import pytest

from simulator import replay
from tests.simulator.support import Viewer, challenge, document, move, program

WORLD = document()["world"]


def turned(vectors, axis, radians):
    i, j = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    out = vectors.copy()
    out[:, i] = vectors[:, i] * np.cos(radians) - vectors[:, j] * np.sin(radians)
    out[:, j] = vectors[:, i] * np.sin(radians) + vectors[:, j] * np.cos(radians)
    return out


def least_distance(poses):
    arm, head = WORLD["arm"], WORLD["head"]
    start, least = np.array([0, arm["shoulderHeight"], 0]) - head["center"], []
    for joints, link in enumerate(["upperArm", "forearm", "tool"], 3):
        way = np.tile([arm[link], 0.0, 0.0], (len(poses), 1))
        for index in reversed(range(joints)):
            way = turned(way, WORLD["joints"][index]["axis"], np.radians(poses[:, index]))
        shaft = start + way * np.linspace(0, 1, 40)[:, None, None]
        start = start + way
        end = "toolRadius" if link == "tool" else "jointRadius"
        for points, radius in ((shaft, "linkRadius"), (start, end)):
            grown = np.add(head["radii"], arm[radius] + head["clearance"])
            least.append(np.linalg.norm(points / grown, axis=-1).min())
    return min(least)


@pytest.mark.parametrize("seed", range(40))
def test_no_run_touches_the_head_and_splitting_moves_changes_no_cut(seed):
    rng, pose, whole, split = random.Random(seed), challenge().initial_pose, [], []
    for joint in rng.choices(WORLD["joints"], k=8):
        name, angle = joint["id"], rng.uniform(joint["minDeg"], joint["maxDeg"])
        whole.append(move(name, angle))
        split += [move(name, rng.uniform(pose[name], angle)), whole[-1]]
        pose[name] = angle
    viewer = Viewer(challenge(), program(*whole))
    viewer.send("test")
    result = viewer.state["result"]
    keys = np.array([list(frame["pose"].values())[:5] for frame in viewer.frames])
    assert least_distance(np.linspace(keys[:-1], keys[1:], 300).reshape(-1, 5)) > 1
    if result["outcome"] == "refused":
        assert least_distance(keys[-1:]) < 1.001
    assert replay(challenge(), program(*split)).to_json()["cut"] == result["cut"]
    assert sorted(v for event in viewer.events for v in event["data"]["voxels"]) == result["cut"]


def test_a_late_refusal_names_its_own_block():
    wiggles = [move("wrist", 35 + n / 100) for n in range(1, 131)]
    result = replay(challenge(), program(*wiggles, move("baseYaw", 60))).to_json()
    assert result["refusal"]["sourceBlockId"] == "b131"
