"""Carrying grades to another class: only where the teacher says, and only as previewed."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from classrooms.classes import records
from classrooms.classes.students import move_student
from classrooms.gradebook.reading import grades_of
from classrooms.marking.holding import hold_marks
from tests.support.assignments import hand_in, make_assignment
from tests.support.people import make_class
from tests.support.programs import REFERENCE

DAY = timedelta(days=1)


@pytest.fixture
def moved(lesson, haircut):
    """Ada has moved to 7C, which has an assignment of its own."""
    old, other = lesson.enrolments["Ada"], make_class(lesson.teacher, name="7C")
    target = make_assignment(other, [haircut], title="Cuts again")
    attempt = hand_in(lesson.assignment, lesson.ada, REFERENCE)
    place = move_student(old, other)
    address = f"{lesson.book}carry/{old.id}/to/{other.id}/"
    choice = {f"to_{lesson.assignment.id}": target.id}

    def preview():
        return lesson.client.post(address, choice).context

    def confirm(previewed):
        return lesson.client.post(address, choice | {"confirm": previewed["fingerprint"]})

    return SimpleNamespace(
        old=old,
        place=place,
        target=target,
        attempt=attempt,
        address=address,
        choice=choice,
        preview=preview,
        confirm=confirm,
        grade=lambda: grades_of(place)[0],
    )


def test_a_move_leads_to_the_offer_with_nothing_chosen(lesson, haircut):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    other = make_class(lesson.teacher, name="7C")
    make_assignment(other, [haircut])
    move = f"/classes/{lesson.classroom.id}/students/{lesson.enrolments['Ada'].id}/move/"
    page = lesson.client.post(move, {"to": other.id}, follow=True).text
    assert "First cuts (same challenges)" in page
    assert " selected" not in page.partition('class="stack carry"')[2]


def test_a_grade_is_carried_only_once_confirmed_and_outlasts_its_class(lesson, moved):
    previewed = moved.preview()
    [carry] = previewed["carries"]
    assert (carry.before.value, carry.after.value, moved.grade().value) == (None, 100, None)
    assert moved.confirm(previewed).status_code == 302
    assert (moved.grade().value, grades_of(moved.old)[0].value) == (100, 100)
    assert "Brought from 7B" in lesson.client_of(lesson.ada).get("/my/").text
    records.delete_class(lesson.classroom)
    assert (moved.grade().value, moved.grade().next_mark) == (100, None)


def test_a_held_mark_goes_only_where_it_stays_held(lesson, moved):
    previewed = moved.preview()
    hold_marks(lesson.assignment)
    assert "are held back" in moved.confirm(previewed).text
    assert moved.grade().value is None
    hold_marks(moved.target)
    assert moved.confirm(moved.preview()).status_code == 302
    assert (moved.grade().value, moved.grade().for_student().value) == (100, None)


def test_a_carried_grade_keeps_its_lateness_until_it_is_bettered(lesson, moved):
    lesson.change(due_at=timezone.now() - DAY)
    lesson.ada.attempts.update(progress=40)
    moved.confirm(moved.preview())
    grade = moved.grade()
    assert (grade.value, grade.is_late, grade.next_mark is None) == (40, True, False)
    hand_in(moved.target, lesson.ada, REFERENCE)
    assert (moved.grade().value, moved.grade().is_late) == (100, False)


@pytest.mark.parametrize("decided", [72, None])
def test_a_decision_and_an_extension_are_copied(lesson, moved, decided):
    now = timezone.now()
    lesson.change(due_at=now - DAY)
    moved.target.due_at = now - DAY
    moved.target.save()
    lesson.assignment.overrides.create(enrolment=moved.old, grade=decided, note="Ill")
    lesson.assignment.extensions.create(enrolment=moved.old, due_at=now + DAY)
    moved.confirm(moved.preview())
    for grade in (moved.grade(), grades_of(moved.old)[0]):
        assert (grade.value, grade.override.note, grade.due_at) == (decided, "Ill", now + DAY)


def test_a_decision_made_after_the_preview_is_shown_and_stands(lesson, moved):
    previewed = moved.preview()
    moved.target.overrides.create(enrolment=moved.place, grade=55)
    again = moved.confirm(previewed)
    assert "Something changed after the preview" in again.text
    assert "already decided this grade" in again.text
    moved.confirm(again.context)
    assert moved.grade().value == 55


def test_a_carried_grade_can_be_taken_back(lesson, moved):
    moved.confirm(moved.preview())
    page = f"/classes/{moved.place.classroom_id}/gradebook/{moved.target.id}/{moved.place.id}/"
    assert "Carried from First cuts in 7B" in lesson.client.get(page).text
    lesson.client.post(page, {"decision": "earned", "drop_carried": "on"})
    assert moved.grade().value is None


def test_choices_that_cannot_be_carried_out_are_explained(lesson, moved, haircut):
    second = make_assignment(lesson.classroom, [haircut])
    second.overrides.create(enrolment=moved.old, grade=10)
    for choice, words in [
        ({}, "at least one grade"),
        (moved.choice | {f"to_{second.id}": moved.target.id}, "Two grades cannot go"),
        ({f"to_{second.id}": lesson.assignment.id}, "has been deleted"),
    ]:
        page = lesson.client.post(moved.address, choice)
        assert (words in page.text, page.context["carries"]) == (True, [])
