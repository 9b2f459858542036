"""Run against every rig. Each has rigs/<name>/sample.py with CHALLENGE, COMPLETED and REFUSED."""

import copy
import importlib
import pickle
import random
from xml.etree import ElementTree

import pytest

from simulator import (
    BadChallenge,
    blank_document,
    check_challenge,
    draw,
    load_challenge,
    make_variant,
    record,
    replay,
    rig_names,
    surprise,
    with_reference,
)
from simulator.authoring.making import surprise_rigs, world_presets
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


@pytest.fixture
def authored(sample):
    starter = {"nodes": [{"type": "wait", "durationMs": 100}]}
    blocks = [*sample.CHALLENGE["blocks"], "wait"]
    words = {"brief": "Do it.", "hints": ["Try."], "starter": starter, "blocks": blocks}
    return with_reference(sample.CHALLENGE | words, getattr(sample, "REFERENCE", sample.COMPLETED))


@pytest.mark.parametrize("rig", rig_names())
def test_a_blank_document_loads_and_lacks_only_what_its_author_writes(rig):
    blank = blank_document(rig)
    assert_storable([blank, world_presets(blank)])
    codes = [failure["code"] for failure in check_challenge(blank)]
    assert codes == ["no-brief", "no-hints", "no-reference", "no-starter"]


def test_a_reference_scores_100_on_the_target_made_from_it(sample, authored):
    assert check_challenge(authored) == []
    result = replay(load_challenge(authored), authored["reference"]).to_json()
    assert result["score"]["final"] == pytest.approx(100)
    with pytest.raises(BadChallenge, match="does not finish"):
        with_reference(authored, sample.REFUSED)


def test_a_variant_follows_its_seed_and_needs_another_answer(authored):
    before = copy.deepcopy(authored)
    variant = make_variant(authored, 1)
    assert authored == before
    assert variant == make_variant(authored, 1) != make_variant(authored, 2)
    assert check_challenge(variant) == []
    assert replay(load_challenge(variant), authored["reference"]).to_json()["stars"] < 2


def test_a_surprise_follows_its_seed_and_hides_it(sample):
    seed, rig = 918273645546, sample.CHALLENGE["rig"]
    if rig not in surprise_rigs():
        with pytest.raises(BadChallenge, match="no surprise"):
            surprise(seed, rig)
        return
    document = surprise(seed, rig)
    assert document == surprise(seed, rig) != surprise(seed + 1, rig)
    assert check_challenge(document) == []
    assert str(seed) not in repr(document)


def test_authoring_refuses_a_damaged_document_or_works(authored):
    rng = random.Random(3)
    for _ in range(100):
        document = damaged(authored, rng)
        assert_storable(check_challenge(document))
        if isinstance(document, dict):
            try:
                assert with_reference(document, authored["reference"])["scoring"]["referenceTimeMs"]
            except BadChallenge as bad:
                assert_storable(bad.problems)


def test_students_never_get_the_teachers_note(authored):
    note = {"aim": "SECRET", "mistakes": "SECRET", "question": "SECRET"}
    loaded = load_challenge(authored | {"teacherNote": note})
    assert loaded.teacher_note.aim == "SECRET"
    assert "SECRET" not in repr(loaded.to_public())
