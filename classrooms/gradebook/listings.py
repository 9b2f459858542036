"""The class's other tables, for download: its students, and an assignment's marks and attempts."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from classrooms.classes.students import short_names_in
from classrooms.gradebook.exports import Table, name_cells, name_headings, score, status_of
from classrooms.gradebook.grades import Gradebook
from classrooms.models import Assignment, Classroom, Enrolment
from common.spreadsheets import Cell


def students_table(classroom: Classroom, enrolments: Sequence[Enrolment]) -> Table:
    """No secrets: a spreadsheet gets passed around."""
    keys, headings = name_headings(enrolments)
    short = short_names_in(enrolments)
    table: Table = [[*headings, _("Signs in as"), _("Last sign-in")]]
    for row in enrolments:
        last = _time(row.student.last_login, classroom)
        table.append([*name_cells(row, keys), short[row.id], last])
    return table


def results_table(book: Gradebook, assignment: Assignment) -> Table:
    keys, headings = name_headings(book.enrolments)
    headings += [_("Grade"), _("Status")]
    for number, item in enumerate(assignment.items.all(), 1):
        title = f"{number}. {item.version.title}"
        headings += [title, _("%(challenge)s: stars") % {"challenge": title}]
    table: Table = [[*headings, _("Attempts")]]
    for grade in book.column(assignment):
        row = [*name_cells(grade.enrolment, keys), score(grade.value, assignment), status_of(grade)]
        for mark in grade.marks:
            row += [score(mark.value, assignment), mark.stars if mark.best else None]
        table.append([*row, grade.attempt_count])
    return table


def attempts_table(book: Gradebook, assignment: Assignment) -> Table:
    keys, headings = name_headings(book.enrolments)
    table: Table = [[*headings, _("Challenge"), _("Submitted"), _("Mark"), _("Stars"), _("Status")]]
    for grade in book.column(assignment):
        student = name_cells(grade.enrolment, keys)
        for mark in grade.marks:
            for one in mark.tries:
                remarks = [one is mark.best and _("Counts"), mark.came_late(one) and _("Late")]
                cells: list[Cell] = [
                    mark.item.version.title,
                    _time(one.submitted_at, assignment.classroom),
                    score(one.worth(assignment.measure), assignment),
                    one.stars,
                    "; ".join(remark for remark in remarks if remark),
                ]
                table.append([*student, *cells])
    return table


def _time(moment: datetime | None, classroom: Classroom) -> str:
    """In the class's time zone, and in a form that sorts."""
    return f"{moment.astimezone(ZoneInfo(classroom.time_zone)):%Y-%m-%d %H:%M:%S}" if moment else ""
