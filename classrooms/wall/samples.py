"""A lesson in progress for a sample class, whose students have no browsers."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classrooms.models import Activity, Classroom, Presence
from classrooms.wall import stuck
from classrooms.wall.hands import set_hand

LESSON = timedelta(minutes=45)
AWAY_EVERY = 7
HAND_EVERY = 9


@transaction.atomic
def stage_lesson(classroom: Classroom) -> None:
    """Seats most of those who have a scored attempt at their last challenge, for one lesson."""
    now = timezone.now()
    for number, enrolment in enumerate(classroom.enrolments.order_by("id"), 1):
        activity = Activity.objects.filter(enrolment=enrolment).order_by("used_at").last()
        if activity is None or number % AWAY_EVERY == 0:
            continue
        # Ahead of the clock, or the whole class would soon be stuck for want of progress.
        activity.progressed_at = now + LESSON
        if activity.refusals_in_a_row:
            activity.refusals_in_a_row = max(activity.refusals_in_a_row, stuck.REFUSALS)
        activity.save()
        Presence.objects.create(
            student_id=enrolment.student_id, activity=activity, expires_at=now + LESSON
        )
        set_hand(enrolment, number % HAND_EVERY == 2)
