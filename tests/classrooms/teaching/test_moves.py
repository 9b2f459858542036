"""A move changes membership, and never history."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.personal_data import export_person
from challenges.models import Attempt
from classrooms.classes import records
from classrooms.classes.students import enrol, move_student
from classrooms.gradebook.reading import class_gradebook
from classrooms.models import Enrolment
from tests.support.assignments import hand_in, make_assignment
from tests.support.people import make_class
from tests.support.programs import REFERENCE

DAY = timedelta(days=1)


@pytest.fixture
def other(lesson):
    return make_class(lesson.teacher, name="7C")


def grades_in(classroom, student):
    return class_gradebook(classroom).row(classroom.enrolments.get(student=student))


def test_moving_away_and_back_changes_no_grade(lesson, other, haircut):
    ada = lesson.enrolments["Ada"]
    lesson.change(due_at=timezone.now() - DAY)
    lesson.assignment.extensions.create(enrolment=ada, due_at=timezone.now() + DAY)
    second, third, fourth = (make_assignment(lesson.classroom, [haircut]) for _ in range(3))
    for assignment in (lesson.assignment, second):
        hand_in(assignment, lesson.ada, REFERENCE)
    third.overrides.create(enrolment=ada, grade=72)
    fourth.overrides.create(enrolment=ada, grade=None)
    make_assignment(other, [haircut])

    back = move_student(move_student(ada, other), lesson.classroom)

    assert back.id == ada.id
    assert [
        (g.value, g.is_late, g.is_excused) for g in grades_in(lesson.classroom, lesson.ada)
    ] == [
        (100, False, False),
        (100, False, False),
        (72, False, False),
        (None, False, True),
    ]


def test_homework_does_not_become_the_grade_of_an_unopened_exam(lesson, other, haircut):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    make_assignment(other, [haircut], title="Exam", opens_at=timezone.now() + DAY)
    move_student(lesson.enrolments["Ada"], other)
    [exam] = grades_in(other, lesson.ada)
    assert (exam.value, exam.attempt_count) == (None, 0)
    assert Attempt.objects.get().context == lesson.assignment.context_key


def test_enrolling_twice_makes_one_place_and_keeps_known_identifiers(lesson, other):
    first = enrol(lesson.ada, other, {"email": "ada@example.org"})
    again = enrol(lesson.ada, other, {"email": "new@example.org", "sis_id": "7"})
    assert (again.id, again.ids) == (first.id, {"email": "ada@example.org", "sis_id": "7"})
    assert lesson.ada.enrolments.count() == 2


def test_a_former_student_is_not_counted_but_is_exported_and_erased(lesson, other):
    move_student(lesson.enrolments["Ada"], other)
    assert [row.size for row in lesson.client.get("/classes/").context["current"]] == [2, 1]
    places = list(export_person(lesson.ada)["enrolments"])
    assert sorted(row["leftAt"] is None for row in places) == [False, True]
    records.delete_student(lesson.ada)
    assert Enrolment.with_former.count() == 2


def test_an_account_lasts_while_any_class_keeps_a_record_of_it(lesson, other):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    move_student(lesson.enrolments["Ada"], other)
    records.delete_class(other)
    assert lesson.ada.attempts.count() == 1
    records.delete_class(lesson.classroom)
    assert not User.objects.filter(name="Ada").exists()
