"""Filling a class's grades into Canvas's own export, so that an import changes nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from classrooms.classes.students import NewStudent
from classrooms.gradebook import exports
from classrooms.gradebook.canvas_file import CanvasAssignment, CanvasFile, CanvasStudent
from classrooms.gradebook.grades import Gradebook
from classrooms.gradebook.points import in_points, plain_number
from classrooms.models import Assignment, Classroom, Enrolment
from classrooms.rosters.identity import comparable, deciding_id, id_keys
from classrooms.rosters.matching import match_students
from common.spreadsheets import Cell

# What another system's class list calls the values that Canvas has.
ALSO_KNOWN_AS = {"studentId": "sisUserId", "username": "sisLoginId", "email": "sisLoginId"}
# Canvas writes this for a student to whom the assignment is not given.
NOT_ASSIGNED = "N/A"


@dataclass
class Pairing:
    pairs: list[tuple[Enrolment, CanvasStudent]] = field(default_factory=list)
    by_name: list[Enrolment] = field(default_factory=list)
    not_in_canvas: list[Enrolment] = field(default_factory=list)


def pair_students(classroom: Classroom, book: Gradebook, file: CanvasFile) -> Pairing:
    """By an id, or else by a name that only one student has on each side."""
    stored = {key for row in book.enrolments for key in id_keys(row.ids)}
    matches = match_students(classroom, [_listed(student, stored) for student in file.students])
    found = {
        match.enrolment.id: (student, deciding_id(match.enrolment.ids, match.student.ids))
        for match, student in zip(matches, file.students, strict=True)
        if match.enrolment and match.is_certain
    }
    pairing = Pairing()
    for enrolment in book.enrolments:
        if enrolment.id not in found:
            pairing.not_in_canvas.append(enrolment)
            continue
        student, shared_id = found[enrolment.id]
        pairing.pairs.append((enrolment, student))
        if not shared_id:
            pairing.by_name.append(enrolment)
    return pairing


def _listed(student: CanvasStudent, stored: set[tuple[str, str]]) -> NewStudent:
    others = {
        key: student.ids[source]
        for key, source in ALSO_KNOWN_AS.items()
        if source in student.ids and (key, comparable(student.ids[source])) in stored
    }
    return replace(student.listed(), ids=student.ids | others)


class Target(NamedTuple):
    # None for one that the import will create.
    existing: CanvasAssignment | None
    points: float


class Replacement(NamedTuple):
    enrolment: Enrolment
    old: Cell
    new: Cell


@dataclass
class Column:
    """What an import will do to one of Canvas's assignments."""

    assignment: Assignment
    target: Target
    heading: str
    # One for each pair of students.
    cells: list[Cell] = field(default_factory=list)
    filled: int = 0
    kept: int = 0
    replaced: list[Replacement] = field(default_factory=list)


def fill(
    book: Gradebook,
    file: CanvasFile,
    pairing: Pairing,
    targets: Mapping[int, Target],
    keeps_grades: bool,
) -> list[Column]:
    """An empty cell would erase Canvas's grade, so where we have none it gets its own back."""
    chosen = [assignment for assignment in book.assignments if assignment.id in targets]
    new = [assignment for assignment in chosen if targets[assignment.id].existing is None]
    # Canvas would put a column of an existing title into that assignment.
    titles = exports.canvas_titles(new, [existing.title for existing in file.assignments])
    columns = []
    for assignment in chosen:
        existing, points = target = targets[assignment.id]
        column = Column(assignment, target, existing.heading if existing else titles[assignment.id])
        for enrolment, student in pairing.pairs:
            grade = book.grade(assignment, enrolment)
            ours = "EX" if grade.is_excused else in_points(grade, points)
            theirs = student.cell(existing) if existing else ""
            if theirs == "" and ours is not None:
                column.filled += 1
            elif ours in (None, theirs) or theirs == NOT_ASSIGNED or keeps_grades:
                column.kept += theirs not in ("", NOT_ASSIGNED)
                ours = theirs
            else:
                column.replaced.append(Replacement(enrolment, theirs, ours))
            column.cells.append(ours)
        columns.append(column)
    return columns


def filled_table(pairing: Pairing, columns: Sequence[Column]) -> exports.Table:
    """Without Canvas's other columns and students, whose grades may have changed since."""
    table: exports.Table = [
        [*exports.CANVAS_HEADINGS, *(column.heading for column in columns)],
        [*exports.POINTS_ROW, *(plain_number(column.target.points) for column in columns)],
    ]
    for at, (_enrolment, student) in enumerate(pairing.pairs):
        cells = [column.cells[at] for column in columns]
        if any(cell != "" for cell in cells):
            ids = [student.ids.get(key, "") for key in (*exports.CANVAS_KEYS, "section")]
            table.append([student.name, *ids, *cells])
    return table
