import io

import openpyxl

from classrooms.classes.students import leave_class
from tests.classrooms.teaching.test_exports import identify
from tests.classrooms.teaching.test_grade_transfer import give, rows_in
from tests.support.assignments import hand_in
from tests.support.programs import INTO_THE_HEAD, REFERENCE


def sheet_at(lesson, address):
    return openpyxl.load_workbook(io.BytesIO(lesson.client.get(address).content)).active


def test_the_class_list_has_ids_as_text_and_no_secrets(lesson):
    identify(lesson, Ada={"studentId": "007"})
    rows = list(sheet_at(lesson, f"/classes/{lesson.classroom.id}/students.xlsx").values)
    assert rows[:2] == [
        ("Student", "ID number", "Signs in as", "Last sign-in"),
        ("Ada", "007", "Ada", ""),
    ]


def test_an_assignments_marks_and_attempts(lesson):
    for program in (INTO_THE_HEAD, REFERENCE):
        hand_in(lesson.assignment, lesson.ada, program)
    marks = list(sheet_at(lesson, f"{lesson.results}results.xlsx").values)
    assert marks[1] == ("Ada", 100, "Passed", 100, 3, 2)
    attempts = rows_in(lesson.client.get(f"{lesson.results}attempts.csv"))
    assert [(row[0], row[3], row[5]) for row in attempts[1:]] == [
        ("Ada", "", ""),
        ("Ada", "100.0", "Counts"),
    ]
    assert lesson.client.get(f"{lesson.results}results.pdf").status_code == 404


def test_a_student_who_left_is_in_the_record_but_not_in_moodles_file(lesson):
    identify(lesson, Ada={"studentId": "7"})
    give(lesson, "Ada", 80)
    leave_class(lesson.enrolments["Ada"])
    last = rows_in(lesson.client.get(f"{lesson.book}export/csv/"))[-1]
    assert last == ["Ada", "7", "80.0", "Passed; Set by teacher; Left the class"]
    assert rows_in(lesson.client.get(f"{lesson.book}export/moodle/"))[1:] == []


def test_a_workbook_does_not_round_a_grade_up_to_the_pass_mark(lesson):
    give(lesson, "Ada", 49.96)
    give(lesson, "Bo", 66.654)
    sheet = sheet_at(lesson, f"{lesson.book}export/xlsx/")
    assert (sheet["B2"].value, sheet["B2"].number_format[:4]) == (49.96, "0.0#")
    assert (sheet["B3"].value, sheet["B3"].number_format) == (66.654, "0.0")
