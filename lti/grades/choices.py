"""What a teacher can do about a class's grades. None of it calls the LMS."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classrooms.models import Assignment
from lti.exchange.troubles import Cause
from lti.grades.columns import send_anew
from lti.grades.outbox import notify
from lti.models import Column, Course, Delivery, Exchange


@transaction.atomic
def try_now(course: Course, columns: QuerySet[Column]) -> None:
    """Cuts short the wait of what has not arrived, and has the points read again."""
    now = timezone.now()
    hurry(course)
    columns.update(paused_until=now, read_at=None)
    Delivery.objects.filter(column__in=columns, due_at__gt=now).update(due_at=now)


def hurry(course: Course) -> None:
    """A wait that the LMS asked for stands."""
    Exchange.objects.filter(course=course).exclude(cause=Cause.BUSY).update(
        paused_until=timezone.now()
    )
    notify(course.classroom_id)


@transaction.atomic
def send_again(course: Course, assignment: Assignment) -> None:
    """Also what has arrived before. An assignment that has no column gets one."""
    columns = course.columns.filter(assignment=assignment)
    if not columns.exists() and not assignment.lms_resources.exists():
        course.columns.get_or_create(assignment=assignment, resource=None)
    if course.line_items_url:
        columns.filter(cause=Cause.GONE).update(url="")
    columns.update(is_on=True)
    send_anew(Delivery.objects.filter(column__in=columns))
    try_now(course, columns)


def stop_sending(course: Course, assignment: Assignment) -> None:
    """The LMS keeps what it has."""
    course.columns.filter(assignment=assignment).update(is_on=False)
