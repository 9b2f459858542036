"""What a class holds. Each feature registers its part, for export and deletion."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import F, QuerySet
from django.utils.functional import Promise

from classrooms.models import Classroom, Enrolment
from common.json_stream import ROWS_AT_ONCE


@dataclass(frozen=True)
class ClassPart:
    # The key in an export.
    name: str
    # What a teacher about to delete is told that these records are.
    label: str | Promise
    # All of the class's rows. They are counted, exported and deleted through this one query.
    rows: Callable[[Classroom], QuerySet[Any]]
    # One row as JSON. A value that can be long may be an iterator.
    export: Callable[[Any], dict[str, Any]]
    # The lookup from a row to its student, such as "owner". None for rows of the class itself.
    student_field: str | None = None
    # Called as a student is moved to another class. Without it, their rows stay as they are.
    move: Callable[[Enrolment, Classroom], object] | None = None
    # Goes through the rows for an export, in flat memory.
    read: Callable[[QuerySet[Any]], Iterator[Any]] = lambda rows: rows.iterator(ROWS_AT_ONCE)
    # In place of `export` in the whole class's export, which no student is given.
    export_for_teachers: Callable[[Any], dict[str, Any]] | None = None

    def rows_of(self, enrolment: Enrolment) -> QuerySet[Any]:
        rows = self.rows(enrolment.classroom)
        if self.student_field is None:
            return rows.none()
        return rows.filter(**{self.student_field: enrolment.student_id})

    def stream_all(self, classroom: Classroom) -> Iterator[dict[str, Any]]:
        """Adds to each row whose it is."""
        rows, export = self.rows(classroom), self.export_for_teachers or self.export
        if self.student_field is None:
            return map(export, self.read(rows))
        owned = rows.annotate(exported_student=F(self.student_field))
        return (export(row) | {"studentId": str(row.exported_student)} for row in self.read(owned))


_parts: list[ClassPart] = []


def register_class_data(part: ClassPart) -> None:
    """Parts are deleted last first, so register a part after those that its query goes through."""
    _parts.append(part)


def class_parts() -> list[ClassPart]:
    return list(_parts)
