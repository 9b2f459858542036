import json
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.personal_data import export_person
from classrooms.classes.students import NewStudent, add_students
from classrooms.gradebook.exports import canvas_table, readable_table
from classrooms.gradebook.reading import class_gradebook
from classrooms.groups.arrangements import arrangement_of
from tests.privacy.world import blocks
from tests.support.assignments import hand_in, make_assignment
from tests.support.forms import hidden_fields
from tests.support.programs import HAIRCUT, REFERENCE

DAY = timedelta(days=1)


def groups_url(lesson):
    return f"/classes/{lesson.classroom.id}/groups/"


def put(lesson, name, *students, **fields):
    """Makes the group, or changes it, through its form."""
    group = lesson.classroom.groups.filter(name=name).first()
    seats = [lesson.enrolments[student.name].id for student in students]
    form = {"name": name, "extra_percent": 0, "students": seats} | fields
    answer = lesson.client.post(f"{groups_url(lesson)}{group.id if group else 'new'}/", form)
    assert answer.status_code == 302, answer.context["form"].errors
    return lesson.classroom.groups.get(name=name)


def set_terms(lesson, group, due="", **terms):
    form = {"title": "Cuts", "measure": "progress", "pass_mark": 50, "challenges": HAIRCUT}
    form |= {"due_at": due} | {f"group_{group.id}_{key}": value for key, value in terms.items()}
    answer = lesson.client.post(f"{lesson.assignments}{lesson.assignment.id}/", form)
    lesson.assignment.refresh_from_db()
    return answer


def api(lesson, student, path=""):
    query = f"context={lesson.assignment.context_key}"
    return lesson.client_of(student).get(f"/api/v1/challenges/{HAIRCUT}{path}?{query}")


def test_work_for_one_group_is_neither_shown_to_the_others_nor_missing_for_them(lesson):
    set_terms(lesson, put(lesson, "Owls", lesson.ada), due="2020-01-01T10:00", is_given="on")
    ada, bo = lesson.client_of(lesson.ada), lesson.client_of(lesson.bo)
    assert "Cuts" in ada.get("/my/").text
    assert "Cuts" not in bo.get("/my/").text
    assert [client.get(lesson.work).status_code for client in (ada, bo)] == [200, 404]
    assert [api(lesson, each).status_code for each in (lesson.ada, lesson.bo)] == [200, 404]
    table = readable_table(class_gradebook(lesson.classroom))
    assert [row[-1] for row in table[1:]] == ["Missing", "Not given", "Not given"]
    grid = lesson.client.get(lesson.book).text
    assert (grid.count(">Missing<"), grid.count(">Not given<")) == (1, 2)
    assert "Passed: 0 of 1" in grid
    lesson.classroom.enrolments.filter(student=lesson.bo).update(ids={"sisUserId": "b"})
    assert canvas_table(class_gradebook(lesson.classroom))[-1][-1] is None


def test_two_groups_give_the_more_generous_of_each_thing(lesson):
    soon = timezone.now() + DAY
    lesson.change(due_at=soon, is_for_groups_only=True)
    owls = put(lesson, "Owls", lesson.ada, lesson.bo, hints="off")
    larks = put(lesson, "Larks", lesson.ada)
    owls.terms.create(assignment=lesson.assignment, is_given=True, due_at=soon + 2 * DAY)
    larks.terms.create(assignment=lesson.assignment, due_at=soon + DAY, hints="on")
    lesson.assignment.refresh_from_db()
    ada, bo, cy = (arrangement_of(lesson.assignment, row) for row in lesson.enrolments.values())
    assert (ada.is_given, ada.due_at, ada.has_hints) == (True, soon + 2 * DAY, True)
    assert (bo.is_given, bo.has_hints) == (True, False)
    assert (cy.is_given, cy.due_at, cy.has_hints) == (False, soon, True)


def test_a_group_has_hints_where_the_class_has_none(lesson):
    lesson.change(hides_hints=True)
    put(lesson, "Owls", lesson.ada, hints="on")
    assert api(lesson, lesson.ada).json()["hints"]
    assert api(lesson, lesson.bo).json()["hints"] == []
    body = {"program": REFERENCE, "context": lesson.assignment.context_key}
    asked = [
        lesson.client_of(each).post(f"/api/v1/challenges/{HAIRCUT}/hint", body, "application/json")
        for each in (lesson.ada, lesson.bo)
    ]
    assert [answer.status_code for answer in asked] == [200, 403]


