"""The wall, for a teacher and students who have no sockets."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classrooms.models import Pause, Presence
from classrooms.wall.pausing import set_paused
from tests.classrooms.wall.test_wall_rules import Lesson
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, REFERENCE


@pytest.fixture
def lesson(haircut):
    return Lesson(haircut)


def post(person, path, **body):
    client = Client()
    client.force_login(person)
    return client.post(f"/api/v1/{path}", body, "application/json")


def report(lesson, **more):
    place = {"challenge": HAIRCUT, "context": lesson.assignment.context_key}
    return post(lesson.student, "desk/workbench", **place | more).json()


def poll_wall(lesson, below="", **body):
    return post(lesson.teacher, f"live/classes/{lesson.classroom.id}/wall/{below}", **body).json()


def test_a_student_who_polls_is_here_until_they_stop(lesson):
    for _ in range(2):
        post(lesson.student, "live/desk/")
    assert (lesson.tile["isHere"], Presence.objects.count()) == (True, 1)
    Presence.objects.update(expires_at=timezone.now())
    assert not lesson.tile["isHere"]
    post(lesson.student, "live/desk/")
    assert lesson.tile["isHere"]


def test_reported_runs_are_replayed_and_counted(lesson):
    assert report(lesson, opening=True) == {"classId": lesson.classroom.id, "isWatched": False}
    assert lesson.tile["work"]["isOpen"]
    for ran in (INTO_THE_HEAD, None, INTO_THE_HEAD, {"nodes": "nonsense"}, INTO_THE_HEAD):
        report(lesson, ran=ran)
    assert lesson.tile["work"]["stuck"] == {"rule": "refusals", "count": 3}
    assert report(lesson, context="practice", ran=REFERENCE)["classId"] is None
    assert lesson.tile["work"]["latest"]["refusal"], "practice is private"


def test_a_close_up_sends_only_news_and_tells_the_student(lesson):
    report(lesson)
    tile = f"{lesson.enrolment.id}/"
    first = poll_wall(lesson, tile)
    assert [message["type"] for message in first["messages"]] == ["subject", "blocks"]
    assert poll_wall(lesson, tile, known=first["known"])["messages"] == []
    assert report(lesson, ran=REFERENCE)["isWatched"]
    [blocks] = poll_wall(lesson, tile, known=first["known"])["messages"]
    assert blocks["program"]["nodes"] == REFERENCE["nodes"]
    Presence.objects.update(watched_until=timezone.now())
    assert not report(lesson)["isWatched"]


def test_only_a_poll_that_says_so_holds_the_pause(lesson):
    set_paused(lesson.classroom, True)
    soon = timezone.now() + timedelta(seconds=30)
    Pause.objects.update(until=soon)
    assert poll_wall(lesson)["messages"][0]["isPaused"]
    assert poll_wall(lesson, say={"type": "dance"})["errors"][0]["code"] == "unknown-control"
    assert Pause.objects.get().until == soon
    poll_wall(lesson, say={"type": "hold"})
    assert Pause.objects.get().until > soon


@pytest.mark.parametrize("text", ["%00", "%ED%A0%80", "9" * 30])
@pytest.mark.parametrize("path", ["classes/{}/wall/", "rounds/{}/", "tournaments/{}/", "{}"])
def test_an_awkward_address_is_refused(lesson, path, text):
    assert post(lesson.teacher, f"live/{path.format(text)}").status_code in (400, 403, 404)
