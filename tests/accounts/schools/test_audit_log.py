import csv
from datetime import UTC, datetime, timedelta
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone
from python_calamine import CalamineWorkbook

from accounts.audit import Action, record_each
from accounts.models import AuditEntry
from accounts.personal_data import export_person
from challenges.models import Attempt
from classrooms.marking.rubrics import ready_made
from classrooms.models import Marking
from tests.support.assignments import hand_in, make_assignment
from tests.support.programs import HAIRCUT, REFERENCE
from tests.support.schools import logged, make_member

LOG, WHERE = "/administration/audit-log/", "7B · First cuts"


@pytest.fixture
def task(hill, haircut):
    return make_assignment(hill.room, [haircut], due_at=datetime(2040, 1, 1, tzinfo=UTC))


def decide(hill, task, **decision):
    answer = hill.teacher.client.post(f"{hill.url}gradebook/{task.id}/{hill.ada.id}/", decision)
    assert answer.status_code == 302


def test_each_decision_is_there_once_with_what_it_replaced(hill, task):
    for _twice in range(2):
        decide(hill, task, decision="set", grade="72.5", note="Ada was ill")
    decide(hill, task, decision="excused")
    decide(hill, task, decision="earned", due_at="2040-01-03T09:00")
    assert {line[::2][:2] for line in logged(hill.school)} == {("Tam", "Ada Quill")}
    assert [(line[1], *line[3:]) for line in logged(hill.school)] == [
        ("Changed a grade", WHERE, "The earned grade", "72.5"),
        ("Changed an excusal", WHERE, "72.5", "Excused"),
        ("Changed an excusal", WHERE, "Excused", "The earned grade"),
        ("Changed an extension", WHERE, "", "2040-01-03 09:00 UTC"),
    ]


def test_rubric_marks_and_their_release(hill, task):
    Marking.objects.create(assignment=task, rubric=ready_made(), weight=40, is_held=True)
    sheet = f"classes/{hill.room.id}/feedback/{task.id}/{hill.ada.id}/level"
    for level, seen in (("1", None), ("1", None), ("2", "1")):
        hill.teacher.api("PUT", sheet, {"criterion": "0", "level": level, "seen": seen})
    for _twice in range(2):
        hill.teacher.client.post(f"{hill.url}feedback/{task.id}/release/")
    first, second, release = logged(hill.school, kind="grade")
    assert (first[1], first[4], second[4]) == ("Changed rubric marks", "", first[5])
    assert second[5] not in ("", first[5])
    assert release[:4] == ("Tam", "Released marks", "", WHERE)
    assert first[5] not in str(export_person(hill.ada.student)["auditLog"])


def test_a_change_of_the_pass_mark_is_there_and_one_of_the_words_is_not(hill, task):
    form = {"title": "First cuts", "measure": "progress", "challenges": HAIRCUT}
    for changes in ({"pass_mark": "50", "instructions": "Go"}, {"pass_mark": "60"}):
        hill.teacher.client.post(f"{hill.url}assignments/{task.id}/", form | changes)
    assert [line[4:] for line in logged(hill.school)] == [("Pass mark: 50", "Pass mark: 60")]


def test_a_rejudge_goes_to_the_student_s_school(hill, task):
    attempt = hand_in(task, hill.ada.student, REFERENCE)
    attempt.result["score"]["final"] = 12.5
    Attempt.objects.update(result=attempt.result)
    call_command("rejudge", "--challenge", HAIRCUT, "--apply", stdout=StringIO())
    assert logged(hill.school) == [
        ("The server", "Scored work again", "Ada Quill", WHERE, "12.50 (100.0%)", "100.00 (100.0%)")
    ]


def test_entries_outlive_their_people_and_keep_no_name(hill, task):
    task.title = "Resit for Ada"
    task.save()
    decide(hill, task, decision="set", grade="60", note="Ada Quill was ill")
    hill.teacher.client.get(f"{hill.url}students/{hill.ada.id}/export/")
    hill.teacher.client.post(f"{hill.url}students/{hill.ada.id}/delete/", {"what": "account"})
    hill.room.teachers.add(make_member(hill.school, "Una").user)
    hill.head.client.post(f"/administration/teachers/{hill.teacher.user.id}/delete/")
    gone = "A deleted teacher"
    assert [line[:4] for line in logged(hill.school)] == [
        (gone, "Changed a grade", "A deleted student", "7B · Resit for …"),
        (gone, "Exported", "A deleted student", "7B"),
        (gone, "Deleted an account", "A deleted student", "7B"),
        ("Head", "Deleted an account", gone, ""),
    ]
    stored = str(list(AuditEntry.objects.values()))
    assert [name for name in ("Ada", "Quill", "Tam") if name in stored] == []


def test_the_page_filters_and_pages_and_its_file_agrees(hill, django_assert_max_num_queries):
    ada, ben, by = hill.ada.student, hill.ben.student, hill.teacher.user
    changes = [(ada, n, n + 1) for n in range(60)]
    record_each(Action.OVERRIDE, by=by, school=hill.school, place="=7B", changes=changes)
    AuditEntry.objects.update(at=timezone.now() - timedelta(days=400))
    record_each(Action.EXPORT, by=by, school=hill.school, place="8B", changes=[(ben, "", "")])
    yesterday = f"{timezone.now() - timedelta(days=1):%Y-%m-%d}"

    def shown(query):
        return hill.head.client.get(f"{LOG}?{query}").text.count("<time")

    with django_assert_max_num_queries(15):
        assert shown("") == 50
    queries = ["page=2", "page=x", "kind=export", "words=rush", "words=8b", f"since={yesterday}"]
    assert [shown(query) for query in queries] == [11, 50, 1, 1, 1, 1]
    assert shown(f"until={yesterday}&page=2") == 10
    assert "errorlist" in hill.head.client.get(f"{LOG}?since=soon").text
    assert hill.head.client.get(f"{LOG}entries.csv?since=soon").status_code == 422

    file = hill.head.client.get(f"{LOG}entries.csv?kind=grade").content.decode("utf-8-sig")
    _headings, newest, *rest = csv.reader(StringIO(file))
    assert (newest[1:], len(rest)) == (
        ["Tam", "Changed a grade", "Ada Quill", "'=7B", "59", "60"],
        59,
    )
    assert logged(hill.school)[-1] == ("Head", "Exported", "", "", "", "Audit log")
    workbook = BytesIO(hill.head.client.get(f"{LOG}entries.xlsx?kind=grade").content)
    rows = CalamineWorkbook.from_filelike(workbook).get_sheet_by_index(0).to_python()
    assert (rows[1][1:5], len(rows)) == (["Tam", "Changed a grade", "Ada Quill", "=7B"], 61)


def test_deleting_an_assignment_and_a_class_names_who_did_it(hill, task):
    hill.teacher.client.post(f"{hill.url}assignments/{task.id}/delete/")
    hill.teacher.client.post(f"{hill.url}settings/delete/", {"name": "7B"})
    assert [line[:4] for line in logged(hill.school, kind="erasure")] == [
        ("Tam", "Deleted an assignment", "", WHERE),
        *[("Tam", "Deleted an account", "A deleted student", "7B")] * 2,
        ("Tam", "Deleted a class", "", "7B"),
    ]
