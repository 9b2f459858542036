"""The gradebooks that a teacher's pages read."""

import unicodedata

from classrooms.gradebook.grades import Gradebook, with_items
from classrooms.models import Assignment, Classroom, Enrolment


def class_list(classroom: Classroom) -> list[Enrolment]:
    """Sorted here, because databases disagree on where accents and capitals go."""
    enrolments = classroom.enrolments.select_related("student")
    return sorted(enrolments, key=lambda row: (_plain(row.student.name), row.id))


def class_gradebook(classroom: Classroom) -> Gradebook:
    return Gradebook(with_items(classroom.assignments.all()), class_list(classroom))


def assignment_gradebook(assignment: Assignment) -> Gradebook:
    return Gradebook([assignment], class_list(assignment.classroom))


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
