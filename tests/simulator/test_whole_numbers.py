"""JSON has one kind of number: 1.0 is a whole number wherever 1 is."""

import json

import pytest
from pydantic import TypeAdapter

import simulator
from challenges.catalogue.shipped_files import shipped_document
from simulator.protocol import Control
from simulator.rigs.walker.linkage.model import load_linkage


def with_points(value):
    return json.loads(json.dumps(value), parse_int=float)


@pytest.mark.parametrize("slug", ["neat-short-haircut", "two-rows", "duck-parade", "first-steps"])
def test_a_challenge_and_its_program_mean_the_same_with_points(slug):
    document = shipped_document(slug)
    plain, pointed = map(simulator.load_challenge, (document, with_points(document)))
    assert json.dumps(pointed.to_public()["world"]) == json.dumps(plain.to_public()["world"])
    assert repr(pointed.position) == repr(plain.position)
    results = [simulator.replay(each, each.reference).to_json() for each in (plain, pointed)]
    assert results[0]["outcome"] == "completed"
    assert results[0] == results[1]


def test_a_linkage_and_a_control_take_points_too():
    linkage = shipped_document("first-steps")["world"]["linkage"]
    assert load_linkage(with_points(linkage)) == load_linkage(linkage)
    control = with_points({"type": "inspect", "requestId": 7, "program": None})
    assert repr(TypeAdapter(Control).validate_python(control).request_id) == "7"


@pytest.mark.parametrize("wrong", [1.5, True, "1", float("inf"), float("nan"), 1e300])
def test_what_is_not_a_whole_number_in_range_is_still_refused_by_name(wrong):
    with pytest.raises(simulator.BadChallenge) as refused:
        simulator.load_challenge(shipped_document("first-steps") | {"position": wrong})
    assert "position" in refused.value.problems[0]["message"]
