import json

import pytest

import simulator
from simulator.rigs.arm.presets import crop, sites_around
from tools.course.arm._salon import SCALP, attached, mirrored, neighbours, turn
from tools.course.recipe import SHIPPED

DOCUMENT = json.loads((SHIPPED / "neat-short-haircut.json").read_text(encoding="utf-8"))
CHALLENGE = simulator.load_challenge(DOCUMENT)
STARTER, REFERENCE = DOCUMENT["starter"]["nodes"], DOCUMENT["reference"]["nodes"]
INITIAL, TARGET = (
    frozenset(map(tuple, DOCUMENT["world"]["hair"][key])) for key in ("initial", "target")
)


def run(nodes):
    return simulator.replay(CHALLENGE, {"nodes": nodes}).to_json()


def test_it_is_thick_standing_hair_with_three_blocks_and_three_hints():
    assert DOCUMENT["blocks"] == ["set-joint-angle", "wait", "repeat"]
    assert DOCUMENT["world"]["hair"]["compare"] == "standing"
    assert 2000 < len(INITIAL) < 6000
    assert len(DOCUMENT["hints"]) == 3


def test_the_starter_beats_doing_nothing_and_leaves_the_first_star_to_earn():
    idle, starter = run([{"type": "wait", "durationMs": 0}]), run(STARTER)
    assert turn("shoulderRoll", 15) in STARTER
    assert len(STARTER) <= 8
    assert idle["completion"] < 80 <= starter["completion"] < 100
    assert starter["score"]["final"] > idle["score"]["final"]
    assert starter["progress"] < 50


def test_following_the_first_hint_raises_the_score():
    finished_swing = [*STARTER[:-1], turn("shoulderRoll", 45)]
    assert run(finished_swing)["score"]["final"] > run(STARTER)["score"]["final"]


def test_the_reference_extends_the_starter_in_round_angles():
    assert REFERENCE[: len(STARTER) - 1] == STARTER[:-1]
    assert len(REFERENCE) <= 20
    assert all(node["angleDeg"] % 5 == 0 for node in REFERENCE)


@pytest.mark.parametrize("angle", [0, 45, 60])
def test_a_plain_sweep_from_rest_is_refused(angle):
    assert run([turn("baseYaw", angle)])["refusal"]["reason"] == "head-clearance"


def test_the_target_is_even_and_short_with_no_trench_or_stray_hair():
    assert mirrored(TARGET) == TARGET
    sites = sites_around(SCALP, 0.1)
    undercoat = sites.where((sites.depth < 0.1) & (sites.above_hairline > 2 * SCALP.voxel_size))
    assert undercoat <= TARGET <= crop(SCALP, 0.22)
    assert all(len(neighbours(voxel) & TARGET) >= 3 for voxel in TARGET)


def test_no_hair_floats_after_any_block_of_the_starter_or_the_reference():
    roots = crop(SCALP, 0.05)
    for nodes in [STARTER, *(REFERENCE[: end + 1] for end in range(len(REFERENCE)))]:
        left = INITIAL - set(map(tuple, run(nodes)["cut"]))
        assert attached(left, roots) == left
