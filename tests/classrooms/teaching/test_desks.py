"""What a student and their teachers see of each other, in one class, several, or an ended one."""

import uuid
from datetime import timedelta

from django.utils import timezone

from classrooms.classes.students import enrol
from classrooms.wall.activity import ClassObserver
from classrooms.wall.comments import leave_comment
from classrooms.wall.desk_socket import read_desk
from classrooms.wall.presence import arrive
from classrooms.wall.tiles import current_activity, read_wall
from tests.support.assignments import another_challenge, make_assignment
from tests.support.people import make_class, make_person
from tests.support.programs import HAIRCUT


def put(client, classroom, what, **body):
    return client.put(f"/api/v1/classes/{classroom.id}/{what}", body, "application/json")


def tile_of(lesson):
    return read_wall(lesson.classroom.id)[0][lesson.enrolments["Ada"].id]


def comment(lesson, text="Try less"):
    leave_comment(lesson.teacher, lesson.enrolments["Ada"], uuid.uuid4(), text)
    return read_desk(lesson.ada)["comments"][0]


def test_an_archived_class_claims_no_pause_and_offers_no_work(lesson):
    put(lesson.client, lesson.classroom, "pause", on=True)
    archive = f"/classes/{lesson.classroom.id}/settings/archive/"
    lesson.client.post(archive)
    assert put(lesson.client, lesson.classroom, "pause", on=True).status_code == 409
    assert read_wall(lesson.classroom.id)[1] is False
    student = lesson.client_of(lesson.ada)
    assert student.get(lesson.work).status_code == 403
    listed = lesson.client.get(lesson.assignments).text
    assert [words in listed for words in (">Closed<", ">Open<", "New assignment")] == [1, 0, 0]
    assert lesson.client.get(f"{lesson.assignments}new/").status_code == 409
    lesson.client.post(archive, {"restore": ""})
    assert (student.get(lesson.work).status_code, read_desk(lesson.ada)["pausedForMs"]) == (200, 0)


def test_a_desk_says_which_class_is_paused(lesson):
    enrol(lesson.ada, make_class(make_person("teacher", "Colleague"), name="Club"))
    put(lesson.client, lesson.classroom, "pause", on=True)
    paused = [(each["name"], each["pausedForMs"] > 0) for each in read_desk(lesson.ada)["classes"]]
    assert paused == [("7B", True), ("Club", False)]


def test_a_hand_raised_in_practice_names_that_challenge(lesson, haircut):
    second = another_challenge("second")
    type(second.challenge).objects.filter(slug="second").update(listing=haircut.challenge.listing)
    seat = ClassObserver(lesson.assignment, lesson.ada, haircut)
    seat.opened()
    seat.closed()
    arrive(lesson.ada)
    assert comment(lesson)["challenge"] is None
    put(lesson.client_of(lesson.ada), lesson.classroom, "hand", on=True, challenge="second")
    assert (tile_of(lesson)["handRaisedIn"], tile_of(lesson)["work"]) == ("Practice · Second", None)
    assert current_activity(lesson.enrolments["Ada"]) is None
    assert comment(lesson)["challenge"] == "Second"
    seat.opened()
    tile = tile_of(lesson)
    assert (tile["handRaisedIn"], tile["work"]["challenge"]) == (None, haircut.title)
    assert tile["handRaisedAt"]


def test_a_hand_raised_in_another_classs_work_does_not_name_it(lesson, haircut):
    club = make_class(make_person("teacher", "Colleague"), name="Club")
    enrol(lesson.ada, club)
    for assignment, said in [
        (make_assignment(club, [haircut]), "Outside this class's assignments"),
        (lesson.assignment, None),
    ]:
        place = {"challenge": HAIRCUT, "context": assignment.context_key}
        put(lesson.client_of(lesson.ada), lesson.classroom, "hand", on=True, **place)
        assert tile_of(lesson)["handRaisedIn"] == said


def test_my_work_has_the_teachers_comments_and_knows_when_it_next_changes(lesson, haircut):
    make_assignment(lesson.classroom, [haircut], opens_at=timezone.now() + timedelta(hours=1))
    comment(lesson, "Try <i>less</i>")
    home = lesson.client_of(lesson.ada).get("/my/")
    assert "Try &lt;i&gt;less&lt;/i&gt;" in home.text
    assert round(home.context["changes_in_ms"] / 60_000) == 60
    assert "less" not in lesson.client_of(lesson.bo).get("/my/").text
