"""Which hints students have opened."""

from django.db import transaction
from django.utils import timezone

from challenges.models import ChallengeVersion
from classrooms.models import Assignment, Enrolment
from classrooms.wall.activity import locked_activity


@transaction.atomic
def note_hint(
    enrolment: Enrolment, assignment: Assignment, version: ChallengeVersion, hint: int | str
) -> None:
    """`hint` is how many of the challenge's are open, or the code of advice about a mistake."""
    activity = locked_activity(enrolment, assignment, version, timezone.now())
    if isinstance(hint, int):
        activity.hints_opened = max(activity.hints_opened, hint)
    elif hint not in activity.advice_read:
        activity.advice_read.append(hint)
    activity.save(update_fields=["hints_opened", "advice_read"])
