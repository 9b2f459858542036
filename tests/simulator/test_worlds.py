"""One program in several worlds: the whole's result, what is hidden, marks and publishing."""

import json

import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document
from simulator import BadChallenge, BadControl, check_challenge, load_challenge, record, replay
from simulator.authoring.making import with_defaults
from simulator.playback.polling import play_ahead
from simulator.rigs.cords.rooms import make_world, thing
from tests.simulator.language.support import opened, room, run

FETCH = """\
x = order("x")
print(x)
move_to(x, 1, 0.5)
grip()
move_to(2, 2, 0.5)
release()
"""
SWINGS = """\
for _ in range(order("swings")):
    turn_joint("baseYaw", 10)
    turn_joint("elbow", 5)
"""
SECRET = 2.875
LENIENT = {"referenceProgramCost": 99, "referenceTimeMs": 99_000}


def duck_at(x):
    return {"things": [thing("duck", [x, 1], [2, 2])]}


def ducks(**changes):
    document = opened(simulator.blank_document("cords")) | {
        "brief": "Fetch the duck.",
        "hints": ["Ask the order."],
        "world": make_world([], []) | duck_at(1) | {"goalsByHand": True},
        "order": {"x": 1},
        "moreWorlds": [
            {"patch": duck_at(SECRET), "order": {"x": SECRET}, "hidden": True},
            {"patch": duck_at(1.5) | {"note": "for teachers"}, "order": {"x": 1.5}},
        ],
        "starter": {"python": FETCH.replace('order("x")', "1")},
    }
    return simulator.with_reference(document, {"python": FETCH}) | changes


def test_the_reference_passes_every_world_and_can_be_published():
    result = run(FETCH, load_challenge(ducks()))
    assert [(w["passed"], w["printed"]) for w in result["worlds"]] == [
        (True, ["1"]),
        (True, [str(SECRET)]),
        (True, ["1.5"]),
    ]
    assert (result["stars"], result["score"]["final"], result["gain"]) == (3, 100, 100)
    assert check_challenge(ducks()) == []


def test_the_whole_is_a_mean_in_which_a_refused_world_did_nothing():
    challenge = load_challenge(ducks())
    result = run(FETCH + "if x > 2:\n    print(1 / 0)", challenge)
    assert [w["outcome"] for w in result["worlds"]] == ["completed", "refused", "completed"]
    assert result["worlds"][1]["completion"] == 100
    assert (result["outcome"], result["stars"]) == ("completed", 0)
    assert result["completion"] == result["progress"] == pytest.approx(200 / 3)
    assert result["metrics"]["executedCommandCount"] == pytest.approx(8 / 3)
    assert result["gain"] == pytest.approx(50)
    assert "refusal" not in result
    assert "if" in result["conceptsUsed"]
    everywhere = run(FETCH + "print(1 / 0)", challenge)
    assert (everywhere["outcome"], everywhere["progress"]) == ("refused", 0)
    assert everywhere["refusal"] == everywhere["worlds"][0]["refusal"]


def test_a_student_learns_only_whether_a_hidden_world_was_passed():
    challenge = load_challenge(ducks())
    text = FETCH + "if x > 2:\n    move_to(x, x * 9, 1)"
    whole = run(text, challenge)
    assert str(SECRET) in json.dumps(whole["worlds"][1]["refusal"])
    assert simulator.for_student(whole)["worlds"][1] == {
        "world": 1,
        "hidden": True,
        "passed": False,
    }
    played = record(challenge.shown(), {"python": text}, 2, traced=True)
    for seen in (simulator.for_student(whole), challenge.to_public(), played.result, played.trace):
        assert str(SECRET) not in json.dumps(seen)
    assert "for teachers" not in json.dumps(challenge.to_public())
    assert [world["world"] for world in played.result["worlds"] if world["passed"]] == [0, 2]
    with pytest.raises(BadControl):
        record(challenge.shown(), {"python": text}, 1)

    opened_world = simulator.first_failed_hidden_world(whole)
    assert simulator.for_student(whole, [opened_world]) == whole
    assert record(challenge.shown([opened_world]), {"python": text}, 1).is_refused


def test_a_block_out_of_range_in_a_later_world_is_refused_there_and_not_invalid():
    small = {"patch": {"room": {"width": 2.5}}, "hidden": True}
    result = run("move_to(3, 1, 1)", load_challenge(ducks(moreWorlds=[small])))
    assert result["outcome"] == "completed"
    assert result["worlds"][1]["refusal"]["reason"] == "out-of-range"


