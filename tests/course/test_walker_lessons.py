"""What the walker's briefs, hints and notes claim."""

import json

import numpy as np
import pytest

import simulator
from simulator.rigs.walker.authoring import set_length, turn
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage import PRESETS
from tests.course.shipped import one_world_slugs
from tools.course.recipe import SHIPPED
from tools.course.walker._beach import lift_with, turns

SLUGS = one_world_slugs("walker")


def document(slug):
    return json.loads((SHIPPED / f"{slug}.json").read_text(encoding="utf-8"))


def run(slug, *nodes):
    shipped = document(slug)
    program = {"nodes": list(nodes)} if nodes else shipped["starter"]
    return simulator.replay(simulator.load_challenge(shipped), program).to_json()


def with_each_length(slug, bar, last):
    [span] = [each for each in document(slug)["world"]["adjustable"] if each["id"] == bar]
    lengths = np.arange(span["min"], span["max"] + 0.1, 0.5).tolist()
    return [run(slug, set_length(bar, length), last) for length in lengths]


def reason(result):
    return result.get("refusal", {}).get("reason")


@pytest.mark.parametrize("slug", SLUGS)
def test_it_can_be_published_and_varied(slug):
    assert simulator.check_challenge(document(slug)) == []
    assert run(slug)["stars"] <= 1
    for seed in range(3):
        variant = simulator.make_variant(document(slug), seed)
        started = simulator.replay(simulator.load_challenge(variant), variant["starter"]).to_json()
        assert reason(started) == reason(run(slug))


def test_first_steps_rewards_a_repeat():
    assert run("first-steps", turns(3))["completion"] < 90
    assert run("first-steps", *[turn()] * 4)["stars"] == 2
    assert run("first-steps", turns(6))["score"]["time"] < 70


def test_tiptoe_lifts_a_third_as_high_with_one_whole_length():
    lifts = [
        np.ptp(np.array(run("tiptoe", set_length("m", m), turn())["trace"])[:, 1]) for m in (11, 15)
    ]
    assert lifts[0] / lifts[1] == pytest.approx(1 / 3, abs=0.02)
    assert [m for m in range(8, 16) if run("tiptoe", set_length("m", m), turn())["stars"] > 1] == [
        11
    ]


def test_only_the_bar_that_the_jam_names_mends_the_leg():
    assert "Bars k and c are folded flat" in run("mend-the-leg")["refusal"]["message"]
    for bar in "dh":
        assert all(reason(result) for result in with_each_length("mend-the-leg", bar, turn()))
    first = next(r for r in with_each_length("mend-the-leg", "c", turn()) if not reason(r))
    target = document("mend-the-leg")["world"]["goal"]["path"]
    assert first["stars"] < 2
    assert max(y for _, y in first["trace"]) > max(y for _, y in target)


def test_a_longer_stride_takes_both_bars():
    by_crank, by_d = (with_each_length("longer-stride", bar, turns(4)) for bar in "md")
    assert max(result["completion"] for result in by_crank + by_d) < 90
    assert reason(by_crank[-1]) == "jam"
    assert by_d[0]["distance"] > by_d[-1]["distance"]
    assert run("longer-stride", turns(5))["errors"][0]["code"] == "too-many-turns"


def test_a_higher_step_clears_the_second_pile_and_bar_d_never_does():
    assert run("higher-step")["refusal"]["driftwoodAt"] == 340
    assert all(reason(result) for result in with_each_length("higher-step", "d", turns(4)))


def test_the_straight_line_is_built_in_one_order_only():
    assert reason(run("straight-line")) == "cannot-assemble"
    path = np.array(document("straight-line")["world"]["goal"]["path"])[30:91]
    assert np.ptp(path[:, 1]) < np.ptp(path[:, 0]) / 300


def test_racing_the_tide_takes_stride_and_lift():
    assert reason(run("race-the-tide", set_length("d", 32), turns(5))) == "driftwood"
    for bar in "df":
        assert max(r["stars"] for r in with_each_length("race-the-tide", bar, turns(5))) < 2


@pytest.mark.parametrize("d", [31, 32, 33])
def test_the_tide_is_beaten_by_one_bar_after_the_other(d):
    def leg(f):
        return Leg(PRESETS["jansen"].resized({"d": d, "f": f}), ())

    f = next(f for f in np.arange(40, 47, 0.1).tolist() if leg(f).lift >= 28)
    assert run("race-the-tide", set_length("d", d), set_length("f", f), turns(5))["stars"] == 3


def test_the_figures_in_the_briefs_lead_to_the_answers():
    for m in range(8, 16):
        stride = Leg(PRESETS["jansen"].resized({"m": m}), ()).gait.stride
        assert stride / m == pytest.approx(4.5, abs=0.1)
    for slug, axis, size in (("tiptoe", 0, 50), ("mend-the-leg", 1, 20.4)):
        path = np.array(document(slug)["world"]["goal"]["path"])
        assert np.ptp(path[:, axis]) == pytest.approx(size, abs=0.1)
    for x in range(22, 42):
        assert lift_with(h=54 + x / 2) < x < lift_with(h=55 + x / 2)
