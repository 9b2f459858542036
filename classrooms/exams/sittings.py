"""One student's part in a test: when they began, and what they have handed in."""

import json
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from challenges.models import Attempt, ChallengeVersion
from challenges.models.variant import base_of
from classrooms.gradebook.grades import Try
from classrooms.groups.arrangements import Arrangement
from classrooms.models import Enrolment, Exam, Sitting


def locked_sitting(exam: Exam, enrolment: Enrolment) -> Sitting:
    """Call it in a transaction."""
    rows = Sitting.objects.select_for_update(of=["self"]).select_related("exam", "enrolment")
    return rows.get_or_create(exam=exam, enrolment=enrolment)[0]


@transaction.atomic
def note_start(exam: Exam, enrolment: Enrolment) -> Sitting:
    sitting = locked_sitting(exam, enrolment)
    if sitting.started_at is None:
        sitting.started_at = timezone.now()
        sitting.save(update_fields=["started_at"])
    return sitting


def submissions_used(sitting: Sitting, version_id: int) -> int:
    """A variant and its base are one challenge."""
    base = ChallengeVersion.objects.filter(id=version_id).values("variant__base")[0]
    own = _attempts(sitting).exclude(id__in=sitting.entered).annotate(base=base_of())
    return own.filter(base=base["variant__base"] or version_id).count()


def submissions_left(arrangement: Arrangement, tries: Sequence[Try]) -> int | None:
    """As `submissions_used` counts them, from a grade that has been read. None outside a test."""
    if arrangement.exam is None:
        return None
    entered = arrangement.sitting.entered if arrangement.sitting else []
    used = sum(str(one.id) not in entered and one.status != Attempt.Status.FAILED for one in tries)
    return max(0, arrangement.exam.submission_limit - used)


def was_handed_in(
    sitting: Sitting, version_id: int, program_text: str, but: UUID | None = None
) -> bool:
    others = _attempts(sitting).filter(version_id=version_id).exclude(id__in=[but] if but else [])
    return json.loads(program_text) in (attempt.program for attempt in others.only("program_text"))


def _attempts(sitting: Sitting) -> QuerySet[Attempt]:
    """One that we failed to score is not held against them."""
    key, student_id = sitting.exam.assignment.context_key, sitting.enrolment.student_id
    own = Attempt.objects.filter(context=key, owner_id=student_id)
    return own.exclude(status=Attempt.Status.FAILED)
