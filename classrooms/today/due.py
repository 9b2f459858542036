"""What is due soon, or was lately and is not all in."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Case, When
from django.utils import timezone

from classrooms.gradebook.grades import Gradebook, with_items
from classrooms.gradebook.insights import Summary, summarise
from classrooms.models import Assignment, Classroom, Enrolment

WEEK = timedelta(days=7)


class Due(NamedTuple):
    summary: Summary
    # For a test, its start.
    at: datetime
    # The names of those whose own due time has passed with nothing handed in.
    missing: list[str]
    is_past: bool
    is_today: bool


def due_in(classrooms: Sequence[Classroom]) -> list[Due]:
    """The soonest first, and what is past after what is to come."""
    now = timezone.now()
    dated = Assignment.objects.filter(classroom__in=classrooms).annotate(
        at=Case(When(exam=None, then="due_at"), default="exam__starts_at")
    )
    near = dated.filter(at__range=(now - WEEK, now + WEEK))
    assignments = with_items(near.select_related("classroom").order_by("at", "id"))
    places = Enrolment.objects.filter(classroom__in=classrooms).select_related("student")
    book = Gradebook(assignments, places.order_by("student__name"))
    by_class = defaultdict(list)
    for enrolment in book.enrolments:
        by_class[enrolment.classroom_id].append(enrolment)
    found = []
    for assignment in book.assignments:
        at: datetime = vars(assignment)["at"]
        grades = [book.grade(assignment, each) for each in by_class[assignment.classroom_id]]
        missing = [grade.enrolment.student.name for grade in grades if grade.is_missing]
        zone = ZoneInfo(assignment.classroom.time_zone)
        is_today = at.astimezone(zone).date() == now.astimezone(zone).date()
        if missing or is_today or at > now:
            summary = summarise(assignment, grades)
            found.append(Due(summary, at, missing, at <= now, is_today))
    return sorted(found, key=lambda due: due.is_past and not due.is_today)
