"""One course's turn: bring its outbox up to date, read its list if that is due, and send."""

from datetime import datetime, timedelta
from random import uniform

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from classrooms.models import Classroom
from lti.exchange.calling import Caller
from lti.exchange.lease import Lease
from lti.exchange.troubles import NO_TROUBLE, Cause, Trouble
from lti.grades import outbox, sending
from lti.models import Course, Exchange, Notice
from lti.rosters import refreshing

# After this, other courses go first.
LENGTH = timedelta(seconds=20)
COMPARE_EVERY = timedelta(hours=1)


def courses_due() -> QuerySet[Course]:
    now = timezone.now()
    is_noticed = Exists(Notice.objects.filter(classroom_id=OuterRef("classroom_id")))
    is_awake = Q(exchange__wake_at__lte=now, platform__is_active=True)
    is_due = Q(exchange__held_until__lte=now) & (is_awake | is_noticed)
    return Course.objects.filter(Q(exchange=None) | is_due).order_by("exchange__held_until")


def take_turn(course_id: int) -> None:
    """Harmless at any time. If it raises, the course rests until its lease runs out."""
    course = Course.objects.select_related("platform", "classroom").filter(id=course_id).first()
    if course is None:
        return
    exchange, _created = Exchange.objects.get_or_create(course=course)
    lease = Lease(course)
    if not lease.take():
        return
    exchange.refresh_from_db()
    listen_to(course.classroom)
    if exchange.compare_at <= timezone.now():
        outbox.compare(course)
        lease.write(compare_at=timezone.now() + COMPARE_EVERY * uniform(0.8, 1))
    outbox.catch_up(course)
    if course.platform.is_active and exchange.paused_until <= timezone.now():
        _call(Caller(course, lease), exchange, lease)
    exchange.refresh_from_db()
    lease.release(wake_at=_next_turn(course, exchange))


def listen_to(classroom: Classroom) -> None:
    if not classroom.sends_grades:
        classroom.sends_grades = True
        classroom.save(update_fields=["sends_grades"])


def forget_unlinked_classes() -> None:
    linked = Course.objects.values("classroom_id")
    Classroom.objects.filter(sends_grades=True).exclude(id__in=linked).update(sends_grades=False)
    Notice.objects.exclude(classroom_id__in=linked).delete()


def _call(caller: Caller, exchange: Exchange, lease: Lease) -> None:
    course, ends_at = caller.course, timezone.now() + LENGTH
    try:
        refreshing.refresh_if_due(caller)
        while sending.send_next(caller):
            exchange.failures = 0
            if timezone.now() > ends_at:
                break
    except Trouble as trouble:
        until = trouble.retry_at(exchange.failures)
        lease.write(paused_until=until, **trouble.fields(exchange.failures))
        if trouble.cause == Cause.BUSY:
            # A platform counts all of a tool's calls together.
            others = Exchange.objects.filter(course__platform=course.platform)
            others.filter(paused_until__lt=until).update(paused_until=until, cause=trouble.cause)
    else:
        lease.write(**NO_TROUBLE)


def _next_turn(course: Course, exchange: Exchange) -> datetime:
    calls = [sending.next_due(course), refreshing.next_due(course)]
    call_at = min(filter(None, calls), default=None)
    if call_at is None:
        return exchange.compare_at
    return min(exchange.compare_at, max(call_at, exchange.paused_until))
