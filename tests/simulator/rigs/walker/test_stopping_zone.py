import pytest

import simulator
from simulator.rigs.walker.authoring import turn
from simulator.rigs.walker.linkage import PRESETS


def beach(**goal):
    document = simulator.blank_document("walker")
    world = {"linkage": PRESETS["jansen"].to_json(), "goal": {"kind": "walk", "flag": 240, **goal}}
    return document | {"world": world}


def walk(document, *angles):
    return simulator.replay(simulator.load_challenge(document), {"nodes": [*map(turn, angles)]})


@pytest.mark.parametrize(
    ("angles", "remark"),
    [
        ((360, 270), "short"),
        ((360, 310), "perfect"),
        ((360, 360, 30), "perfect"),
        ((360, 360, 60), "overshot"),
    ],
)
def test_only_the_zone_passes(angles, remark):
    run = walk(beach(stopWithin=20), *angles)
    assert [each["code"] for each in run.feedback()] == [remark]
    completion = run.to_json()["completion"]
    assert completion == 100 if remark == "perfect" else 70 < completion < 80


def test_walking_on_loses_what_was_earned_only_where_there_is_a_zone():
    assert walk(beach(stopWithin=20), *[360] * 4).to_json()["completion"] == 0
    assert walk(beach(), *[360] * 4).to_json()["completion"] == 100


def test_a_walk_without_a_zone_does_not_mention_one():
    plain, zoned = (simulator.load_challenge(each) for each in (beach(), beach(stopWithin=20)))
    assert plain.to_public()["world"]["goal"].keys() == {"kind", "flag", "driftwood", "reach"}
    assert zoned.to_public()["world"]["goal"]["stopWithin"] == 20
    assert (
        simulator.draw(zoned, None).count("<path") == simulator.draw(plain, None).count("<path") + 1
    )


def test_the_beast_cannot_start_in_the_zone():
    with pytest.raises(simulator.BadChallenge, match="must start outside the stopping zone"):
        simulator.load_challenge(beach(stopWithin=240))


@pytest.mark.parametrize(("turns", "flag"), [(1, 122), (2, 240), (3, 367)])
def test_a_reference_that_misses_the_zone_moves_it(turns, flag):
    document = simulator.with_reference(beach(stopWithin=20), {"nodes": [turn()] * turns})
    assert document["world"]["goal"]["flag"] == flag