def test_the_public_document_loads_and_tests_alike():
    challenge = load_challenge(ducks())
    public = load_challenge(challenge.to_public())
    assert run(FETCH, public.shown()) == run(FETCH, challenge.shown())
    assert run(FETCH, load_challenge(with_defaults(ducks()))) == run(FETCH, challenge)


def test_another_world_is_played_and_kept_between_polls():
    shown, program = load_challenge(ducks()).shown(), {"python": FETCH}
    hidden = simulator.parse_control({"type": "world", "world": 1})
    assert play_ahead(shown, None, None, hidden)[0]["messages"][-1]["type"] == "error"
    third = simulator.parse_control({"type": "world", "world": 2})
    cursor = play_ahead(shown, None, None, third)[-1]["cursor"]
    test = simulator.parse_control({"type": "test", "program": program, "trace": True})
    frames, trace, *_, state = play_ahead(shown, program, cursor, test)[0]["messages"]
    assert (trace["printed"], state["world"], state["state"]) == (["1.5"], 2, "completed")
    assert 1.5 in [frame["pose"]["x"] for frame in frames["frames"] if frame["events"]]


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        (
            {"moreWorlds": [{"patch": duck_at(1.1)}], "scoring": LENIENT},
            "worlds-alike",
            "in world 1",
        ),
        ({"requires": ["while"]}, "reference-lacks-concept", '"while"'),
        ({"moreWorlds": [{"order": {"x": 9}}]}, "reference-refused", "In world 2"),
        ({"moreWorlds": [{"patch": {"limitN": 1}}]}, "bad-challenge", "In world 2"),
        ({"moreWorlds": [{}] * 12}, "bad-challenge", "11"),
        ({"order": {"x": {"a": 1}}}, "bad-challenge", "numbers, texts and lists"),
    ],
)
def test_publishing_names_the_cause(changes, code, words):
    problem, *_ = check_challenge(ducks(**changes))
    assert (problem["code"], words in problem["message"]) == (code, True)


def test_each_world_gets_its_own_target_from_the_reference():
    document = opened(shipped_document("shark-fin")) | {
        "order": {"swings": 4},
        "moreWorlds": [{"order": {"swings": 2}}],
    }
    with pytest.raises(BadChallenge, match="In world 1"):
        simulator.with_reference(document, {"python": "print(1 / 0)"})
    swing = {"python": SWINGS}
    made = simulator.with_reference(document, swing)
    assert list(made["moreWorlds"][0]["patch"]["hair"]) == ["target"]
    assert [w["progress"] for w in replay(load_challenge(made), swing).to_json()["worlds"]] == [
        100
    ] * 2
    assert simulator.with_reference(made, swing) == made


def test_gain_goes_by_the_score_where_the_starter_already_gets_there():
    wasteful = FETCH + "wait(3000)\n" * 4
    challenge = load_challenge(ducks(starter={"python": wasteful}))
    starter, better = run(wasteful, challenge), run(FETCH + "wait(3000)", challenge)
    low, high = starter["score"]["final"], better["score"]["final"]
    assert (starter["progress"], starter["gain"]) == (100, 0)
    assert better["gain"] == pytest.approx(100 * (high - low) / (100 - low))
    assert "gain" not in run("grip()")


@pytest.mark.parametrize(
    ("text", "concepts"),
    [
        ("grip()", []),
        ("grip()\nmove_by(0, 0, 0)", ["sequence", "coordinates"]),
        ("for _ in range(1):\n    grip()", []),
        ("for _ in range(2):\n    grip()", ["repeat"]),
        ("x = 1\nx += 1\ndef f():\n    return [x][0]", []),
        ("x = 1\nwait(x)", ["variables"]),
        ("if True:\n    grip()\nwhile False:\n    wait(gripper_x())", []),
        ("while True:\n    break", []),
        ("for i in range(2):\n    if i:\n        grip()", ["if", "for"]),
        ("def f(xs):\n    wait(xs[0])\nf([1])", ["functions", "lists"]),
        ("for _ in range(2):\n    wait(gripper_x())", ["repeat", "sensors"]),
    ],
)
def test_concepts_used_are_those_that_took_effect(text, concepts):
    assert run(text, room())["conceptsUsed"] == concepts
