"""Run against every rig. Each has rigs/<name>/sample.py with CHALLENGE, COMPLETED and REFUSED."""

import copy
import importlib
import pickle
import random
from xml.etree import ElementTree

import pytest

from simulator import BadChallenge, draw, load_challenge, record, replay, rig_names
from tests.simulator.support import Viewer, assert_storable

ODD = [None, True, "45", "\0", "\ud800", float("nan"), 1e999, 10**5000, -1, 0, 5e-324, [], {}, [[]]]


@pytest.fixture(params=rig_names())
def sample(request):
    return importlib.import_module(f"tests.simulator.rigs.{request.param}.sample")


def damaged(value, rng):
    if not isinstance(value, (dict, list)) or not value or rng.random() < 0.1:
        return rng.choice(ODD)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed = copy.copy(value)
    changed[key] = damaged(value[key], rng)
    return changed


@pytest.mark.parametrize("outcome", ["completed", "refused"])
def test_running_stepping_testing_and_restoring_agree(sample, outcome):
    loaded, played = load_challenge(sample.CHALLENGE), getattr(sample, outcome.upper())
    result = replay(loaded, played).to_json()
    assert result["outcome"] == outcome
    assert pickle.loads(pickle.dumps(record(loaded, played))).result == result
    assert ElementTree.fromstring(draw(loaded, result)).tag.endswith("svg")
    ran, stepped, tested, restored = viewers = [Viewer(loaded, played) for _ in range(4)]
    ran.send("run")
    ran.wait()
    tested.send("test")
    restored.send("restore", atMs=ran.state["durationMs"] / 2)
    restored.send("resume")
    restored.wait()
    for done in range(result["metrics"]["executedCommandCount"] + (outcome == "refused")):
        assert stepped.frames[-1]["executedCommandCount"] == done
        stepped.send("step")
        stepped.wait()
    for viewer in viewers:
        assert viewer.state["result"] == result
        assert viewer.events == ran.events
        assert viewer.frames[-1]["pose"] == ran.frames[-1]["pose"]
        assert viewer.frames[-1]["completion"] == result["completion"]
        assert_storable(viewer.frames)


def test_a_damaged_program_gives_a_storable_result(sample):
    loaded, rng = load_challenge(sample.CHALLENGE), random.Random(1)
    for _ in range(500):
        assert_storable(replay(loaded, damaged(sample.COMPLETED, rng)).to_json())


def test_a_damaged_challenge_is_refused_or_works(sample):
    rng = random.Random(2)
    for _ in range(800):
        try:
            loaded = load_challenge(damaged(sample.CHALLENGE, rng))
            shown = [loaded.to_public(), replay(loaded, sample.COMPLETED).to_json()]
        except BadChallenge as bad:
            shown = bad.problems
        assert shown
        assert_storable(shown)
