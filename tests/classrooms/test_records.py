"""Exporting and deleting, with the parts that the other features really register."""

import json

import pytest
from django.utils import timezone

from accounts.models import User
from challenges.models import Attempt
from classrooms.classes.students import enrol
from classrooms.models import Classroom
from tests.support.assignments import make_assignment
from tests.support.classes import SampleClass, client_of, name_in


def attempt(student, version, context):
    now = timezone.now()
    program = json.dumps({"nodes": [], "note": "\ud800"})
    Attempt.objects.create(
        owner=student,
        version=version,
        context=context,
        program_text=program,
        submitted_at=now,
        queued_at=now,
    )


@pytest.fixture
def classes(haircut):
    """Ada is in both classes, and Bo only in the first. Each has worked everywhere they can."""
    mine, theirs = SampleClass("Ada Lovell", "Bo Tan"), SampleClass(name="Their club")
    enrol(mine.enrolments[0].student, theirs.classroom)
    for sample in (mine, theirs):
        sample.context = make_assignment(sample.classroom, [haircut]).context_key
        for enrolment in sample.classroom.enrolments.all():
            attempt(enrolment.student, haircut, sample.context)
    for enrolment in mine.enrolments:
        attempt(enrolment.student, haircut, "practice")
    return mine, theirs


def work_left():
    return set(Attempt.objects.values_list("owner__name", "context"))


def test_deleting_a_student_says_what_goes_and_signs_them_out(classes):
    mine, _ = classes
    bo, before = mine.enrolments[1], work_left()
    browser, url = client_of(bo.student), f"{mine.student_url(bo)}delete/"
    assert "Submitted programs and their scores: 2" in mine.client.get(url).text
    assert work_left() == before
    mine.client.post(url, {"what": "account"})
    assert work_left() == {row for row in before if row[0] != "Bo Tan"}
    assert not User.objects.filter(name="Bo Tan").exists()
    assert name_in(browser) is None


def test_another_teachers_student_loses_only_this_class(classes):
    mine, theirs = classes
    ada, before = mine.enrolments[0], work_left()
    url = f"{mine.student_url(ada)}delete/"
    assert "Their club" not in mine.client.get(url).text
    assert mine.client.post(url, {"what": "account"}).status_code == 409
    mine.client.post(url, {"what": "enrolment"})
    assert before - work_left() == {("Ada Lovell", mine.context)}
    assert ada.student.enrolments.get().classroom == theirs.classroom


def test_a_student_of_two_of_ones_own_classes_can_be_deleted_from_both(classes):
    mine, theirs = classes
    theirs.classroom.teachers.set([mine.teacher])
    url = f"{mine.student_url(mine.enrolments[0])}delete/"
    assert "Their work in your class Their club" in mine.client.get(url).text
    mine.client.post(url, {"what": "account"})
    assert not User.objects.filter(name="Ada Lovell").exists()


def test_deleting_a_class_needs_its_name_and_spares_other_classes(classes):
    mine, theirs = classes
    url = f"{mine.url}settings/delete/"
    warning = mine.client.post(url, {"name": "7C"}).text
    assert "Nothing was deleted" in warning
    assert "1 student's account" in warning
    assert "1 student is also in another class" in warning
    mine.client.post(url, {"name": "7b"})
    assert list(Classroom.objects.all()) == [theirs.classroom]
    assert work_left() == {("Ada Lovell", theirs.context), ("Ada Lovell", "practice")}
    assert not User.objects.filter(name="Bo Tan").exists()


def test_exports_hold_no_secret_and_nothing_of_another_teachers(classes):
    mine, theirs = classes
    urls = [*map(mine.student_url, mine.enrolments), f"{mine.url}settings/"]
    ada, bo, whole = [mine.client.get(f"{url}export/") for url in urls]
    assert [row["context"] for row in ada.json()["inThisClass"]["attempts"]] == [mine.context]
    assert len(bo.json()["everything"]["attempts"]) == 2
    owners = {row["studentId"] for row in whole.json()["attempts"]}
    assert owners == {row["id"] for row in whole.json()["students"]}
    for export in (ada, bo, whole):
        assert "Their club" not in export.text
        assert f'"{theirs.context}"' not in export.text
        assert all(row.student.card.token not in export.text for row in mine.enrolments)
