"""Reading the gradebook that Canvas exports."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classrooms.classes.students import NewStudent
from classrooms.rosters.headings import plain
from classrooms.rosters.names import split_name
from classrooms.rosters.reading import open_source
from classrooms.rosters.students import clean_id, clean_text
from classrooms.rosters.tables import MAX_PREAMBLE, Row, unreadable
from common.number_fields import readings_of

TITLE_AND_ID = re.compile(r"(.*)[(\uff08](\d+)[)\uff09]", re.DOTALL)
# Canvas ignores such a column when it imports.
TOTAL = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")
ID_HEADINGS = {
    "canvasId": "id",
    "sisUserId": "sisuserid",
    "sisLoginId": "sisloginid",
    "section": "section",
}


@dataclass(frozen=True)
class CanvasAssignment:
    column: int
    # Such as "Quiz 1 (311)": Canvas knows it again by the number.
    heading: str
    title: str
    points: float | None


@dataclass(frozen=True)
class CanvasStudent:
    # "Family, Given", as Canvas writes it.
    name: str
    ids: dict[str, str]
    row: Row

    def listed(self) -> NewStudent:
        return NewStudent(*split_name(self.name), self.ids)

    def cell(self, assignment: CanvasAssignment) -> str | float:
        """Empty, a number, or a word such as EX."""
        text = self.row.at(assignment.column)
        return text if (number := _number(text)) is None else number


@dataclass(frozen=True)
class CanvasFile:
    assignments: list[CanvasAssignment]
    students: list[CanvasStudent]


def read_canvas_file(data: bytes) -> CanvasFile:
    rows = open_source(data).table.rows
    headings = next((row for row in rows[:MAX_PREAMBLE] if _are_headings(row)), None)
    if headings is None:
        message = _(
            "This is not a gradebook from Canvas: it lacks the columns Student and ID. "
            "In Canvas, open Grades, choose Export, and bring that file unchanged."
        )
        raise unreadable("not-canvas", message)
    # The first of equal headings, as in Canvas.
    columns = {plain(cell): at for at, cell in reversed(list(enumerate(headings.cells)))}
    names = [columns[key] for key in _name_headings(set(columns))]
    below = rows[rows.index(headings) + 1 :]
    points = next((row for row in below if plain(row.at(names[0])) == "pointspossible"), None)
    if points is None:
        message = _("The row “Points Possible” is missing. Bring Canvas's export unchanged.")
        raise unreadable("no-points", message)
    students: dict[str, CanvasStudent] = {}
    for row in below:
        ids = {key: clean_id(row.at(columns[h])) for key, h in ID_HEADINGS.items() if h in columns}
        name = ", ".join(filter(None, (clean_text(row.at(column)) for column in names)))
        if not ids["canvasId"] or ids["canvasId"] == headings.at(columns["id"]):
            continue
        _check_row(row, headings, ids["canvasId"])
        if plain(name) != "studenttest" or ids.get("sisUserId"):
            known = {key: value for key, value in ids.items() if value}
            students.setdefault(ids["canvasId"], CanvasStudent(name, known, row))
    return CanvasFile(_assignments(headings, points), list(students.values()))


def _name_headings(found: set[str]) -> list[str]:
    return ["student"] if "student" in found else ["lastname", "firstname"]


def _are_headings(row: Row) -> bool:
    found = {plain(cell) for cell in row.cells}
    return found >= {"id", *_name_headings(found)}


def _check_row(row: Row, headings: Row, canvas_id: str) -> None:
    """Cells that have slipped would put grades in the wrong column or against the wrong student."""
    if any(row.cells[len(headings.cells) :]) or not canvas_id.isdecimal():
        message = _(
            "Row {row} does not fit the headings: its ID reads “{id}”, or it has too many cells. "
            "Bring Canvas's export unchanged."
        )
        raise unreadable("bad-row", message.format(row=row.number, id=canvas_id[:30]))


def _assignments(headings: Row, points: Row) -> list[CanvasAssignment]:
    """Totals are marked "(read only)", and notes have no number in their heading."""
    found: dict[str, CanvasAssignment] = {}
    for column, cell in enumerate(headings.cells):
        heading, worth = clean_text(cell), _number(points.at(column))
        named = TITLE_AND_ID.fullmatch(heading)
        if named and not TOTAL.search(heading) and not points.at(column).startswith("("):
            title, number = named[1].strip(), named[2]
            found.setdefault(number, CanvasAssignment(column, f"{title} ({number})", title, worth))
    return list(found.values())


def _number(text: str) -> float | None:
    """Canvas writes its language's decimal mark, and never groups thousands."""
    readings = readings_of(clean_text(text))
    return float(readings[0]) if readings else None
