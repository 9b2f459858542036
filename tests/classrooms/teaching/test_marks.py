import pytest

from challenges.catalogue.entries import publish
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Attempt, Challenge
from classrooms.wall.tiles import read_wall
from tests.support.assignments import hand_in
from tests.support.programs import HAIRCUT, REFERENCE, STARTER, program, wait

FLAG = "stop-at-the-flag"
WITH_WHILE = {"python": "while flag_distance() > 0:\n    turn_crank(30)"}
# It stops on every flag too.
WITHOUT_WHILE = {
    "python": "for _ in range(20):\n" + "    if flag_distance() > 0: turn_crank(30)\n" * 4
}


@pytest.fixture
def flag(lesson):
    document = shipped_document(FLAG)
    document["blocks"] += ["if"]
    version = publish(Challenge.objects.get_or_create(slug=FLAG)[0], document)
    lesson.assignment.items.update(version=version)
    lesson.change(measure="gain")
    return lesson


def attempts_of(lesson, student, slug):
    address = f"/api/v1/challenges/{slug}/attempts?context={lesson.assignment.context_key}"
    return lesson.client_of(student).get(address).json()


def test_the_form_starts_at_gain_and_leaves_older_assignments_alone(lesson):
    def measure_in(address):
        return lesson.client.get(address).context["form"]["measure"].value()

    assert measure_in(f"{lesson.assignments}new/") == "gain"
    assert measure_in(f"{lesson.assignments}{lesson.assignment.id}/") == "progress"
    hand_in(lesson.assignment, lesson.ada, STARTER)
    assert "mark" not in attempts_of(lesson, lesson.ada, HAIRCUT)["items"][0]


def test_the_untouched_starter_earns_nothing(lesson):
    starter = hand_in(lesson.assignment, lesson.ada, STARTER)
    assert lesson.grade_of(lesson.ada).earned == starter.progress > 0
    lesson.change(measure="gain", pass_mark=0)
    grade, told = lesson.grade_of(lesson.ada), attempts_of(lesson, lesson.ada, HAIRCUT)
    assert (grade.earned, grade.is_passed, told["best"]) == (None, False, None)
    assert told["items"][0]["mark"]["why"]["code"] == "no-gain"
    assert "No better than the starter" in lesson.client.get(lesson.details(lesson.ada)).text


def test_a_full_mark_needs_the_idea_and_every_screen_agrees(flag):
    dodging = hand_in(flag.assignment, flag.ada, WITHOUT_WHILE)
    assert dodging.result["gain"] == 100
    told = attempts_of(flag, flag.ada, FLAG)["best"]["mark"]
    assert told["why"]["message"] == (
        "The mark stops at 70 without this challenge's idea: "
        "use a while loop that goes round at least twice."
    )
    tile = read_wall(flag.classroom.id)[0][flag.enrolments["Ada"].id]
    assert told["value"] == flag.grade_of(flag.ada).earned == tile["work"]["best"] == 70
    assert "Best: 70.0" in flag.client_of(flag.ada).get("/my/").text
    assert "Not used: While loops" in flag.client.get(flag.details(flag.ada)).text
    assert b"70.0" in flag.client.get(f"{flag.results}attempts.csv").getvalue()

    looping = hand_in(flag.assignment, flag.ada, WITH_WHILE)
    best = attempts_of(flag, flag.ada, FLAG)["best"]
    assert (best["id"], best["mark"]["value"]) == (str(looping.id), 100)
    assert flag.grade_of(flag.ada).marks[0].best.id == looping.id


def test_a_program_for_some_worlds_is_told_how_many_it_passes(flag):
    stopping_short = {"python": "for _ in range(20):\n    if flag_distance() > 0: turn_crank(45)"}
    worlds = hand_in(flag.assignment, flag.ada, stopping_short).result["worlds"]
    passed = sum(world["passed"] for world in worlds)
    mark = attempts_of(flag, flag.ada, FLAG)["items"][0]["mark"]
    assert 0 < passed < 7
    assert f"passes {passed} of 7 worlds" in mark["why"]["message"]


def test_a_score_from_before_gains_is_marked_as_a_new_one_is(lesson):
    partly = program(*REFERENCE["nodes"][:-2], wait(1))
    attempt = hand_in(lesson.assignment, lesson.ada, partly)
    gain = attempt.result.pop("gain")
    del attempt.result["conceptsUsed"]
    Attempt.objects.update(result=attempt.result)
    lesson.change(measure="gain")
    assert 0 < lesson.grade_of(lesson.ada).earned == pytest.approx(gain)
    told = attempts_of(lesson, lesson.ada, HAIRCUT)["best"]["mark"]
    assert told["value"] == pytest.approx(gain, abs=0.1)
