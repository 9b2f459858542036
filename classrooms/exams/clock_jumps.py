"""Keeping a test's time left as it was, when a laptop has slept or its clock was set."""

from datetime import datetime, timedelta

from django.db.models import F

from challenges.models import Attempt
from classrooms.exams.running import store
from classrooms.models import Exam

# After longer the lesson is over, and the class should not meet the test again in the morning.
MOST_GIVEN_BACK = timedelta(hours=2)


def move_running_exams(at: datetime, by: timedelta) -> None:
    if by > MOST_GIVEN_BACK:
        return
    # A clock that goes back must not open a test that has just ended, so that moves too.
    for exam in Exam.objects.filter(starts_at__lte=at, over_by__gt=min(at, at + by)):
        assert exam.starts_at is not None
        exam.starts_at += by
        exam.stopped_at = exam.stopped_at and exam.stopped_at + by
        exam.sittings.update(started_at=F("started_at") + by, extended_to=F("extended_to") + by)
        attempts = Attempt.objects.filter(context=exam.assignment.context_key)
        attempts.update(submitted_at=F("submitted_at") + by)
        store(exam)
