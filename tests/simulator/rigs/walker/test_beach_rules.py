"""Overhangs, air, the wall, soft sand, and the walk there and back."""

import pytest

import simulator
from simulator.rigs.walker.authoring import make_world
from simulator.rigs.walker.linkage import PRESETS

STEP, LIFT = 122.3, 22.5
OVERHANG = {"overhangs": [{"at": 200, "room": 20}]}
BACK = {"andBack": True, "stopWithin": 20, "flag": 250}
RULES = [OVERHANG, {"air": {"amount": 30}}, {"wall": 10}, {"slip": 0.5}, BACK]


def beach(**goal):
    world = make_world(
        PRESETS["jansen"], {"f": (37, 46)}, goal={"kind": "walk", "flag": 300, **goal}
    )
    blocks = ["set-bar-length", "turn-crank", "sensors", "print"]
    document = simulator.blank_document("walker") | {"world": world, "blocks": blocks}
    return simulator.load_challenge(document)


def run(challenge, *steps):
    lines = (step if isinstance(step, str) else f"turn_crank({step})" for step in steps)
    return simulator.replay(challenge, {"python": "\n".join(lines)})


def result(challenge, *steps):
    return run(challenge, *steps).to_json()


def reason(challenge, *steps):
    return result(challenge, *steps).get("refusal", {}).get("reason")


LOW, HIGH = 'set_bar("f", 37)', 'set_bar("f", 44)'


def test_an_overhang_stops_a_high_step_from_either_side_and_passes_a_low_one():
    rocky = beach(**OVERHANG)
    stopped = result(rocky, 360, 360)
    assert stopped["refusal"]["overhangAt"] == 200
    assert stopped["distance"] == pytest.approx(130, abs=0.01)
    assert result(rocky, LOW, 360, 360, 360)["completion"] == 100
    assert result(rocky, LOW, 360, 360, 360, HIGH, -360)["distance"] == pytest.approx(270, abs=0.01)
    assert reason(beach(overhangs=[{"at": 200, "room": LIFT}]), 360, 360) is None


def test_the_step_cannot_be_raised_under_an_overhang():
    under = result(beach(**OVERHANG), LOW, 360, 360, HIGH)
    assert (under["refusal"]["reason"], under["lengths"]) == ("overhang", {"f": 37})


def test_the_sensors_read_the_next_overhang_and_the_air():
    look = "print(overhang_distance(), overhang_room(), air_left())"
    both = beach(**OVERHANG, air={"amount": 100, "perStart": 2})
    printed = result(both, look, LOW, 360, 0, 360, look)["printed"]
    assert printed == ["200.0 20.0 100.0", "9999 9999 60.4"]
    assert result(beach(), look)["printed"] == ["9999 9999 9999"]


def test_air_is_used_by_lift_both_ways_and_ends_within_a_turn():
    airy = beach(air={"amount": 2 * LIFT})
    assert (reason(airy, 360, -360), result(airy, 360, -360)["airLeft"]) == (None, 0)
    ended = result(airy, 180, 360, 360)
    assert ended["refusal"]["reason"] == "out-of-air"
    assert ended["crankDeg"] == pytest.approx(720, abs=0.001)
    assert reason(airy, HIGH, 360, 180) == "out-of-air"
    assert run(airy, 360).feedback()[-1]["message"] == "The walk used 22.5 of the 45 air."


def test_every_start_costs_air():
    airy = beach(air={"amount": 30, "perStart": 3})
    assert reason(airy, 180, 180) is None
    assert "Every start of the crank uses 3" in result(airy, *[90] * 4)["refusal"]["message"]


def test_the_nearest_obstacle_is_the_one_met():
    log = {"driftwood": [{"at": 180, "height": 30}]}
    assert reason(beach(**OVERHANG, **log), 300, 360) == "driftwood"
    assert reason(beach(**OVERHANG, **log, air={"amount": 19}), 300, 360) == "out-of-air"


def test_the_wall_stops_only_a_beast_that_walks_into_it():
    bumped = result(beach(wall=10), 360, 360, 360)
    assert bumped["refusal"]["reason"] == "wall"
    assert bumped["distance"] == pytest.approx(310, abs=0.01)
    assert reason(beach(wall=10), 360, 360, 180, -360) is None


def test_soft_sand_shortens_the_walk_but_not_the_step_that_is_sensed():
    walked = result(beach(slip=0.5), 360, "print(step_length())", "print(flag_distance())")
    step, left = map(float, walked["printed"])
    assert (step, left, walked["distance"]) == pytest.approx(
        (STEP, 300 - STEP / 2, STEP / 2), abs=0.1
    )


@pytest.mark.parametrize(
    ("angles", "stars", "remark"),
    [
        ((10,), 0, "short"),
        ((360, 270, -270, -360), 0, "not-there"),
        ((360, 360), 0, "not-home"),
        ((360, 360, -360), 1, "not-home"),
        ((360, 360, -360, -360, -90), 1, "not-home"),
        ((360, 360, -360, -330), 2, "perfect"),
    ],
)
def test_there_and_back_needs_both_ends(angles, stars, remark):
    walked = run(beach(**BACK), *angles)
    assert (walked.to_json()["stars"], walked.feedback()[0]["code"]) == (stars, remark)
    assert walked.sweep.events()[-1].completion == walked.to_json()["completion"]


@pytest.mark.parametrize("zone", [{}, {"stopWithin": 150}])
def test_there_and_back_needs_two_zones(zone):
    with pytest.raises(simulator.BadChallenge, match="two stopping zones"):
        beach(andBack=True, **zone)


def test_a_trip_by_the_back_feet_is_explained():
    logged = beach(driftwood=[{"at": 100, "height": 30}])
    assert [each["code"] for each in run(logged, HIGH, 360, LOW, 360).feedback()] == ["back-feet"]
    assert run(logged, 360).feedback() == []


def test_poses_carry_what_the_scenes_draw():
    whole = beach(**OVERHANG, **BACK, air={"amount": 100})
    walked = run(whole, LOW, 360, 360, -360)
    first, last = whole.worlds[0].machine.initial_pose, walked.sweep.motions()[-1].keyframes[-1][1]
    assert first.keys() == last.keys()
    shown = [[pose[key] for key in ("lift", "air", "homeward")] for pose in (first, last)]
    assert shown == [[LIFT, 100, 0], [17.8, 46.6, 1]]


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_is_published_and_in_the_thumbnail(rule):
    assert beach(**rule).to_public()["world"]["goal"].keys() >= rule.keys()
    without = {key: rule[key] for key in ("flag", "stopWithin") if key in rule}
    assert simulator.draw(beach(**rule), None) != simulator.draw(beach(**without), None)


def test_only_the_sensors_that_can_change_are_listed():
    plain, full = (
        c.machine.listed_sensors for c in (beach(), beach(**OVERHANG, air={"amount": 9}))
    )
    assert full.keys() - plain.keys() == {"overhang_distance", "overhang_room", "air_left"}
    assert plain["bar_length"] == ("f",)
