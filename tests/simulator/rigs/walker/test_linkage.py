import math
from random import Random

import numpy as np
import pytest

from simulator.rigs.walker.linkage import PRESETS, analyse
from simulator.rigs.walker.linkage.jams import first_jam
from simulator.rigs.walker.linkage.mechanism import Mechanism
from tests.simulator.rigs.walker.designs import JANSEN, bar, random_design, rebuilt

REPORT = analyse(JANSEN)


def count(report):
    return report["links"], report["joints"], report["mobility"]


def test_jansens_pins_at_crank_zero():
    pins = Mechanism(JANSEN).solve(0)
    assert {pin: complex(pins[pin].round(4)) for pin in "BCDEFH"} == {
        "B": 53 + 7.8j,
        "C": 13.9865 + 39.0721j,
        "D": -36.7944 + 15.9432j,
        "E": -21.2315 - 20.2529j,
        "F": 11.0479 - 37.7152j,
        "H": -5.1601 - 83.9569j,
    }
    assert Mechanism(JANSEN).solve(90)["B"] == pytest.approx(38 + 22.8j)


@pytest.mark.parametrize(
    ("figure", "value", "decimals"),
    [
        ("minX", -33.52, 2),
        ("maxX", 34.39, 2),
        ("minY", -84.03, 2),
        ("maxY", -61.58, 2),
        ("stride", 67.91, 2),
        ("lift", 22.46, 2),
        ("stanceFraction", 0.54, 2),
        ("stanceLength", 66.0, 1),
        ("stanceSpeed", 19.47, 2),
    ],
)
def test_jansens_gait(figure, value, decimals):
    assert round(REPORT[figure], decimals) == value


def test_jansens_mobility_and_feet_down():
    assert count(REPORT) == (8, 10, 1)
    assert REPORT["feetDown"]["12"] == [6, 7]


def test_a_longer_crank_jams():
    jam = analyse(JANSEN.resized({"m": 17}))["jam"]
    assert (jam["pin"], round(jam["crankDeg"], 2)) == ("E", 177.08)


def test_the_offset_mistaken_for_a_bar_to_a_free_pivot_is_no_mechanism():
    hung = [bar("l2", "AP", 7.8), bar("d", "PD", 40.1), bar("c", "PF", 39.3)]
    report = analyse(rebuilt(without="dc", bars=hung, free="P"))
    assert count(report) == (11, 14, 2)
    assert (report["verdict"], report["loose"]) == ("not-a-mechanism", list("DFEHP"))


def test_chebyshevs_foot_runs_straight_on_a_straight_coupler():
    pins = Mechanism(PRESETS["chebyshev"]).solve(np.arange(90, 271))
    assert pins["H"] == pytest.approx(2 * pins["C"] - pins["B"], abs=1e-12)
    assert pins["H"].imag == pytest.approx(4.005, abs=0.0051)


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_turns(name):
    assert analyse(PRESETS[name])["verdict"] == "turns"


def test_faults_name_their_pins_even_when_the_count_comes_to_one():
    assert analyse(rebuilt(without="f"))["loose"] == ["E", "H"]
    braced = analyse(rebuilt(bars=[bar("x", "MC", 40)]))
    assert (braced["mobility"], braced["overConstrained"]) == (0, ["B", "C"])
    assert braced["spareBars"] == ["j", "b", "x"]
    both = analyse(rebuilt(without="h", bars=[bar("x", "MC", 40)]))
    assert (both["mobility"], both["verdict"], both["loose"]) == (1, "not-a-mechanism", ["H"])


def test_three_pins_that_hold_each_other_are_reported_as_unsolvable():
    pairs = ["PQ", "QR", "RP", "PA", "QB", "RH"]
    report = analyse(rebuilt(bars=[bar(pair, pair, 30) for pair in pairs], free="PQR"))
    assert (report["mobility"], report["verdict"]) == (1, "unsolvable")
    assert report["unplaced"] == list("PQR")


@pytest.mark.parametrize("excess", [1e-2, 1e-4, 1e-6])
@pytest.mark.parametrize("way", [1, -1])
def test_a_narrow_jam_is_found_and_a_near_miss_is_not(excess, way):
    frame = math.hypot(40, 9)
    leg = PRESETS["four-bar"].resized({"a": 40, "l": 9, "m": 12, "b": 25, "h": 50, "i": 50})
    reach = frame + 12 - excess
    half_width = math.degrees(math.acos((reach**2 - frame**2 - 144) / (24 * frame)))
    jam = first_jam(Mechanism(leg.resized({"j": reach - 25})), 180, way * 360)
    assert (jam.pin, jam.cause) == ("C", "stretched")
    assert jam.crank_deg % 360 == pytest.approx(
        math.degrees(math.atan2(9, 40)) - way * half_width, abs=1e-3
    )
    assert first_jam(Mechanism(leg.resized({"j": frame + 12 + excess - 25}))) is None


def test_a_parallelogram_jams_where_it_could_flip():
    jam = analyse(
        PRESETS["four-bar"].resized({"a": 0, "l": 40, "j": 40, "m": 12, "b": 12, "h": 50, "i": 50})
    )["jam"]
    assert (jam["pin"], jam["crankDeg"]) == ("C", pytest.approx(90, abs=0.02))


def test_up_to_its_first_jam_a_random_leg_keeps_its_lengths_and_sides():
    random, verdicts = Random(7), set()
    for _ in range(120):
        linkage = random_design(random)
        mechanism = Mechanism(linkage)
        if not mechanism.is_determined:
            continue
        jam = first_jam(mechanism)
        verdicts.add(jam is None)
        if jam:
            [step] = [step for step in mechanism.steps if step.pin == jam.pin]
            pins = mechanism.solve(jam.crank_deg)
            assert step.slack(abs(pins[step.second] - pins[step.first])) < 1e-6
            if jam.crank_deg == 0:
                continue
        pins = mechanism.solve(np.linspace(0, jam.crank_deg if jam else 360, 2000, endpoint=False))
        for each in linkage.all_bars:
            assert np.allclose(abs(pins[each.pins[0]] - pins[each.pins[1]]), each.length, rtol=1e-8)
        for step in mechanism.steps:
            turn = (pins[step.pin] - pins[step.first]) / (pins[step.second] - pins[step.first])
            assert (turn.imag * step.side > 0).all()
    assert verdicts == {True, False}
