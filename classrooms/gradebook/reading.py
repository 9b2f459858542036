"""The gradebooks that a teacher's pages read."""

from classrooms.classes.students import enrolments_by_name
from classrooms.gradebook.grades import Grade, Gradebook, with_items
from classrooms.models import Assignment, Classroom, Enrolment


def class_gradebook(classroom: Classroom) -> Gradebook:
    return Gradebook(with_items(classroom.assignments.all()), enrolments_by_name(classroom))


def assignment_gradebook(assignment: Assignment) -> Gradebook:
    return Gradebook([assignment], enrolments_by_name(assignment.classroom))


def grades_of(enrolment: Enrolment) -> list[Grade]:
    """One student's, in each of the class's assignments, whether or not they have left."""
    assignments = with_items(enrolment.classroom.assignments.all())
    return Gradebook(assignments, [enrolment]).row(enrolment)
