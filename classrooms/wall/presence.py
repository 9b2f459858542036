"""Who is here: a row for each connection, which expires unless its heartbeat renews it."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from challenges.workbench.observers import HEARTBEAT_S
from classrooms.models import Activity, Presence
from classrooms.wall.events import tell_walls_of

# Outlasts one missed heartbeat.
LIFETIME = timedelta(seconds=2 * HEARTBEAT_S + 10)


@transaction.atomic
def arrive(student: User, activity: Activity | None = None) -> UUID:
    now = timezone.now()
    student.presences.filter(expires_at__lt=now - timedelta(hours=1)).delete()
    presence = student.presences.create(activity=activity, expires_at=now + LIFETIME)
    tell_walls_of(student.id)
    return presence.id


def stay(presence_id: UUID) -> None:
    Presence.objects.filter(id=presence_id).update(expires_at=timezone.now() + LIFETIME)


def leave(student: User, presence_id: UUID) -> None:
    Presence.objects.filter(id=presence_id).delete()
    tell_walls_of(student.id)
