"""What a student's home page shows, from all of their classes."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from classrooms.assignments.work import workspaces_in
from classrooms.gradebook.grades import Grade, Gradebook, with_items
from classrooms.marking.student_views import feedback_at_home
from classrooms.models import Assignment, Comment, Enrolment
from classrooms.wall.comments import LISTED
from common.prepared import prepared

NEVER = datetime.max.replace(tzinfo=UTC)


@prepared
def _places(student_id: UUID) -> QuerySet[Enrolment]:
    places = Enrolment.with_former.filter(student=student_id, classroom__archived_at=None)
    return places.select_related("classroom").order_by("id")


@prepared
def _assignments(class_ids: list[int]) -> QuerySet[Assignment]:
    return with_items(
        Assignment.objects.filter(classroom__in=class_ids).select_related("classroom")
    )


@prepared
def _latest_comments(places: list[int]) -> QuerySet[Comment]:
    comments = Comment.objects.filter(enrolment__in=places).order_by("-created_at")
    comments = comments.select_related("author", "version", "enrolment__classroom")
    return comments.defer("version__document_text")[:LISTED]


def my_work(student: User) -> dict[str, Any]:
    now = timezone.now()
    by_class = {row.classroom_id: row for row in _places.all(student.id)}
    book = Gradebook(_assignments.all(list(by_class)), by_class.values())
    everything = [
        book.grade(row, by_class[row.classroom_id]).for_student() for row in book.assignments
    ]
    in_test = [g for g in everything if g.arrangement.is_sitting and not g.enrolment.left_at]
    begun = _worked_on(student, [grade for grade in everything if not grade.is_given])
    everything = in_test or [grade for grade in everything if grade.is_given or grade in begun]
    opened = [grade for grade in everything if grade.has_opened]
    current = [grade for grade in opened if not grade.enrolment.left_at]
    ahead = [grade for grade in everything if not grade.enrolment.left_at]
    coming = [_announced(grade) for grade in ahead if not grade.has_opened]
    moments = [row.opens_at for row in coming] + [grade.due_at for grade in current]
    next_change = min((moment for moment in moments if moment and moment > now), default=None)
    latest = [] if in_test else _latest_comments.all([row.id for row in by_class.values()])
    return {
        "student": student,
        **feedback_at_home(student, opened),
        "is_in_test": bool(in_test),
        "classes": [row.classroom for row in by_class.values() if not row.left_at],
        "to_do": sorted((grade for grade in current if grade.next_mark), key=_urgency),
        "done": [grade for grade in reversed(current) if not grade.next_mark],
        "coming": sorted(coming, key=lambda row: row.opens_at or now),
        "earlier": _worked_on(student, [grade for grade in opened if grade.enrolment.left_at]),
        "star_count": sum(mark.stars for grade in opened for mark in grade.marks),
        "new_comments": [comment for comment in latest if not comment.read_at],
        "read_comments": [comment for comment in latest if comment.read_at],
        "changes_in_ms": next_change and round((next_change - now).total_seconds() * 1000),
    }


def _announced(grade: Grade) -> Assignment:
    """A test's title may name its challenge, so it is kept back."""
    if exam := grade.arrangement.exam:
        classroom = grade.assignment.classroom
        return Assignment(classroom=classroom, title=_("A test"), opens_at=exam.starts_at)
    return grade.assignment


def _urgency(grade: Grade) -> tuple[bool, datetime, int]:
    """Today's lesson comes before what is overdue: soonest due first, then newest."""
    return grade.is_past_due, grade.due_at or NEVER, -grade.assignment.id


def _worked_on(student: User, grades: list[Grade]) -> list[Grade]:
    if not grades:
        return []
    saved = workspaces_in(grade.assignment for grade in grades).filter(owner=student)
    keys = set(saved.values_list("context", flat=True))
    return [g for g in reversed(grades) if g.has_record or g.assignment.context_key in keys]
