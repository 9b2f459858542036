""" "Eyes on me": a lease that a teacher's open page keeps renewing, up to a limit."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classrooms.models import Classroom, Pause
from classrooms.wall.events import tell_class

# A browser may wake a background tab only once a minute.
LEASE = timedelta(minutes=2)
LONGEST = timedelta(minutes=20)


def is_class_paused(class_id: int) -> bool:
    return Pause.objects.filter(classroom_id=class_id, until__gt=timezone.now()).exists()


@transaction.atomic
def set_paused(classroom: Classroom, is_paused: bool) -> None:
    now = timezone.now()
    if is_paused:
        times = {"started_at": now, "until": now + LEASE}
        Pause.objects.update_or_create(classroom=classroom, defaults=times)
    else:
        Pause.objects.filter(classroom=classroom, until__gt=now).update(until=now)
    tell_class(classroom.id)


@transaction.atomic
def hold_pause(class_id: int) -> None:
    """Desks learn of the new end at their next heartbeat."""
    now = timezone.now()
    pause = Pause.objects.select_for_update().filter(classroom_id=class_id, until__gt=now).first()
    if pause:
        pause.until = min(now + LEASE, pause.started_at + LONGEST)
        pause.save()
