"""What release 0.1 offered, and the product no longer needs."""

from accounts.models import User
from classrooms.assignments.context import AssignmentContext
from classrooms.models import Classroom, Enrolment


def move_work(enrolment: Enrolment, destination: Classroom) -> None:
    """Does nothing: filing work under another assignment lost grades, so it stays where it is."""


def is_enrolled(context: AssignmentContext, user: User) -> bool:
    return context.assignment.classroom.enrolments.filter(student=user).exists()
