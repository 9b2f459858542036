"""Hints for a mistake and predictions, as a browser gets them."""

import json

import pytest
from django.core.management import CommandError, call_command

from challenges.catalogue.entries import publish
from challenges.models import Challenge
from tests.support.assignments import make_assignment
from tests.support.people import make_class
from tests.support.rounds import Person, begin, host_round, stored
from tests.support.teaching import WALK, WHOLE_TURNS, flag_lesson

PATH = "challenges/flag-lesson"


@pytest.fixture
def version(db):
    return publish(Challenge.objects.create(slug="flag-lesson"), flag_lesson())


def hint(person, text, **more):
    return person.api("POST", f"{PATH}/hint", {"program": {"python": text}} | more)


def test_answers_come_only_when_they_are_asked_for(version):
    ada = Person("Ada")
    for sent in (ada.client.get(f"/{PATH}/").text, ada.api("GET", PATH).text):
        assert "It stops short" in sent
        assert [word for word in ("Zwhy", "Zwhole", "Zlazy", '"answer"') if word in sent] == []
    assert ada.api("GET", f"{PATH}/prediction").json()["answer"] == 1
    assert hint(ada, WHOLE_TURNS).json()["hint"] == {
        "code": "slip-1",
        "message": "Zwhole turns jump the mat.",
    }
    assert hint(ada, WALK).json() == hint(ada, "turn(").json() == {"hint": None}
    assert hint(ada, WALK, failedHidden=True).json()["hint"]["code"] == "hidden-world"


def test_a_challenge_without_a_prediction_says_so(haircut, client):
    answer = client.get(f"/api/v1/challenges/{haircut.challenge.slug}/prediction")
    assert (answer.status_code, "no prediction" in answer.text) == (404, True)


def assert_hints(person, context, are_on):
    assert hint(person, WHOLE_TURNS, context=context).status_code == (200 if are_on else 403)
    assert bool(person.api("GET", PATH, {"context": context}).json()["hints"]) == are_on


@pytest.mark.parametrize("are_on", [True, False])
def test_an_assignment_can_switch_hints_off(version, are_on):
    teacher = Person("Kim", "teacher")
    classroom = make_class(teacher.user, ["Ada"])
    ada = Person("Ada", user=classroom.enrolments.get().student)
    form = {"challenges": "flag-lesson", "measure": "progress", "pass_mark": "50"}
    form |= {} if are_on else {"hides_hints": "on"}
    teacher.client.post(f"/classes/{classroom.id}/assignments/new/", form)
    assignment = classroom.assignments.get()
    assert_hints(ada, assignment.context_key, are_on)
    page = ada.client.get(f"/assignments/{assignment.id}/flag-lesson/")
    assert ("Zfirst hint" in page.text) == are_on
    assert_hints(ada, make_assignment(classroom, [version]).context_key, True)


@pytest.mark.parametrize("are_on", [True, False])
def test_a_round_can_switch_hints_off(version, are_on):
    host, ada = Person("Kim", "teacher"), Person("Ada")
    path = host_round(host, ada, challenge="flag-lesson", hints=are_on)
    assert hint(ada, WHOLE_TURNS, context=stored(path).context_key).status_code == 404
    begin(host, path)
    assert_hints(ada, stored(path).context_key, are_on)
    assert ("Zfirst hint" in ada.api("GET", f"{path}/workbench").text) == are_on


def test_a_teachers_file_is_checked_with_advice(tmp_path, capsys):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(flag_lesson() | {"work": "order"}))
    call_command("challenges", "check", str(file))
    assert "Advice: The starter must have just the reference's blocks" in capsys.readouterr().out
    for content, cause in (("{", "is not JSON"), ("[]", "Not fit to publish")):
        file.write_text(content)
        with pytest.raises(CommandError, match=cause):
            call_command("challenges", "check", str(file))
    with pytest.raises(CommandError, match="no shipped slug, and no file"):
        call_command("challenges", "check", str(tmp_path / "none.json"))
