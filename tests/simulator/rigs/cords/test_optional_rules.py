"""The cost of an empty grip, and short-sighted sensors."""

import pytest

from simulator import BadChallenge, load_challenge, record, replay
from simulator.rigs.cords.rooms import BLOCKS, grip, in_full, move_to, release, thing
from tests.simulator.rigs.cords.sample import CHALLENGE, COMPLETED, room
from tests.simulator.support import Viewer, program

TIDY = COMPLETED["nodes"]


def ruled(**rules):
    blocks = [*BLOCKS, "sensors", "print"]
    return load_challenge(CHALLENGE | {"blocks": blocks, "world": CHALLENGE["world"] | rules})


def test_a_room_without_them_neither_names_them_nor_charges():
    assert not {"emptyGripCost", "sensorRange"} & set(in_full(CHALLENGE["world"]))
    result = replay(ruled(), program(grip(), *TIDY)).to_json()
    assert result["completion"] == 100
    assert "emptyGrips" not in result


@pytest.mark.parametrize(
    ("nodes", "count", "completion"),
    [
        (TIDY, 0, 100),
        ([release(), *TIDY], 0, 100),
        ([grip(), *TIDY], 1, 70),
        ([*TIDY[:2], grip(), grip(), *TIDY[2:]], 2, 40),
        ([*[grip()] * 4, *TIDY], 4, 0),
    ],
)
def test_each_grip_that_picks_nothing_up_costs_completion(nodes, count, completion):
    result = replay(ruled(emptyGripCost=30), program(*nodes)).to_json()
    assert (result["emptyGrips"], result["completion"]) == (count, completion)


def test_a_refused_grip_is_not_charged():
    heavy = room(things=[thing("weight", (2, 1.5), (1, 1), 100)], emptyGripCost=30)
    result = replay(load_challenge(heavy), program(move_to(2, 1.5, 0.5), grip())).to_json()
    assert (result["outcome"], result["emptyGrips"]) == ("refused", 0)


def test_the_student_is_told_what_it_cost_as_it_happens_and_afterwards():
    challenge = ruled(emptyGripCost=30)
    wasteful = program(grip(), *TIDY, move_to(2, 1, 1.2), grip())
    recording = record(challenge, wasteful)
    assert [(each.event["kind"], each.completion) for each in recording.events] == [
        ("empty-grip", 0),
        ("grip", 0),
        ("release", 70),
        ("empty-grip", 40),
    ]
    first = recording.feedback[0]
    assert first["sourceBlockId"] == "b1"
    assert "nothing up: 2. Here each one costs 30 points" in first["message"]
    viewer = Viewer(challenge, wasteful)
    viewer.send("run")
    viewer.wait()
    assert viewer.log.count("grip · empty · costs 30 points") == 2


@pytest.mark.parametrize(
    ("knot", "seen"),
    [
        ((3, 2.5, 1.21), "0 "),
        ((3, 2.5, 1.2), "0.7 "),
        ((1, 1, 0.71), "0 "),
        ((1, 1, 0.7), "0.2 teddy"),
    ],
)
def test_what_is_beyond_the_sensors_range_looks_like_bare_floor(knot, seen):
    look = {"python": f"move_to{knot}\nprint(height_below(), thing_below())"}
    assert replay(ruled(sensorRange=0.5), look).to_json()["printed"] == [seen]


@pytest.mark.parametrize(
    "rule",
    [{"emptyGripCost": -1}, {"emptyGripCost": 101}, {"emptyGripCost": "5"}, {"sensorRange": 0}],
)
def test_a_bad_number_is_named(rule):
    with pytest.raises(BadChallenge, match=next(iter(rule))):
        ruled(**rule)
