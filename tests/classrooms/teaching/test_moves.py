"""A move changes membership, and never history."""

import uuid
from datetime import timedelta
from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.html import strip_tags

from accounts.models import User
from accounts.personal_data import export_person
from challenges.models import Attempt, Workspace
from classrooms.classes import records
from classrooms.classes.students import enrol, move_student
from classrooms.gradebook.reading import class_gradebook
from classrooms.models import Enrolment
from tests.support.assignments import hand_in, make_assignment
from tests.support.people import make_class, make_person
from tests.support.programs import HAIRCUT, REFERENCE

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


def page_of(lesson, name="Ada"):
    return f"/classes/{lesson.classroom.id}/students/{lesson.enrolments[name].id}/"


def test_both_sides_still_see_the_work_that_stayed_behind(lesson, other, haircut):
    attempt = hand_in(lesson.assignment, lesson.ada, REFERENCE)
    for _click in range(2):
        assert lesson.client.post(f"{page_of(lesson)}move/", {"to": other.id}).status_code == 302
    later = make_assignment(lesson.classroom, [haircut], title="Set later", due_at=timezone.now())

    book = lesson.client.get(lesson.book).context
    [(former, grades)] = book["former_rows"]
    assert (former.student, [(g.value, g.is_missing) for g in grades]) == (
        lesson.ada,
        [(100, False), (None, False)],
    )
    assert book["summaries"][0].expected == 2
    assert lesson.client.get(lesson.details(lesson.ada)).context["shown"] == attempt
    assert lesson.client.get(f"/api/v1/attempts/{attempt.id}").status_code == 200

    student = lesson.client_of(lesson.ada)
    home = student.get("/my/")
    assert [grade.value for grade in home.context["earlier"]] == [100]
    assert (home.context["to_do"], home.context["star_count"]) == ([], 3)
    assert "Set later" not in home.text
    assert student.get(lesson.work).status_code == 200
    assert student.get(f"/assignments/{later.id}/{HAIRCUT}/").status_code == 404
    assert (
        student.get(f"/api/v1/challenges/{HAIRCUT}?context={later.context_key}").status_code == 404
    )
    body = {"id": str(uuid.uuid4()), "program": REFERENCE, "context": attempt.context}
    refused = student.post(f"/api/v1/challenges/{HAIRCUT}/attempts", body, "application/json")
    assert (refused.status_code, Attempt.objects.count()) == (409, 1)
    assert "You have left this class" in refused.text


def test_a_student_can_be_in_both_leave_one_and_come_back(lesson, other, haircut):
    make_assignment(other, [haircut], title="Club cuts")
    student, page = lesson.client_of(lesson.ada), page_of(lesson)

    def to_do():
        return sorted(grade.assignment.title for grade in student.get("/my/").context["to_do"])

    lesson.client.post(f"{page}move/", {"to": other.id, "stay": ""})
    assert to_do() == ["Club cuts", "First cuts"]
    lesson.client.post(f"{page}leave/")
    assert to_do() == ["Club cuts"]
    door = student.get(f"/sign-in/{lesson.classroom.code}/")
    assert [name for _id, name in door.context["names"]] == ["Bo", "Cy"]
    lesson.client.post(f"{page}bring-back/")
    assert to_do() == ["Club cuts", "First cuts"]


def test_a_record_gives_no_hold_on_another_teachers_student(lesson, other):
    move_student(lesson.enrolments["Ada"], other)
    other.teachers.set([make_person("teacher", "Colleague")])
    page, third = page_of(lesson), make_class(lesson.teacher, name="7D")
    assert lesson.client.get(f"{page}card/").status_code == 404
    assert lesson.client.post(f"{page}reset/").status_code == 404
    assert lesson.client.post(f"{page}bring-back/").status_code == 403
    assert lesson.client.post(f"{page}move/", {"to": third.id}).status_code == 403
    assert "7C" not in strip_tags(lesson.client.get(f"{page}classes/").text)
    assert lesson.client.post(f"{page}delete/", {"what": "account"}).status_code == 409
    lesson.client.post(f"{page}delete/", {"what": "enrolment"})
    assert records.places_of(lesson.ada).get().classroom == other


@pytest.mark.parametrize("has_practised", [False, True])
def test_deleting_the_old_class_leaves_a_moved_student_their_programs(
    lesson, other, haircut, has_practised
):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    contexts = [lesson.assignment.context_key, *["practice"] * has_practised]
    for context in contexts:
        blocks = {"blocks_text": f'{{"in": "{context}"}}', "saved_at": timezone.now()}
        lesson.ada.workspaces.create(challenge=haircut.challenge, context=context, **blocks)
    move_student(lesson.enrolments["Ada"], other)
    address = f"/classes/{lesson.classroom.id}/settings/delete/"
    assert "These students left earlier" in lesson.client.get(address).text
    lesson.client.post(address, {"name": lesson.classroom.name})
    practice = Workspace.objects.get()
    assert Attempt.objects.get().context == practice.context == "practice"
    assert [kept.blocks["in"] for kept in [*practice.copies.all(), practice]] == contexts


def test_what_a_move_stranded_in_the_first_release_is_found_again(lesson, other, haircut):
    ada, bo = lesson.enrolments["Ada"], lesson.enrolments["Bo"]
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    hand_in(lesson.assignment, lesson.teacher, REFERENCE)
    lesson.assignment.overrides.create(enrolment=bo, grade=72)
    Enrolment.objects.filter(id__in=[ada.id, bo.id]).update(classroom=other, ids={"email": "a@b.c"})

    name = "0007_records_of_earlier_moves"
    apps = MigrationLoader(connection).project_state(("classrooms", name)).apps
    import_module(f"classrooms.migrations.{name}").restore_records(apps, None)

    rows = lesson.client.get(lesson.book).context["former_rows"]
    assert [(row.student.name, row.ids, grades[0].value) for row, grades in rows] == [
        ("Ada", {"email": "a@b.c"}, 100),
        ("Bo", {"email": "a@b.c"}, 72),
    ]
    assert (lesson.classroom.enrolments.count(), other.enrolments.count()) == (1, 2)
    assert lesson.client_of(lesson.ada).get(lesson.work).status_code == 200
