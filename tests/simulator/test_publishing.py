import pytest

from challenges.catalogue.shipped_files import shipped_document
from simulator import (
    blank_document,
    check_challenge,
    load_challenge,
    make_variant,
    replay,
    surprise,
    with_reference,
)
from tests.support.programs import HAIRCUT

GOOD = shipped_document(HAIRCUT)


def turn(joint, angle):
    return {"nodes": [{"type": "set-joint-angle", "jointId": joint, "angleDeg": angle}]}


def scoring(**changes):
    return {"scoring": GOOD["scoring"] | changes}


FACING_THE_HEAD = [GOOD["world"]["joints"][0] | {"initialDeg": 0}, *GOOD["world"]["joints"][1:]]
FAULTS = {
    "bad-challenge": (scoring(weights={"completion": 1, "efficiency": 0.2, "time": 0}), "1.2"),
    "starts-in-contact": ({"world": GOOD["world"] | {"joints": FACING_THE_HEAD}}, "head"),
    "no-brief": ({"brief": " "}, "brief"),
    "no-hints": ({"hints": ["One", ""]}, "empty"),
    "reference-invalid": ({"reference": turn("knee", 0)}, "knee"),
    "reference-refused": ({"reference": turn("baseYaw", 45)}, "would touch the head"),
    "reference-idle": ({"reference": turn("baseYaw", -50)}, "doing nothing"),
    "reference-completion": ({"reference": GOOD["starter"]}, "does not reach the target"),
    "reference-efficiency": (scoring(referenceProgramCost=11.875), "scores 50"),
    "reference-time": (scoring(referenceTimeMs=16660), "scores 99.9"),
    "starter-invalid": ({"starter": turn("wrist", 999)}, "out of range"),
    "starter-solves": ({"starter": GOOD["reference"]}, "already solves"),
}


@pytest.mark.parametrize("code", FAULTS)
def test_each_fault_is_explained(code):
    changes, words = FAULTS[code]
    [failure] = check_challenge(GOOD | changes)
    assert failure["code"] == code
    assert words in failure["message"]


def test_a_target_is_made_even_when_sculpting_has_broken_the_old_one():
    hair = GOOD["world"]["hair"]
    thinned = GOOD | {"world": GOOD["world"] | {"hair": hair | {"initial": hair["initial"][50:]}}}
    assert check_challenge(thinned)[0]["code"] == "target-outside-hair"
    assert check_challenge(with_reference(thinned, GOOD["reference"])) == []


@pytest.mark.slow
def test_surprises_are_short_varied_and_leave_the_work_to_the_player():
    documents = [surprise(seed) for seed in range(16)]
    assert len({document["title"] for document in documents}) == 4
    assert len({repr(document["world"]["hair"]) for document in documents}) == 16
    for document in documents:
        challenge = load_challenge(document)
        assert len(document["reference"]["nodes"]) <= 14
        assert len(replay(challenge, document["reference"]).to_json()["cut"]) >= 250
        assert replay(challenge, document["starter"]).to_json()["stars"] == 0
        assert "reference" not in challenge.to_public()


def test_a_variant_keeps_the_blocks_and_changes_the_numbers():
    variant = make_variant(GOOD, 7)
    old, new = GOOD["reference"]["nodes"], variant["reference"]["nodes"]
    assert [node["jointId"] for node in old] == [node["jointId"] for node in new]
    assert sum(a["angleDeg"] != b["angleDeg"] for a, b in zip(old, new, strict=True)) > 5
    assert replay(load_challenge(variant), GOOD["reference"]).to_json()["stars"] == 0


def by(joint, angle):
    return {"type": "turn-joint", "jointId": joint, "byDeg": angle}


LIFT = [*turn("shoulder", 85)["nodes"], *turn("wrist", -95)["nodes"]]
LANES = [by("baseYaw", 70), by("wrist", 10), by("baseYaw", -70), by("wrist", 10)]
OTHER_BLOCKS = {
    "loop": [*LIFT, {"type": "repeat", "count": 2, "body": LANES}],
    "coordinates": [
        {"type": "set-cutter", "on": False},
        {"type": "move-tool", "x": 1.5, "y": 2.7, "z": 0.8},
        {"type": "set-cutter", "on": True},
        {"type": "move-tool", "x": 1.5, "y": 2.7, "z": -0.8},
    ],
}


@pytest.mark.parametrize("kind", OTHER_BLOCKS)
def test_loops_and_coordinates_have_variants_too(kind):
    reference = {"nodes": OTHER_BLOCKS[kind]}
    blank = blank_document("arm") | {key: GOOD[key] for key in ("brief", "hints")}
    blank["blocks"] += ["turn-joint", "set-cutter", "move-tool"]
    original = with_reference(blank | {"starter": {"nodes": LIFT}}, reference)
    variant = make_variant(original, 1)
    assert check_challenge(variant) == []
    assert replay(load_challenge(variant), reference).to_json()["stars"] < 2
