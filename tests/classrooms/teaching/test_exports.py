import csv
import io
from datetime import UTC, datetime

import openpyxl
import pytest

from tests.support.assignments import hand_in, make_assignment
from tests.support.programs import REFERENCE, STARTER


def table(lesson, kind):
    content = lesson.client.get(f"{lesson.book}export/{kind}").content
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def identify(lesson, **ids_by_name):
    for name, ids in ids_by_name.items():
        lesson.enrolments[name].ids = ids
        lesson.enrolments[name].save()


@pytest.fixture
def graded(lesson):
    lesson.change(due_at=datetime(2024, 1, 1, tzinfo=UTC))
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    lesson.assignment.overrides.create(enrolment=lesson.enrolments["Bo"], grade=None)
    return lesson


def test_csv_has_everyone_with_their_status(graded):
    identify(graded, Ada={"studentId": "007"})
    assert table(graded, "csv/") == [
        ["Student", "ID number", "First cuts", "First cuts: status"],
        ["Ada", "007", "100.0", "Passed; Late"],
        ["Bo", "", "", "Excused"],
        ["Cy", "", "", "Missing"],
    ]


def test_files_round_as_the_page_does(lesson):
    lesson.assignment.overrides.create(enrolment=lesson.enrolments["Ada"], grade=72.25)
    assert table(lesson, "csv/")[1][1] == "72.3"
    assert "72.3" in lesson.client.get(lesson.book).text


def test_canvas_gets_its_headings_and_only_students_it_knows(graded, haircut):
    graded.ada.given_name, graded.ada.family_name = "Ada", "Løken"
    graded.ada.save()
    identify(graded, Ada={"canvasId": "71", "section": "7B"}, Bo={"sisUserId": "00418"})
    for title in ("My final score (2)", "First cuts", "ID"):
        make_assignment(graded.classroom, [haircut], title=title)
    titles = ["First cuts", "My final-score [2]", "First cuts #2", "ID #2"]
    assert table(graded, "canvas/") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles],
        ["Points Possible", "", "", "", "", "100", "100", "100", "100"],
        ["Løken, Ada", "71", "", "", "7B", "100.0", "", "", ""],
        ["Bo", "", "00418", "", "", "EX", "", "", ""],
    ]
    assert "<strong>Cy</strong>" in graded.client.get(f"{graded.book}export/").text


def test_moodle_leaves_out_whom_it_cannot_match_and_says_so_first(graded):
    twins = {"email": "home@example.org"}
    identify(graded, Ada={"studentId": "007", "email": "a@example.org"})
    identify(graded, Bo=twins | {"studentId": "008"}, Cy=twins | {"studentId": "=9"})
    assert table(graded, "moodle/?by=studentId") == [
        ["ID number", "Student", "First cuts"],
        ["007", "Ada", "100.0"],
        ["008", "Bo", ""],
    ]
    assert table(graded, "moodle/?by=email")[1:] == [["a@example.org", "Ada", "100.0"]]
    offered = graded.client.get(f"{graded.book}export/").context["moodle"]
    left_out = [(key, [row.student.name for row in who.unmatched]) for key, _, who in offered]
    assert left_out == [("studentId", ["Cy"]), ("email", ["Bo", "Cy"])]
    assert graded.client.get(f"{graded.book}export/moodle/?by=name").status_code == 404


@pytest.mark.parametrize("name", ["=1+1", "{=1+1}", "http://example.org"])
def test_a_name_stays_text_in_every_file(lesson, name):
    progress = hand_in(lesson.assignment, lesson.ada, STARTER).progress
    lesson.classroom.enrolments.exclude(student=lesson.ada).delete()
    identify(lesson, Ada={"canvasId": "007", "studentId": "007"})
    lesson.ada.name = name
    lesson.ada.save()
    lesson.change(title=name)
    content = lesson.client.get(f"{lesson.book}export/xlsx/").content
    sheet = openpyxl.load_workbook(io.BytesIO(content)).active
    for cell in (sheet["A2"], sheet["D1"]):
        assert (cell.value, cell.data_type, cell.hyperlink) == (name, "s", None)
    assert (sheet["B2"].value, sheet["D2"].value) == ("007", pytest.approx(progress, abs=1e-12))
    for kind in ("csv/", "canvas/", "moodle/"):
        assert not [cell for row in table(lesson, kind) for cell in row if cell.startswith("=")]


def test_markup_stays_text_on_every_page(lesson):
    for student in (lesson.ada, lesson.bo):
        hand_in(lesson.assignment, student, REFERENCE)
    teachers = [lesson.book, lesson.results, lesson.details(lesson.bo), lesson.assignments]
    lesson.ada.name = "<b>bold"
    lesson.ada.save()
    lesson.change(title="<b>bold", instructions="<b>bold")
    pages = [lesson.client.get(address) for address in teachers]
    pages += [lesson.client_of(lesson.ada).get(address) for address in ("/my/", lesson.work)]
    for page in pages:
        assert "&lt;b&gt;bold" in page.text
        assert "<b>bold" not in page.text
