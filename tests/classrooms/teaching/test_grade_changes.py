"""Whatever changes a grade says so, inside its own transaction."""

from contextlib import contextmanager

import pytest
from django.core.management import call_command
from django.db import connection

from challenges.models import Attempt
from classrooms.assignments.work import set_challenges
from classrooms.classes.students import enrol, leave_class
from classrooms.gradebook.carrying import plan_carry, store_carries
from classrooms.gradebook.changes import grades_changed
from classrooms.gradebook.reading import class_gradebook, grades_of
from classrooms.marking.holding import hold_marks
from classrooms.marking.releasing import release
from classrooms.models import Classroom
from classrooms.schemes.copying import copy_class
from tests.classrooms.teaching.test_feedback import (  # noqa: F401
    mark,
    marking,
    rubric_form,
    save_rubric,
)
from tests.support.assignments import another_challenge, hand_in, make_assignment
from tests.support.people import make_class
from tests.support.programs import HAIRCUT, REFERENCE


@pytest.fixture
def noticed(lesson):
    """Round a change: it must alter what a student is shown, and give the notice."""
    lesson.classroom.sends_grades = True
    lesson.classroom.save()
    heard, depth = [], len(connection.atomic_blocks)

    def hear(classroom, assignment, **details):
        heard.append((classroom, assignment, len(connection.atomic_blocks) > depth))

    def shown():
        book = class_gradebook(Classroom.objects.get(id=lesson.classroom.id))
        return [grade.for_student().value for row in book.enrolments for grade in book.row(row)]

    @contextmanager
    def noticed(assignment=lesson.assignment):
        before = shown()
        heard.clear()
        yield
        assert shown() != before
        assert (lesson.classroom, assignment, True) in heard

    grades_changed.connect(hear)
    yield noticed
    grades_changed.disconnect(hear)


def test_scores_decisions_and_rejudges(lesson, noticed):
    with noticed():
        hand_in(lesson.assignment, lesson.ada, REFERENCE)
    for decision in ({"decision": "set", "grade": "12"}, {"decision": "excused"}):
        with noticed():
            lesson.client.post(lesson.details(lesson.ada), decision)
    with noticed():
        lesson.client.post(lesson.details(lesson.ada), {"decision": "earned"})
    Attempt.objects.update(result=None, progress=3)
    with noticed():
        call_command("rejudge", "--challenge", HAIRCUT, "--apply")


def test_rubrics_and_held_marks(marking, noticed):  # noqa: F811
    mark(marking)
    with noticed():
        release(marking.assignment)
    with noticed():
        save_rubric(marking, rubric_form(marking), weight=90)
    with noticed():
        hold_marks(marking.assignment)
    with noticed():
        release(marking.assignment)


def test_an_assignment_s_challenges_and_measure(lesson, noticed, haircut):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    with noticed():
        set_challenges(lesson.assignment, [haircut, another_challenge("second")])
    with noticed():
        set_challenges(lesson.assignment, [haircut])
    Attempt.objects.update(final_score=7)
    form = {"title": "T", "measure": "final", "pass_mark": "50", "challenges": [HAIRCUT]}
    with noticed():
        lesson.client.post(f"{lesson.assignments}{lesson.assignment.id}/", form)


def test_carried_grades_and_students_who_come_back(lesson, noticed, haircut):
    other = make_class(lesson.teacher, name="7C")
    there = enrol(lesson.ada, other)
    hand_in(make_assignment(other, [haircut]), lesson.ada, REFERENCE)
    with noticed():
        store_carries([plan_carry(grades_of(there)[0], lesson.grade_of(lesson.ada))])
    leave_class(lesson.enrolments["Ada"])
    with noticed(None):
        enrol(lesson.ada, lesson.classroom)
    with noticed():
        lesson.client.post(lesson.details(lesson.ada), {"decision": "earned", "drop_carried": "on"})


def test_a_copy_of_a_class_sends_its_grades_nowhere(lesson):
    lesson.classroom.sends_grades = True
    assert not copy_class(lesson.classroom, "Next year", [lesson.teacher]).sends_grades
