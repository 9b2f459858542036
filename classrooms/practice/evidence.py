"""Stored attempts, as the evidence that mastery is estimated from."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import User
from challenges.attempts.bulk import as_text, from_json, moment_of, of_result
from challenges.contexts import PRACTICE
from challenges.models import Attempt
from challenges.models.variant import base_of
from classrooms.assignments.work import attempts_in
from classrooms.models import Assignment, Classroom, Enrolment
from classrooms.models.assignment import CONTEXT_KIND
from common.prepared import prepared
from simulator.learning.mastery import Learner, Submission
from simulator.marks import lacking

SECONDS_A_DAY = 24 * 3600


def day_of(moment: datetime) -> float:
    return moment.timestamp() / SECONDS_A_DAY


@prepared
def _held_from(student_id: UUID) -> QuerySet[Assignment]:
    theirs = Assignment.objects.filter(classroom__enrolments__student=student_id)
    return theirs.filter(marking__is_held=True).only("id")


@prepared
def _own_evidence(student_id: UUID, untold: list[str]) -> QuerySet[Attempt, Any]:
    calm = Q(context=PRACTICE) | Q(context__startswith=f"{CONTEXT_KIND}:")
    return _evidence(Attempt.objects.filter(calm, owner=student_id).exclude(context__in=untold))


def learner_of(student: User) -> Learner:
    """From practice and assignments, but not from rounds or where marks are still held back."""
    untold = [assignment.context_key for assignment in _held_from.all(student.id)]
    return _learners(_own_evidence.all(student.id, untold))[student.id]


def class_mastery(
    classroom: Classroom,
    enrolments: Iterable[Enrolment],
    assignments: Iterable[Assignment] | None = None,
) -> dict[int, Learner]:
    """By enrolment, in two queries, from the only work that its teachers may see: the class's.

    `learner.trace(concept)` has `mastery(day)`, `level(day)` and `evidence`, where a submission's
    `challenge` and `version` are ids.
    """
    students = {row.id: row.student_id for row in enrolments}
    counted = classroom.assignments.all() if assignments is None else assignments
    attempts = attempts_in(counted).filter(owner__in=students.values())
    learners = _learners(_evidence(attempts).iterator())
    return {enrolment_id: learners[student_id] for enrolment_id, student_id in students.items()}


def _evidence(attempts: QuerySet[Attempt]) -> QuerySet[Attempt, Any]:
    scored = attempts.filter(status=Attempt.Status.SCORED).order_by("submitted_at")
    return scored.values_list(
        *(as_text("owner"), base_of(field="challenge_id"), "version", as_text("version__concepts")),
        *(as_text("submitted_at"), of_result("stars"), as_text("version__requires")),
        *(of_result("conceptsUsed"), "version__variant__series"),
    )


def _learners(rows: Iterable[Any]) -> dict[UUID, Learner]:
    learners: dict[str, Learner] = defaultdict(Learner)
    for owner, challenge, version, concepts, at, stars, requires, used, series in rows:
        lacks = lacking(from_json(requires), from_json(used) or ())
        day = day_of(moment_of(at))
        seen = (from_json(concepts), day, from_json(stars), lacks, series == PRACTICE)
        learners[owner].record(Submission(challenge, version, *seen))
    return defaultdict(Learner, {UUID(owner): learner for owner, learner in learners.items()})
