"""When a course's list is read, and what is remembered of the reading."""

from datetime import datetime, timedelta
from random import uniform

from django.db import transaction
from django.utils import timezone

from lti.exchange.calling import Caller
from lti.exchange.troubles import NO_TROUBLE, PASSING, Cause, Trouble
from lti.grades.choices import hurry
from lti.grades.outbox import unmatched
from lti.models import Course, Roster
from lti.rosters.applying import apply, has_students, leavers
from lti.rosters.members import read_members

EVERY = timedelta(hours=6)
# A teacher opens several links in a row.
FRESH_FOR = timedelta(minutes=5)
_KEPT_CAUSES = (*PASSING, Cause.ADDRESS, Cause.NOT_ALLOWED, Cause.TOO_LONG)


def is_followed(course: Course) -> bool:
    return bool(course.memberships_url) and course.classroom.archived_at is None


def next_due(course: Course) -> datetime | None:
    return Roster.objects.get_or_create(course=course)[0].due_at if is_followed(course) else None


@transaction.atomic
def read_soon(course: Course, *, add_strangers: bool = False) -> None:
    fields = {"adds_strangers": True} if add_strangers else {}
    Roster.objects.update_or_create(course=course, defaults={"due_at": timezone.now(), **fields})
    hurry(course)


def read_soon_if_stale(course: Course) -> None:
    now = timezone.now()
    Roster.objects.filter(course=course).exclude(read_at__gt=now - FRESH_FOR).update(due_at=now)


def refresh_if_due(caller: Caller) -> None:
    """A list that cannot be had stops no grade, unless the LMS wants to be left alone."""
    course = caller.course
    if (due_at := next_due(course)) is None or due_at > timezone.now():
        return
    row = Roster.objects.filter(course=course)
    # A teacher who asks meanwhile has moved the time, and gets another reading.
    unasked = row.filter(due_at=due_at)
    try:
        row.update(**_refresh(caller))
    except Trouble as trouble:
        if trouble.cause not in _KEPT_CAUSES:
            trouble.cause = Cause.NO_LIST
        failures = row.get().failures
        row.update(**trouble.fields(failures))
        unasked.update(due_at=trouble.retry_at(failures))
        if trouble.cause == Cause.BUSY:
            raise
    else:
        unasked.update(due_at=timezone.now() + EVERY * uniform(0.8, 1))


def _refresh(caller: Caller) -> dict[str, object]:
    course = caller.course
    members = read_members(caller)
    if any(row.person.subject not in members for row in leavers(course, members)):
        # Pages are counted from the start, so one who leaves during a reading hides another.
        members |= read_members(caller)
    row = Roster.objects.filter(course=course)
    if not unmatched(course).exists():
        row.update(adds_strangers=True)
    changes, now = apply(course, members, adds_strangers=row.get().adds_strangers), timezone.now()
    fields = NO_TROUBLE | {"read_at": now, "held_back": changes.held_back}
    if changes.joined or changes.left:
        fields |= {"joined": changes.joined, "left": changes.left, "changed_at": now}
    if not has_students(members) and course.listings.filter(person__is_teacher=False).exists():
        fields["cause"] = Cause.EMPTY
    return fields
