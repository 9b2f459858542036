"""Emptying the outbox, one call at a time and oldest first."""

from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

from django.db.models import Exists, Min, OuterRef, Q, QuerySet
from django.db.models.functions import Greatest
from django.utils import timezone

from lti.exchange.calling import Caller
from lti.exchange.troubles import NO_TROUBLE, OF_COLUMN, OF_COURSE, Cause, Trouble
from lti.grades import columns, outbox
from lti.models import Column, Course, Delivery

SCORE_TYPE = "application/vnd.ims.lis.v1.score+json"
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
# Moodle compares timestamps in whole seconds, and refuses an equal one.
STEP = timedelta(seconds=1)


def columns_in_use() -> QuerySet[Column]:
    """A second link to an assignment needs no column made for it."""
    siblings = Column.objects.filter(assignment=OuterRef("assignment")).exclude(url="")
    is_spare = Q(url="", launched_url="") & Exists(siblings)
    return Column.objects.exclude(is_spare)


def unsent() -> QuerySet[Delivery]:
    in_use = columns_in_use().filter(is_on=True)
    return Delivery.objects.filter(column__in=in_use, due_at__isnull=False)


def next_due(course: Course) -> datetime | None:
    soonest = Min(Greatest("due_at", "column__paused_until"))
    due_at: datetime | None = unsent().filter(column__course=course).aggregate(at=soonest)["at"]
    return due_at


def send_next(caller: Caller) -> bool:
    """False if nothing is due. Raises a trouble that stops the whole course."""
    course = caller.course
    # Before every call, so that a grade which has since been changed or withheld stays here.
    outbox.catch_up(course)
    now = timezone.now()
    due = unsent().filter(column__course=course, due_at__lte=now, column__paused_until__lte=now)
    delivery = due.select_related("column", "person").order_by("due_at", "id").first()
    if delivery is None:
        return _read_points_again(caller)
    if columns.SCORE not in course.grade_scopes:
        raise Trouble(Cause.NO_GRADES)
    if columns.is_ready(delivery.column):
        _send(caller, delivery)
    else:
        _prepare(caller, delivery.column)
    return True


def _read_points_again(caller: Caller) -> bool:
    """Of a column that a teacher has just opened in the LMS, where they may have changed them."""
    opened = caller.course.columns.filter(read_at=None, is_on=True, cause="").exclude(url="")
    if column := opened.filter(deliveries__isnull=False).first():
        _prepare(caller, column)
    return column is not None


def _prepare(caller: Caller, column: Column) -> None:
    try:
        columns.prepare(caller, column)
    except Trouble as trouble:
        if trouble.cause in OF_COURSE:
            raise
        if trouble.cause == Cause.REFUSED:
            trouble.cause = Cause.NO_COLUMN
        _pause(column, trouble)
    else:
        outbox.notify(caller.course.classroom_id, column.assignment_id)


def _send(caller: Caller, delivery: Delivery) -> None:
    column, row = delivery.column, Delivery.objects.filter(id=delivery.id)
    now = timezone.now()
    stamp = max(now, delivery.stamp + STEP) if delivery.stamp else now
    # Stored first: should this call arrive late or unanswered, the next one still outranks it.
    if not row.filter(stamp=delivery.stamp).update(stamp=stamp):
        return
    # A worker that wakes up after losing its lease must not tick off a newer grade.
    row = row.filter(stamp=stamp, **outbox.cell_in(delivery)._asdict())
    try:
        caller.post(_scores_url(column.url), columns.SCORE, SCORE_TYPE, _score(delivery, stamp))
    except Trouble as trouble:
        _put_off(delivery, row, trouble)
        return
    known = delivery.submitted_at or delivery.known_submitted_at
    row.update(due_at=None, known_submitted_at=known, **NO_TROUBLE)
    if column.cause:
        Column.objects.filter(id=column.id).update(**NO_TROUBLE)


def _put_off(delivery: Delivery, row: QuerySet[Delivery], trouble: Trouble) -> None:
    # To the back, in case it is this one grade that the LMS hangs on.
    fields: dict[str, Any] = {"due_at": timezone.now()}
    if trouble.was_refused:
        fields["stamp"] = delivery.stamp
    if trouble.cause in OF_COLUMN:
        _pause(delivery.column, trouble)
    elif trouble.cause == Cause.NO_TRIES_LEFT and _is_new_work(delivery):
        # It goes again at once, as a new grade for the work that the LMS has.
        fields["known_submitted_at"] = delivery.submitted_at
    elif trouble.cause not in OF_COURSE:
        fields |= trouble.fields(delivery.failures)
        fields["due_at"] = trouble.retry_at(delivery.failures)
    row.update(**fields)
    if trouble.cause in OF_COURSE:
        raise trouble


def _pause(column: Column, trouble: Trouble) -> None:
    until, fields = trouble.retry_at(column.failures), trouble.fields(column.failures)
    Column.objects.filter(id=column.id).update(paused_until=until, read_at=None, **fields)


def _scores_url(line_item_url: str) -> str:
    """Moodle's line items have a query."""
    parts = urlsplit(line_item_url)
    return parts._replace(path=f"{parts.path.rstrip('/')}/scores").geturl()


def _is_new_work(delivery: Delivery) -> bool:
    return delivery.submitted_at not in (None, delivery.known_submitted_at)


def _score(delivery: Delivery, stamp: datetime) -> dict[str, Any]:
    score: dict[str, Any] = {"userId": delivery.person.subject, "timestamp": _written(stamp)}
    if delivery.points is None:
        score |= {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
    else:
        score |= {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}
        score |= {"scoreGiven": delivery.points, "scoreMaximum": delivery.out_of}
    if delivery.submitted_at:
        # Or work that was on time would be late whenever its grade is.
        score["submission"] = {"submittedAt": _written(delivery.submitted_at)}
    if not _is_new_work(delivery):
        # Canvas would count each score as another attempt.
        score[CANVAS_SUBMISSION] = {"new_submission": False}
    return score


def _written(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds")
