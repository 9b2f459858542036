"""One caller for a course at a time, across every worker. A dead one's hold runs out."""

from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from lti.models import Course, Exchange

LENGTH = timedelta(seconds=60)
RENEW_AFTER = timedelta(seconds=10)


class LeaseLost(Exception):
    """Someone else has the course now, or it was deleted."""


class Lease:
    def __init__(self, course: Course) -> None:
        self._of_course = Exchange.objects.filter(course=course)
        self._holder, self._renewed_at = uuid4(), timezone.now()

    def take(self) -> bool:
        free = self._of_course.filter(held_until__lte=self._renewed_at)
        return bool(free.update(holder=self._holder, held_until=self._renewed_at + LENGTH))

    def keep(self) -> None:
        """Afterwards it lasts for `LENGTH - RENEW_AFTER` at least."""
        if (now := timezone.now()) - self._renewed_at > RENEW_AFTER:
            self.write(held_until=now + LENGTH)
            self._renewed_at = now

    def write(self, **fields: object) -> None:
        if not self._of_course.filter(holder=self._holder).update(**fields):
            raise LeaseLost

    def release(self, **fields: object) -> None:
        self.write(holder=None, held_until=timezone.now(), **fields)