@pytest.mark.parametrize("how", ["moved", "deleted"])
def test_leaving_a_group_loses_no_work_grade_or_time(lesson, how):
    owls = put(lesson, "Owls", lesson.ada, lesson.bo, lesson.cy)
    set_terms(lesson, owls, due="2020-01-01T10:00", is_given="on", due_at="2090-01-01T10:00")
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    edit = {"person": str(lesson.bo.id), "context": lesson.assignment.context_key}
    edit |= {"blocks": blocks("Zmine"), "baseRevision": 0, "writer": str(uuid4()), "sequence": 1}
    path = f"/api/v1/challenges/{HAIRCUT}/workspace"
    assert lesson.client_of(lesson.bo).put(path, edit, "application/json").status_code == 200
    earned = lesson.grade_of(lesson.ada).value

    if how == "moved":
        put(lesson, "Owls")
    else:
        lesson.client.post(f"{groups_url(lesson)}{owls.id}/delete/")

    ada, bo, cy = map(lesson.grade_of, (lesson.ada, lesson.bo, lesson.cy))
    assert (ada.value, ada.is_passed, ada.is_late) == (earned, True, False)
    assert "Zmine" in api(lesson, lesson.bo, "/workspace").text
    assert lesson.work in lesson.client_of(lesson.bo).get("/my/").text
    assert (bo.due_at.year, bo.is_missing) == (2090, False)
    assert (cy.is_given, cy.is_missing, api(lesson, lesson.cy).status_code) == (False, False, 404)


def test_a_student_s_export_names_no_group(lesson):
    put(lesson, "Zowls", lesson.ada, extra_percent=25)
    own = export_person(lesson.ada)
    assert own["groupPlaces"] == [{"extraPercent": 25, "hints": ""}]
    base = f"/classes/{lesson.classroom.id}"
    record = lesson.client.get(f"{base}/students/{lesson.enrolments['Ada'].id}/export/")
    assert "Zowls" not in json.dumps(own) + record.getvalue().decode()
    assert b"Zowls" in lesson.client.get(f"{base}/settings/export/").getvalue()


def test_bad_input_is_named_and_changes_nothing(lesson):
    owls = put(lesson, "Owls", lesson.ada)
    new = f"{groups_url(lesson)}new/"
    assert "already has a group" in lesson.client.post(new, {"name": "OWLS"}).text
    assert "200" in lesson.client.post(new, {"name": "Larks", "extra_percent": "900"}).text
    early = set_terms(lesson, owls, due="2090-01-02T10:00", due_at="2090-01-01T10:00")
    assert "earliest due time" in early.text
    assert (lesson.classroom.groups.count(), owls.terms.count()) == (1, 0)


def test_a_stale_form_erases_no_newer_member(lesson):
    owls = put(lesson, "Owls", lesson.ada)
    page = f"{groups_url(lesson)}{owls.id}/"
    stale = hidden_fields(lesson.client.get(page).text, 'name="seen"')
    put(lesson, "Owls", lesson.ada, lesson.bo)
    form = {"name": "Larks", "extra_percent": 0, "students": lesson.enrolments["Ada"].id}
    assert "Someone changed this" in lesson.client.post(page, stale | form).text
    assert owls.members.count() == 2


def test_pages_make_as_many_queries_for_more_groups_and_students(lesson, haircut):
    def grow(name):
        group = put(lesson, name, lesson.ada)
        for row in add_students(lesson.classroom, [NewStudent(f"{name} {n}") for n in "abc"]):
            group.members.create(enrolment=row)
        group.terms.create(assignment=make_assignment(lesson.classroom, [haircut]), hints="on")

    def counts():
        edit = f"{lesson.assignments}{lesson.assignment.id}/"
        for path in (groups_url(lesson), f"{groups_url(lesson)}new/", lesson.book, edit):
            with CaptureQueriesContext(connection) as queries:
                assert lesson.client.get(path).status_code == 200
            yield len(queries)

    grow("Owls")
    few = list(counts())
    grow("Larks")
    assert list(counts()) == few
