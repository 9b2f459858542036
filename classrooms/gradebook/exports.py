"""Grades as tables: for people to read, and for Canvas and Moodle to import."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classrooms.gradebook.grades import Grade, Gradebook
from classrooms.gradebook.points import FULL_MARKS, Points, in_points, plain_number
from classrooms.models import Assignment, Enrolment
from common.spreadsheets import FORMULA_STARTS, Cell, Precise
from common.spreadsheets import xlsx_bytes as xlsx_bytes
from simulator import shown_score

Table = list[list[Cell]]

ID_LABELS = {
    "studentId": gettext_lazy("ID number"),
    "username": gettext_lazy("Username"),
    "email": gettext_lazy("Email address"),
    "sourcedId": "sourcedId",
    "canvasId": "Canvas ID",
    "sisUserId": "SIS User ID",
    "sisLoginId": "SIS Login ID",
    "section": gettext_lazy("Section"),
}
MOODLE_KEYS = ("studentId", "username", "email")
CANVAS_KEYS = ("canvasId", "sisUserId", "sisLoginId")
# Canvas reads these in English and in this order, whatever the teacher's language.
CANVAS_HEADINGS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
POINTS_ROW = ("Points Possible", "", "", "", "")
CANVAS_TOTALS = re.compile(
    r"(current|final|override)\s+(score|points|grade|status)", flags=re.IGNORECASE
)
CANVAS_ASSIGNMENT_ID = re.compile(r"\((\d+)\)")


class Matching(NamedTuple):
    """Whom another system can recognise. The others are left out of its file."""

    matched: list[Enrolment]
    unmatched: list[Enrolment]


def match(enrolments: Sequence[Enrolment], keys: Sequence[str]) -> Matching:
    """By the first of the keys that a student has. One that two students share names neither."""
    uses = Counter((key, _id_of(row, key).casefold()) for row in enrolments for key in keys)
    matching = Matching([], [])
    for row in enrolments:
        key = next((key for key in keys if _id_of(row, key)), keys[0])
        value = _id_of(row, key)
        # Kept as text, an id that looks like a formula would no longer be the same id.
        is_usable = value and uses[key, value.casefold()] == 1
        is_usable = is_usable and not value.startswith(FORMULA_STARTS)
        (matching.matched if is_usable else matching.unmatched).append(row)
    return matching


def name_headings(enrolments: Sequence[Enrolment]) -> tuple[list[str], list[Cell]]:
    """The kinds of id that these students have, and the headings for `name_cells`."""
    keys = [key for key in ID_LABELS if any(_id_of(row, key) for row in enrolments)]
    return keys, [_("Student"), *(str(ID_LABELS[key]) for key in keys)]


def name_cells(enrolment: Enrolment, keys: Sequence[str]) -> list[Cell]:
    return [enrolment.student.name, *(_id_of(enrolment, key) for key in keys)]


def score(value: float | None, assignment: Assignment) -> Precise | None:
    return None if value is None else Precise(value, shown_score(value, assignment.pass_mark))


def readable_table(book: Gradebook) -> Table:
    """Grades at full precision, each with a column of remarks."""
    keys, headings = name_headings(book.enrolments)
    for title in _distinct((assignment.title for assignment in book.assignments), headings):
        headings += [title, _("%(assignment)s: status") % {"assignment": title}]
    table = [headings]
    for enrolment in book.enrolments:
        row = name_cells(enrolment, keys)
        for grade in book.row(enrolment):
            row += [score(grade.value, grade.assignment), status_of(grade)]
        table.append(row)
    return table


def canvas_table(book: Gradebook, points: Points | None = None) -> Table:
    """With `points`, also without students who have no grade, since an empty cell erases one."""
    worth = _worth(book, points)
    titles = canvas_titles(book.assignments)
    table: Table = [
        [*CANVAS_HEADINGS, *(titles[row.id] for row in worth)],
        [*POINTS_ROW, *map(plain_number, worth.values())],
    ]
    for enrolment in match(book.enrolments, CANVAS_KEYS).matched:
        student = enrolment.student
        is_split = student.family_name and student.given_name
        name = f"{student.family_name}, {student.given_name}" if is_split else student.name
        ids = [_id_of(enrolment, key) for key in (*CANVAS_KEYS, "section")]
        grades = [(book.grade(row, enrolment), worth[row]) for row in worth]
        cells = ["EX" if grade.is_excused else in_points(grade, most) for grade, most in grades]
        if points is None or any(cell is not None for cell in cells):
            table.append([name, *ids, *cells])
    return table


def canvas_titles(assignments: Sequence[Assignment], taken: Iterable[str] = ()) -> dict[int, str]:
    titles = (_canvas_title(row.title) for row in assignments)
    distinct = _distinct(titles, [*CANVAS_HEADINGS, *taken])
    return {row.id: title for row, title in zip(assignments, distinct, strict=True)}


def moodle_table(book: Gradebook, key: str, points: Points | None = None) -> Table:
    """No points row and nobody unknown: either makes Moodle give up on the whole file.

    With `points`, also without students who have no grade, since an empty cell erases one.
    """
    worth = _worth(book, points)
    headings = [str(ID_LABELS[key]), _("Student")]
    table: Table = [[*headings, *_distinct((row.title for row in worth), headings)]]
    for enrolment in match(book.enrolments, [key]).matched:
        cells = [in_points(book.grade(row, enrolment), worth[row]) for row in worth]
        if points is None or any(cell is not None for cell in cells):
            table.append([_id_of(enrolment, key), enrolment.student.name, *cells])
    return table


def as_shown(table: Table) -> Table:
    """With one decimal, rounded as the pages round it."""
    return [[_shown(cell) if isinstance(cell, float) else cell for cell in row] for row in table]


def _shown(value: float) -> float:
    return value.shown if isinstance(value, Precise) else shown_score(value)


def _worth(book: Gradebook, points: Points | None) -> dict[Assignment, float]:
    if points is None:
        return dict.fromkeys(book.assignments, FULL_MARKS)
    return {row: points[row.id] for row in book.assignments if row.id in points}


def _id_of(enrolment: Enrolment, key: str) -> str:
    return str(enrolment.ids.get(key) or "").strip()


def status_of(grade: Grade) -> str:
    if not grade.is_given:
        return _("Not given")
    if grade.is_excused:
        return _("Excused")
    if grade.value is not None:
        standing = _("Passed") if grade.is_passed else _("Below the pass mark")
    elif grade.attempt_count:
        standing = _("No grade yet")
    else:
        standing = _("Missing") if grade.is_missing else _("Not started")
    remarks = [
        standing,
        grade.is_late and _("Late"),
        grade.override and _("Set by teacher"),
        grade.awaits_rubric and _("Rubric to come"),
        grade.counting_carried and _("Carried from another class"),
        grade.enrolment.left_at and _("Left the class"),
    ]
    return "; ".join(remark for remark in remarks if remark)


def _canvas_title(title: str) -> str:
    """Canvas drops a column named like one of its totals, and reads `(12)` as its own id."""
    return CANVAS_ASSIGNMENT_ID.sub(r"[\1]", CANVAS_TOTALS.sub(r"\1-\2", title))


def _distinct(titles: Iterable[str], taken: Iterable[Cell]) -> list[str]:
    used = {str(heading).casefold() for heading in taken}
    headings = []
    for title in titles:
        heading, number = title, 1
        while heading.casefold() in used:
            number += 1
            heading = f"{title} #{number}"
        used.add(heading.casefold())
        headings.append(heading)
    return headings
