"""Files for Canvas and Moodle, which must change only what the teacher means to change."""

import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.classrooms.teaching.test_exports import identify
from tests.support.assignments import make_assignment

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Notes,Essay (7),First cuts (311),Final Score
,,,,,,,Manual Posting,
    Points Possible,,,,,,20.00,10.00,(read only)
"Lee, Ada",71,00417,s417,7B,,12.00,8.00,66
"Roy, Bo",72,00418,s418,7B,,,6.50,65
Cy,73,00419,s419,7B,,,,
"Ode, Dee",74,00420,s420,7C,,,9.00,90
"Student, Test",99,,4f0c,7B,,,,
"""
HEADINGS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


def rows_in(response):
    assert response["Content-Type"].startswith("text/csv")
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def give(lesson, name, grade):
    place = lesson.enrolments[name]
    lesson.assignment.overrides.update_or_create(enrolment=place, defaults={"grade": grade})


@pytest.fixture
def graded(lesson):
    identify(lesson, Ada={"canvasId": "71", "studentId": "417"}, Bo={"studentId": "00418"})
    give(lesson, "Ada", 87.5)
    give(lesson, "Cy", None)
    return lesson


def upload(lesson, text=CANVAS):
    file = SimpleUploadedFile("Grades.csv", text.encode())
    return lesson.client.post(f"{lesson.book}canvas/", {"file": file})


def send(lesson, page, **changes):
    form = page.context["form"]
    values = {field.name: field.value() or "" for field in form}
    values |= {"carried": page.context["carried"], "download": page.context["digest"]}
    return lesson.client.post(f"{lesson.book}canvas/", values | changes)


@pytest.mark.parametrize(
    "text",
    [
        CANVAS,
        CANVAS.replace(" (311)", "\uff08311\uff09"),
        CANVAS.replace(",", ";").replace("; ", ", ").replace(".", ","),
        CANVAS.replace("Student,ID", "\ufeffGrades\n\nSTUDENT,ID").replace(",71,", ",71.0,"),
    ],
)
def test_canvas_export_is_filled_in_at_its_points_and_erases_nothing(graded, text):
    page = upload(graded, text)
    assert "Ada: 8.0 becomes 8.75" in page.text
    assert page.context["pairing"].by_name == [graded.enrolments["Cy"]]
    assert rows_in(send(graded, page)) == [
        [*HEADINGS, "First cuts (311)"],
        ["Points Possible", "", "", "", "", "10"],
        ["Lee, Ada", "71", "00417", "s417", "7B", "8.75"],
        ["Roy, Bo", "72", "00418", "s418", "7B", "6.5"],
        ["Cy", "73", "00419", "s419", "7B", "EX"],
    ]


def test_grades_in_canvas_can_be_kept(graded):
    page = send(graded, upload(graded), keeps_grades="on")
    assert "Replaced: 0. Kept as they are: 2." in page.text
    assert [row[5] for row in rows_in(send(graded, page))[2:]] == ["8.0", "6.5", "EX"]


def test_a_new_assignment_is_announced_and_takes_no_existing_title(graded):
    at = graded.assignment.id
    page = send(graded, upload(graded), **{f"to_{at}": "new", f"points_{at}": "7,5"})
    assert "creates and publishes this assignment, out of 7.50" in page.text
    assert [row[5] for row in rows_in(send(graded, page))] == ["First cuts #2", "7.5", "6.56", "EX"]


def test_a_grade_that_changed_since_the_preview_is_shown_first(graded):
    page = upload(graded)
    give(graded, "Bo", 10)
    assert "Bo: 6.5 becomes 1.0" in send(graded, page).text


def test_two_assignments_cannot_share_a_column_or_fill_one_without_points(graded, haircut):
    second = make_assignment(graded.classroom, [haircut], title="Second")
    page = upload(graded, CANVAS.replace("20.00", "0.00"))
    assert "already goes there" in send(graded, page, **{f"to_{second.id}": "7"}).text
    assert "has no points" in send(graded, page, **{f"to_{second.id}": "6"}).text


def test_namesakes_and_other_ids_get_nobodys_grade(graded):
    text = CANVAS.replace('"Ode, Dee"', "Cy").replace('"Lee, Ada",71', "Ada,75")
    left_out = upload(graded, text).context["pairing"].not_in_canvas
    assert [row.student.name for row in left_out] == ["Ada", "Cy"]


def test_names_in_two_columns_are_read(graded):
    text = "LastName,FirstName,ID,Section,First cuts (3)\nPoints Possible,,,,5\nLee,Ada,71,7B,N/A"
    assert rows_in(send(graded, upload(graded, text)))[2] == ["Lee, Ada", "71", "", "", "7B", "N/A"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name\nAda", "not a gradebook from Canvas"),
        (CANVAS.replace("Points Possible", ""), "“Points Possible” is missing"),
        (CANVAS.replace('"Lee, Ada"', "Lee, Ada"), "Row 4 does not fit"),
        ("", "is empty"),
    ],
)
def test_another_file_is_refused_with_the_cause(graded, text, cause):
    page = upload(graded, text)
    assert (page.status_code, cause in page.text) == (422, True)


def with_points(lesson, address, points, **more):
    query = {f"points_{lesson.assignment.id}": points, "download": "1", **more}
    return lesson.client.get(f"{lesson.book}{address}", query)


def test_a_new_file_has_the_teachers_points_and_no_empty_rows(graded, haircut):
    identify(graded, Bo={"canvasId": "72", "studentId": "00418"})
    make_assignment(graded.classroom, [haircut], title="Left out")
    assert rows_in(with_points(graded, "canvas/points/", "10")) == [
        [*HEADINGS, "First cuts"],
        ["Points Possible", "", "", "", "", "10"],
        ["Ada", "71", "", "", "", "8.75"],
    ]
    assert rows_in(with_points(graded, "moodle/", "20"))[1:] == [["417", "Ada", "17.5"]]
    assert "at least one" in with_points(graded, "canvas/points/", "").text
    assert "Do you mean 1 or 1000?" in with_points(graded, "canvas/points/", "1,000").text


def test_points_stay_on_their_side_of_the_pass_mark(graded):
    give(graded, "Ada", 49.96)
    assert rows_in(with_points(graded, "canvas/points/", "5"))[2][5] == "2.49"
    assert rows_in(graded.client.get(f"{graded.book}export/csv/"))[1][3] == "49.9"


def test_moodles_steps_name_the_mapping(graded):
    page = graded.client.get(f"{graded.book}moodle/?by=email").text
    assert "<strong>Email address</strong> and “Map to” to <strong>useremail</strong>" in page
    assert "Grade item mappings" in page
