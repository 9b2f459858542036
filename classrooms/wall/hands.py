from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from challenges.contexts import PRACTICE, ChallengeInContext
from classrooms.models import Enrolment, RaisedHand
from classrooms.wall.events import tell_both

# A hand that nobody answered is not still up in the next lesson.
LIFETIME = timedelta(minutes=45)


def hands_up() -> QuerySet[RaisedHand]:
    return raised_since(timezone.now() - LIFETIME)


def raised_since(moment: datetime) -> QuerySet[RaisedHand]:
    return RaisedHand.objects.filter(raised_at__gt=moment)


@transaction.atomic
def set_hand(
    enrolment: Enrolment, is_raised: bool, place: ChallengeInContext | None = None
) -> None:
    """Raising a hand that is already up keeps its place in the queue."""
    hand = RaisedHand.objects.filter(enrolment=enrolment)
    if not is_raised:
        hand.delete()
    else:
        if not hands_up().filter(enrolment=enrolment).exists():
            raised = {"raised_at": timezone.now()}
            RaisedHand.objects.update_or_create(enrolment=enrolment, defaults=raised)
        hand.update(**_whereabouts(enrolment, place))
    tell_both(enrolment)


def _whereabouts(enrolment: Enrolment, place: ChallengeInContext | None) -> dict[str, Any]:
    """Only practice is named: a round's challenge may be secret, and another class's is private."""
    own = (
        assignment.context_key
        for assignment in enrolment.classroom.assignments.only("id", "classroom")
    )
    if place is None or place.context.key in own:
        return {"elsewhere_at": None, "practising": None}
    practising = place.version if place.context.key == PRACTICE else None
    return {"elsewhere_at": timezone.now(), "practising": practising}
