"""Long deletions and exports. Here every class counts as large, and a step takes two attempts."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from accounts.cards import cards_of
from accounts.models import User
from accounts.personal_data import erase_person
from challenges.models import Attempt
from classrooms.classes.records import delete_enrolment
from classrooms.classes.students import enrol, move_student
from classrooms.jobs import deleting, exporting, running, steps
from classrooms.models import Classroom, ExportPiece, Job
from common.errors import NotFound
from tests.support.assignments import hand_in
from tests.support.people import make_class, make_person
from tests.support.programs import HAIRCUT, REFERENCE


class Killed(BaseException):
    """As a power cut, it leaves no chance to note anything."""


@pytest.fixture
def busy(lesson, monkeypatch):
    """Ada, Bo and Cy have three attempts each."""
    monkeypatch.setattr(deleting, "SMALL", 0)
    monkeypatch.setattr(exporting, "SMALL_EXPORT", 0)
    monkeypatch.setattr(exporting, "PIECE_BYTES", 4000)
    monkeypatch.setattr(steps, "ATTEMPTS_A_STEP", 2)
    monkeypatch.setattr(running, "rest", lambda worked_s: None)
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    sample = Attempt.objects.values().get()
    Attempt.objects.bulk_create(
        Attempt(**sample | {"id": uuid4(), "owner_id": student.id})
        for student in [lesson.ada] * 2 + [lesson.bo, lesson.cy] * 3
    )
    lesson.settings = f"/classes/{lesson.classroom.id}/settings/"
    lesson.delete = lambda: lesson.client.post(f"{lesson.settings}delete/", {"name": "7B"})
    lesson.classes = lambda: lesson.client.get("/classes/").text
    return lesson


def let_time_pass():
    Job.objects.update(held_until=timezone.now() - timedelta(seconds=1))


def run_until_killed(monkeypatch, is_time):
    def rest(worked_s):
        if is_time():
            raise Killed

    with monkeypatch.context() as patch:
        patch.setattr(running, "rest", rest)
        with pytest.raises(Killed):
            running.run_due_jobs()


def test_a_class_vanishes_for_everyone_before_any_work_is_deleted(busy):
    colleague = make_person("teacher", "Colleague")
    busy.classroom.teachers.add(colleague)
    enrol(busy.bo, make_class(colleague, name="8C"))
    token = cards_of([busy.ada])[busy.ada.id].token
    ada, bo = busy.client_of(busy.ada), busy.client_of(busy.bo)
    assert bo.get(busy.work).status_code == 200

    assert busy.delete().status_code == 302
    assert Attempt.objects.count() == 9
    assert "Deleting 7B." in busy.classes()
    assert busy.settings not in busy.classes()
    for teacher in (busy.client, busy.client_of(colleague)):
        assert teacher.get(busy.book).status_code == 404
    assert Client().get(f"/sign-in/{busy.classroom.code}/").status_code == 404
    assert ada.get("/api/v1/me").json()["user"] is None
    ada.post("/sign-in/card/", {"token": token})
    assert ada.get("/api/v1/me").json()["user"] is None
    assert "First cuts" not in bo.get("/my/").text
    assert bo.get(busy.work).status_code == 404
    late = {"id": str(uuid4()), "program": REFERENCE, "context": busy.assignment.context_key}
    sent = bo.post(f"/api/v1/challenges/{HAIRCUT}/attempts", late, "application/json")
    assert sent.status_code == 404

    # A second tab, and a colleague who was let in a moment earlier.
    assert busy.delete().status_code == 404
    with pytest.raises(NotFound):
        deleting.start_deleting_class(busy.classroom, colleague)
    assert Job.objects.count() == 1


def test_deleting_goes_on_after_a_restart_and_without_its_teacher(busy, monkeypatch):
    elsewhere = make_class(make_person("teacher"), name="8C")
    enrol(busy.bo, elsewhere)
    move_student(busy.enrolments["Cy"], elsewhere)
    busy.delete()
    run_until_killed(monkeypatch, lambda: Attempt.objects.count() == 5)
    assert '<progress max="100" value="1"' in busy.classes()

    running.run_due_jobs()
    assert Attempt.objects.count() == 5, "It took a job that another run still holds."
    erase_person(busy.teacher)
    let_time_pass()
    running.run_due_jobs()
    assert list(Classroom.objects.all()) == [elsewhere]
    assert set(User.objects.filter(role="student")) == {busy.bo, busy.cy}
    assert list(Attempt.objects.values_list("owner", "context")) == [(busy.cy.id, "practice")] * 3
    assert Job.objects.get().state == "done"
    let_time_pass()
    running.run_due_jobs()
    assert not Job.objects.exists()


def test_a_run_whose_job_was_taken_from_it_writes_no_more(busy, monkeypatch):
    busy.delete()

    def rest(worked_s):
        if Attempt.objects.count() < 9:
            Job.objects.update(claim=uuid4())

    monkeypatch.setattr(running, "rest", rest)
    running.run_due_jobs()
    assert Attempt.objects.count() == 7
    assert Job.objects.get().state == "unfinished"


def test_an_assignment_vanishes_and_its_work_follows(busy):
    address = f"{busy.assignments}{busy.assignment.id}/delete/"
    page = busy.client.post(address, follow=True).text
    assert "Deleting First cuts." in page
    assert "No assignments yet" in page
    assert busy.client.post(address).status_code == 404
    ada = busy.client_of(busy.ada)
    assert [ada.get(page).status_code for page in ("/my/", "/", busy.work)] == [200, 200, 404]
    assert Attempt.objects.count() == 9
    running.run_due_jobs()
    assert not Attempt.objects.exists()
    assert "Deleted “First cuts”." in busy.client.get(busy.assignments).text


@pytest.mark.django_db(transaction=True)
def test_a_prepared_export_is_the_same_file_and_goes_with_a_student(busy, monkeypatch):
    for _click in range(2):
        assert busy.client.post(f"{busy.settings}prepare-export/").url == "/classes/"
    assert Job.objects.count() == 1
    prepared = f"{busy.settings}prepared-export/"
    run_until_killed(monkeypatch, lambda: ExportPiece.objects.count() == 2)
    assert busy.client.get(prepared).url == busy.settings

    let_time_pass()
    running.run_due_jobs()
    assert prepared in busy.classes()
    answer = busy.client.get(prepared)
    content = answer.getvalue()
    assert content == busy.client.get(f"{busy.settings}export/").getvalue()
    assert int(answer["Content-Length"]) == len(content)
    assert len(json.loads(content)["attempts"]) == 9

    delete_enrolment(busy.enrolments["Bo"])
    assert not ExportPiece.objects.exists()
    assert "no longer kept" in busy.client.get(prepared, follow=True).text


@pytest.mark.django_db(transaction=True)
def test_a_prepared_file_goes_with_an_assignment_that_is_deleted(busy):
    exporting.start_exporting(busy.classroom, busy.teacher)
    running.run_due_jobs()
    assert ExportPiece.objects.exists()
    deleting.start_deleting_assignment(busy.assignment, busy.teacher)
    assert not ExportPiece.objects.exists()


def test_an_export_that_keeps_failing_says_so(busy, monkeypatch):
    monkeypatch.setattr(exporting, "_begin", lambda job: 1 / 0)
    busy.client.post(f"{busy.settings}prepare-export/")
    for words in ["will be tried again"] * 2 + ["could not be prepared"]:
        let_time_pass()
        running.run_due_jobs()
        assert words in busy.classes()


def test_a_small_class_is_downloaded_at_once(lesson):
    settings = f"/classes/{lesson.classroom.id}/settings/"
    assert lesson.client.post(f"{settings}prepare-export/").url == f"{settings}export/"
