"""Stored attempts, as the evidence that mastery is estimated from."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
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
from simulator.learning.mastery import Learner, Submission
from simulator.marks import lacking

SECONDS_A_DAY = 24 * 3600


def day_of(moment: datetime) -> float:
    return moment.timestamp() / SECONDS_A_DAY


def learner_of(student: User) -> Learner:
    """From practice and assignments, but not from rounds or where marks are still held back."""
    held = Assignment.objects.filter(classroom__enrolments__student=student, marking__is_held=True)
    untold = [assignment.context_key for assignment in held.only("id")]
    calm = Q(context=PRACTICE) | Q(context__startswith=f"{CONTEXT_KIND}:")
    return _learners(student.attempts.filter(calm).exclude(context__in=untold))[student.id]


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
    learners = _learners(attempts)
    return {enrolment_id: learners[student_id] for enrolment_id, student_id in students.items()}


def _learners(attempts: QuerySet[Attempt]) -> dict[UUID, Learner]:
    scored = attempts.filter(status=Attempt.Status.SCORED).order_by("submitted_at")
    rows = scored.values_list(
        *(as_text("owner"), base_of(field="challenge_id"), "version", as_text("version__concepts")),
        *(as_text("submitted_at"), of_result("stars"), as_text("version__requires")),
        *(of_result("conceptsUsed"), "version__variant__series"),
    )
    learners: dict[str, Learner] = defaultdict(Learner)
    for owner, challenge, version, concepts, at, stars, requires, used, series in rows.iterator():
        lacks = lacking(from_json(requires), from_json(used) or ())
        day = day_of(moment_of(at))
        seen = (from_json(concepts), day, from_json(stars), lacks, series == PRACTICE)
        learners[owner].record(Submission(challenge, version, *seen))
    return defaultdict(Learner, {UUID(owner): learner for owner, learner in learners.items()})
