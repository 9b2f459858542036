"""Who is here: a row for each connection, which expires unless its heartbeat renews it."""

from datetime import datetime, timedelta
from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from challenges.workbench.following import LEASE_S
from challenges.workbench.observers import HEARTBEAT_S
from classrooms.models import Activity, Presence
from classrooms.wall.events import tell_walls_of
from common.prepared import prepared

# Outlasts one missed heartbeat.
LIFETIME = timedelta(seconds=2 * HEARTBEAT_S + 10)


@prepared
def _row(presence_id: UUID) -> QuerySet[Presence]:
    return Presence.objects.filter(id=presence_id)


@prepared
def _expired(student_id: UUID, before: datetime) -> QuerySet[Presence]:
    return Presence.objects.filter(student=student_id, expires_at__lt=before)


@transaction.atomic
def arrive(student: User, activity: Activity | None = None) -> UUID:
    now = timezone.now()
    _expired.delete(student.id, now - timedelta(hours=1))
    presence = Presence.objects.create(
        student=student, activity=activity, expires_at=now + LIFETIME
    )
    tell_walls_of(student.id)
    return presence.id


def stay(presence_id: UUID) -> None:
    _row.update({"expires_at": timezone.now() + LIFETIME}, presence_id)


def note_poll(student: User, activity: Activity | None = None) -> Presence:
    """A page that polls has no connection, so its row goes by where it is."""
    now, key = timezone.now(), _polling_id(student.id, activity)
    here = Presence.objects.filter(id=key, expires_at__gt=now).first()
    if here is None:
        row = {"student": student, "activity": activity, "expires_at": now + LIFETIME}
        here = Presence.objects.update_or_create(row, id=key)[0]
        tell_walls_of(student.id)
    elif here.expires_at < now + LIFETIME - timedelta(seconds=HEARTBEAT_S):
        stay(key)
    return here


def note_watched(activity: Activity) -> None:
    """For a workbench that polls. One with a socket hears it from its follower."""
    polled = Presence.objects.filter(id=_polling_id(activity.enrolment.student_id, activity))
    now = timezone.now()
    if polled.filter(expires_at__gt=now).exists():
        polled.update(watched_until=now + timedelta(seconds=LEASE_S))


def leave(student: User, presence_id: UUID) -> None:
    _row.delete(presence_id)
    tell_walls_of(student.id)


def _polling_id(student_id: UUID, activity: Activity | None) -> UUID:
    return uuid5(student_id, str(activity and activity.id))
