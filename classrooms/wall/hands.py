from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classrooms.models import Enrolment, RaisedHand
from classrooms.wall.events import tell_both

# A hand that nobody answered is not still up in the next lesson.
LIFETIME = timedelta(minutes=45)


def hands_up() -> QuerySet[RaisedHand]:
    return RaisedHand.objects.filter(raised_at__gt=timezone.now() - LIFETIME)


@transaction.atomic
def set_hand(enrolment: Enrolment, is_raised: bool) -> None:
    """Raising a hand that is already up keeps its place in the queue."""
    if not is_raised:
        RaisedHand.objects.filter(enrolment=enrolment).delete()
    elif not hands_up().filter(enrolment=enrolment).exists():
        raised = {"raised_at": timezone.now()}
        RaisedHand.objects.update_or_create(enrolment=enrolment, defaults=raised)
    tell_both(enrolment)
