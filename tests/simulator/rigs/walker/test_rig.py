import math
from random import Random

import numpy as np
import pytest

from simulator import BadChallenge, blank_document, load_challenge, record, replay
from simulator.rigs.walker.authoring import make_world, set_length, turn
from simulator.rigs.walker.linkage.mechanism import Mechanism
from simulator.rigs.walker.overlap import overlap
from tests.simulator.rigs.walker.designs import JANSEN, rebuilt
from tests.simulator.rigs.walker.sample import CHALLENGE

RANGES = {"m": (8, 18), "g": (28, 45), "f": (35, 48), "l": (0, 12)}
PER_TURN = 2 * math.pi * 19.4718
TRACE = load_challenge(CHALLENGE)


def challenge(linkage=JANSEN, ranges=RANGES, **more):
    return load_challenge(blank_document("walker") | {"world": make_world(linkage, ranges, **more)})


def beach(flag=500, logs=(), **more):
    driftwood = [{"at": at, "height": height} for at, height in logs]
    return challenge(goal={"kind": "walk", "flag": flag, "driftwood": driftwood}, **more)


def run(loaded, *nodes):
    return replay(loaded, {"nodes": list(nodes)}).to_json()


def test_a_jam_is_refused_at_the_last_safe_angle_and_names_its_pin():
    result = run(challenge(), set_length("m", 17), turn(100), turn(100))
    refusal = result["refusal"]
    assert (refusal["reason"], refusal["pin"], refusal["sourceBlockId"]) == ("jam", "E", "b3")
    assert 177.0811 < refusal["safeAngleDeg"] < 177.0821
    assert "Bars f and g are folded flat" in refusal["message"]
    assert result["metrics"]["executedCommandCount"] == 2
    assert result["metrics"]["estimatedDurationMs"] == pytest.approx(200 + 200 / 0.12)
    assert run(challenge(), set_length("m", 17), turn(177), turn(-177))["outcome"] == "completed"
    backward = run(challenge(), set_length("m", 17), turn(-360))["refusal"]
    assert -180 < backward["safeAngleDeg"] < -140


def test_a_length_is_refused_only_if_the_leg_does_not_fit_where_the_crank_stands():
    result = run(challenge(), turn(180), set_length("m", 17))
    assert (result["refusal"]["reason"], result["refusal"]["pin"]) == ("cannot-assemble", "F")
    assert result["lengths"]["m"] == 15
    assert run(challenge(), turn(90), set_length("m", 17))["outcome"] == "completed"


@pytest.mark.parametrize(
    ("nodes", "code"),
    [
        ([set_length("h", 60)], "unknown-bar"),
        ([set_length("m", 18.01)], "out-of-range"),
        ([set_length("m", "15")], "not-a-number"),
        ([turn(361)], "out-of-range"),
        ([turn(), turn(-360), turn(1)], "too-many-turns"),
        ([set_length("m", 15)] * 17, "too-many-changes"),
    ],
)
def test_a_bad_program_does_not_start(nodes, code):
    assert [error["code"] for error in run(challenge(maxTurns=2), *nodes)["errors"]] == [code]


@pytest.mark.parametrize(
    ("linkage", "ranges", "cause"),
    [
        (rebuilt(without="h"), {}, "crank alone"),
        (JANSEN.resized({"g": 29}), {}, "does not fit together at pin E"),
        (rebuilt(free="PQRS"), {}, "8 free pins at most"),
        (JANSEN, {"z": (1, 2)}, "z is no bar"),
        (JANSEN, {"m": (1, 2)}, "must include its length, 15"),
        (JANSEN, {"m": (0, 20)}, "cannot be shorter"),
    ],
)
def test_a_world_that_cannot_be_played_does_not_load(linkage, ranges, cause):
    with pytest.raises(BadChallenge, match=cause):
        challenge(linkage, ranges)


def test_overlap_is_intersection_over_union():
    square = np.array([0, 2, 2 + 2j, 2j])
    circle = np.exp(1j * np.radians(np.arange(360)))
    assert overlap(square, square[::-1]) == 100
    assert overlap(square, square + 1) == pytest.approx(100 / 3)
    assert overlap(square, square + 5) == overlap(square, square.real + 0j) == 0
    assert overlap(square, circle + 1 + 1j) == pytest.approx(25 * math.pi, abs=0.05)
    assert overlap(square, square[[0, 1, 3, 2]]) == pytest.approx(50)


