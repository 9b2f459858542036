"""Which variant of an assigned challenge is a student's own."""

from itertools import count

from django.db import transaction

from challenges.models import ChallengeVersion
from challenges.variants.stock import Wanted, make_ahead
from classrooms.models import Assignment, Classroom, Enrolment

SERIES = "assignment"
# Classes share one stock of each challenge's variants, which bounds the work and the storage.
STOCK = 60


def wanted_by(enrolment: Enrolment, assignment: Assignment, base: ChallengeVersion) -> Wanted:
    """Always the same for one student, and another if the challenge is set again."""
    return Wanted(base, SERIES, (_seat_of(enrolment) + assignment.id) % STOCK)


def prepare_variants(assignment: Assignment) -> None:
    """Everyone's first challenge comes before anyone's second."""
    if assignment.has_own_variants:
        enrolments = list(assignment.classroom.enrolments.order_by("id"))
        items = assignment.items.select_related("version").defer("version__document_text")
        make_ahead(wanted_by(row, assignment, item.version) for item in items for row in enrolments)


def _seat_of(enrolment: Enrolment) -> int:
    if enrolment.seat is None:
        _give_seats(enrolment.classroom_id)
        enrolment.seat = Enrolment.with_former.values_list("seat", flat=True).get(id=enrolment.id)
    return enrolment.seat or 0


@transaction.atomic
def _give_seats(class_id: int) -> None:
    Classroom.objects.select_for_update().get(id=class_id)
    everyone = list(Enrolment.with_former.filter(classroom_id=class_id).order_by("id"))
    taken = {row.seat for row in everyone}
    waiting = [row for row in everyone if row.seat is None]
    for row, seat in zip(waiting, (n for n in count() if n not in taken), strict=False):
        row.seat = seat
    Enrolment.with_former.bulk_update(waiting, ["seat"])
