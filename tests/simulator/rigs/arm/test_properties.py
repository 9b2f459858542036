"""Seeded programs, checked against dense sampling that shares no code with the engine."""

import random

import numpy as np
import pytest
from scipy.spatial import cKDTree

from simulator import replay
from tests.simulator.rigs.arm.sampling import arm_points, between, head_distances, played
from tests.simulator.support import Viewer, challenge, document, move, program

WORLD = document()["world"]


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
    assert head_distances(WORLD, between(keys, 300)).min() > 1
    if result["outcome"] == "refused":
        assert head_distances(WORLD, keys[-1])[0] < 1.001
    assert replay(challenge(), program(*split)).to_json()["cut"] == result["cut"]
    assert sorted(v for event in viewer.events for v in event["data"]["voxels"]) == result["cut"]


def test_a_late_refusal_names_its_own_block():
    wiggles = [move("wrist", 35 + n / 100) for n in range(1, 131)]
    result = replay(challenge(), program(*wiggles, move("baseYaw", 60))).to_json()
    assert result["refusal"]["sourceBlockId"] == "b131"


def test_cuts_match_a_dense_sampling_of_the_tip():
    hair, rng, total = WORLD["hair"], random.Random(3), 0
    voxels = np.array(hair["initial"])
    centres = voxels * hair["voxelSize"] + hair["origin"]
    reach = WORLD["arm"]["toolRadius"] + hair["voxelSize"] / 2
    for _ in range(35):
        pose = {"shoulder": (60, 90), "elbow": (-110, -70), "wrist": (-90, 0)}
        pose |= {"shoulderRoll": (-20, 20), "baseYaw": (0, 60)}
        nodes = [move(joint, rng.uniform(*span)) for joint, span in pose.items()]
        result, keys = played(challenge(), program(*nodes))
        tips = arm_points(WORLD, between(keys, 1500))[3]
        nearest = cKDTree(tips).query(centres, p=np.inf)[0]
        # No stretch between two samples is longer than 4 mm.
        surely, perhaps = (set(map(tuple, voxels[nearest <= reach + more])) for more in (0, 0.002))
        assert surely <= set(map(tuple, result["cut"])) <= perhaps
        total += len(surely)
    assert total > 200
