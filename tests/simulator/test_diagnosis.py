"""Hints answer the mistake that was made, and the checks on a lesson can each fail."""

import json
from functools import cache

import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document
from simulator.authoring.lessons import check_lesson
from simulator.diagnosis.advice import ADVICE, OF_REFUSAL, OF_REMARK
from simulator.diagnosis.slips import known_slips
from tests.support.teaching import EXACTLY, WALK, WHOLE_TURNS, flag_lesson


@cache
def lesson(has_slips=False):
    return simulator.load_challenge(flag_lesson() | ({} if has_slips else {"slips": []}))


def diagnosed(text, challenge=None, **more):
    program = {"python": text.replace(" | ", "\n")}
    assert simulator.check_program(challenge or lesson(), program) == []
    return simulator.diagnose(challenge or lesson(), program, **more)


CAUSES = [
    ("stale-reading", 2, "far = flag_distance() | while far > 0: |  turn_crank(30)"),
    ("stale-reading", 2, "d = flag_distance() | for i in range(9): |  if d > 0: turn_crank(99)"),
    ("question-never-changes", 2, "n = 0 | while n < 3: |  turn_crank(30)"),
    ("exact-match", 1, "while flag_distance() != 0: |  turn_crank(45)"),
    ("endless-loop", 1, "while flag_distance() > 0: |  turn_crank(-45)"),
    ("endless-loop", 2, "def go(): turn_crank(-45) | while flag_distance() > 0: go()"),
    ("loop-never-ran", 1, "while flag_distance() < 0: |  turn_crank(30)"),
    ("function-never-called", 1, "def go(): |  turn_crank(30) | wait(10)"),
    ("always-yes", 1, "if flag_distance() > 5: |  turn_crank(360)"),
    ("always-no", 1, "if flag_distance() > 5000: |  wait(1) | else: |  turn_crank(360)"),
    ("unused-variable", 1, "far = flag_distance() | turn_crank(360)"),
    ("fixed-numbers", None, "for _ in range(3): |  turn_crank(360)"),
    ("off-the-list", 2, "turns = [90] | turn_crank(turns[1])"),
    ("used-too-early", 1, "turn_crank(n) | n = 30"),
    ("bad-value", 1, "turn_crank(flag_distance() / 0)"),
    ("too-much", 2, "while flag_distance() > -90: |  turn_crank(30)"),
    ("too-little", None, "while flag_distance() > 90: |  turn_crank(30)"),
    ("wrong-way", 1, "turn_crank(-flag_distance() / 2)"),
    ("too-many-steps", None, "while flag_distance() > 0: |  turn_crank(5)"),
    ("too-slow", None, "while flag_distance() > 9: |  turn_crank(60) | wait(5000)"),
]


@pytest.mark.parametrize(("code", "line", "text"), CAUSES)
def test_a_general_cause_is_named_at_its_line(code, line, text):
    found = diagnosed(text)
    assert (found["code"], found.get("line")) == (code, line)
    assert "{" not in found["message"]


def test_every_code_has_its_advice():
    assert {*OF_REFUSAL.values(), *OF_REMARK.values()} <= set(ADVICE)


def test_a_reading_that_is_taken_again_is_not_called_stale():
    text = "d = flag_distance() | while d > 0: |  turn_crank(-45) |  d = flag_distance()"
    assert diagnosed(text)["code"] == "endless-loop"


@pytest.mark.parametrize(
    ("slug", "code", "text"),
    [
        ("any-height", "endless-loop", 'while head_distance() > 0: turn_joint("elbow", 4)'),
        ("any-height", "bumped", 'while head_distance() > 0: turn_joint("elbow", -4)'),
        ("first-snip", "no-effect", 'set_joint("baseYaw", -44)'),
    ],
)
def test_the_arms_causes(slug, code, text):
    challenge = simulator.load_challenge(shipped_document(slug))
    assert diagnosed(text, challenge, slips=[])["code"] == code


def test_a_loop_that_sets_a_bar_too_often_is_not_called_endless():
    challenge = simulator.load_challenge(shipped_document("the-long-beach"))
    text = 'while flag_distance() > 0: |  set_bar("h", 74) |  turn_crank(20)'
    found = diagnosed(text, challenge, slips=[])
    assert (found["code"], found["line"]) == ("too-many-changes", 2)


def test_a_right_program_gets_no_hint_unless_a_hidden_world_failed():
    assert diagnosed(WALK, lesson(True)) is None
    assert diagnosed(WALK, failed_hidden=True)["code"] == "hidden-world"


@pytest.mark.parametrize("program", [None, {"python": "turn("}, {"nodes": [7]}])
def test_a_program_that_does_not_start_gets_none(program):
    assert simulator.diagnose(lesson(True), program) is None


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("slip-1", "def go(a): turn_crank(a) | while not flag_distance() <= 0: go(180); go(180)"),
        ("slip-2", "while not flag_distance() == 0: |  turn_crank(50)"),
        ("too-little", "while flag_distance() > 90: |  turn_crank(30)"),
    ],
)
def test_a_slip_is_known_by_its_behaviour_also_without_its_program(code, text):
    assert diagnosed(text, lesson(True))["code"] == code
    public = simulator.load_challenge(lesson(True).to_public())
    slips = json.loads(json.dumps(known_slips(lesson(True))))
    assert diagnosed(text, public, slips=slips) == diagnosed(text, lesson(True))


def test_hidden_worlds_make_no_difference_to_a_hint():
    text = "while flag_distance() > 0: |  turn_crank(30 / (flag_distance() != 285))"
    assert not simulator.replay(lesson(), {"python": text.replace(" | ", "\n")}).summary()["stars"]
    assert diagnosed(text) is None


def test_a_student_is_sent_no_answer():
    sent = json.dumps(lesson(True).to_public())
    assert [word for word in ("Zwhy", "Zwhole", "Zlazy", "flag_distance") if word in sent] == []


def test_a_variant_keeps_nothing_that_held_of_the_old_numbers():
    lazy = [{"name": "grip", "program": {"python": "grip()"}}]
    variant = simulator.make_variant(simulator.surprise(1, "cords") | {"lazy": lazy}, 2)
    assert "lazy" not in variant


def test_an_answer_must_be_one_of_the_choices():
    document = flag_lesson()
    [failure] = simulator.check_challenge(
        document | {"prediction": document["prediction"] | {"answer": 2}}
    )
    assert "from 0 to 1" in failure["message"]


def slips(*texts):
    return {"slips": [{"program": {"python": text}, "hint": "Hm"} for text in texts]}


@pytest.mark.parametrize(
    ("codes", "change"),
    [
        ([], {}),
        (["starter-earns-star"], {"starter": {"python": WALK.replace("30", "5")}}),
        (["no-prediction"], {"prediction": None}),
        (["starter-not-shuffled"], {"work": "order"}),
        (["lazy-passes"], {"lazy": [{"name": "it", "program": {"python": WALK}}]}),
        (["lazy-invalid"], {"lazy": [{"name": "it", "program": {"python": "fly()"}}]}),
        (["slip-invalid"], slips("fly()", EXACTLY)),
        (["slip-right"], slips(WALK)),
        (["slip-alike"], slips(WHOLE_TURNS, WHOLE_TURNS.replace("360", "180 * 2"))),
    ],
)
def test_the_checks_on_a_lesson(codes, change):
    found = check_lesson(simulator.load_challenge(flag_lesson() | change))
    assert [problem["code"] for problem in found] == codes