def test_only_the_last_leg_that_moved_is_compared():
    assert run(TRACE, turn(77), set_length("m", 12), turn(-360))["completion"] == 100
    assert run(TRACE, set_length("m", 12), turn(), set_length("m", 9))["completion"] == 100
    assert run(TRACE, set_length("m", 12), turn(), set_length("m", 9), turn())["completion"] < 30
    assert run(TRACE, set_length("m", 12), turn(90), turn(-90), turn(90))["completion"] < 30


def test_the_beast_keeps_pace_with_its_feet():
    assert run(beach(), turn(), turn())["completion"] == pytest.approx(2 * PER_TURN / 5, abs=0.01)
    assert run(beach(), turn(-360))["completion"] == 0
    assert run(beach(100), turn())["completion"] == 100
    assert run(beach(), set_length("m", 17), turn(170))["distance"] == 0


def test_a_low_step_stops_at_driftwood_from_either_side_and_while_astride_it():
    logs = beach(logs=[(200, 30), (100, 22.5)])
    low = run(logs, turn(), turn())
    assert (low["refusal"]["reason"], low["refusal"]["driftwoodAt"]) == ("driftwood", 200)
    assert 129.999 < low["distance"] < 130
    high, lower = set_length("f", 43), set_length("f", 39.4)
    assert run(logs, high, *[turn()] * 4)["completion"] == 100
    assert run(logs, high, turn(), turn(), lower, turn(1))["refusal"]["safeAngleDeg"] == 720
    back = run(logs, high, *[turn()] * 3, lower, turn(10), turn(-360))
    assert 270 < back["distance"] < 270.001


@pytest.mark.parametrize(
    ("loaded", "nodes", "codes"),
    [
        (TRACE, [set_length("m", 12)], ["not-turned"]),
        (TRACE, [set_length("m", 12), turn(180)], ["open-path"]),
        (TRACE, [turn(), set_length("m", 12)], ["changed-late", "stride", "lift"]),
        (TRACE, [set_length("m", 12), turn()], ["perfect"]),
        (beach(), [turn()], ["short"]),
        (beach(), [turn(-90)], ["backward"]),
        (beach(), [set_length("m", 17), turn(90)], ["rocking"]),
        (beach(100), [turn()], ["perfect"]),
        (beach(100), [turn(), turn()], ["past"]),
    ],
)
def test_feedback(loaded, nodes, codes):
    assert [remark["code"] for remark in replay(loaded, {"nodes": nodes}).feedback()] == codes


@pytest.mark.parametrize("walks", [False, True])
def test_random_runs_show_a_whole_leg_in_every_frame_and_end_on_their_result(walks):
    goal = CHALLENGE["world"]["goal"]
    loaded = beach(300, [(150, 24)]) if walks else challenge(goal=goal)
    random, endings = Random(5), set()
    for _ in range(60):
        nodes = [
            turn(random.choice([0, 360, random.uniform(-360, 360)]))
            if random.random() < 0.6
            else set_length(bar := random.choice(list(RANGES)), random.uniform(*RANGES[bar]))
            for _ in range(random.randint(1, 7))
        ]
        recording = record(loaded, {"nodes": nodes})
        result = recording.result
        endings.add(result.get("refusal", {}).get("reason"))
        assert (recording.events[-1].completion if recording.events else 0) == result["completion"]
        assert recording.keyframes[-1].pose["crank"] == result["crankDeg"]
        if result["outcome"] == "completed":
            duration = result["metrics"]["estimatedDurationMs"]
            assert recording.keyframes[-1].at_ms == pytest.approx(duration)
        for pose in (key.pose for key in recording.keyframes[::-5]):
            leg = JANSEN.resized({bar: pose[f"bar.{bar}"] for bar in RANGES})
            pins = Mechanism(leg).frame | {
                p: complex(pose[f"{p}.x"], pose[f"{p}.y"]) for p in "BCDEFH"
            }
            for bar in leg.all_bars:
                assert abs(abs(pins[bar.pins[0]] - pins[bar.pins[1]]) - bar.length) < 0.002
    assert endings >= {None, "jam", "cannot-assemble"}


def test_the_longest_program_has_a_bounded_recording():
    wiggle = {"type": "repeat", "count": 20, "body": [turn(0.01)] * 89 + [turn(30.01)] * 11}
    recording = record(beach(), {"nodes": [wiggle]})
    assert recording.result["metrics"]["executedCommandCount"] == 2000
    assert max(len(recording.keyframes), len(recording.events)) <= 2000 + 20 * 36 + 1
