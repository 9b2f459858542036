"""Handing in what a student saved, so that their mark does not depend on pressing Submit."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

import simulator
from challenges.attempts.checking import is_slow_to_check, problems_in
from challenges.contexts import ChallengeInContext
from challenges.models import Attempt, Workspace
from challenges.tasks import score_attempt
from classrooms.assignments.signals import attempt_submitted
from classrooms.exams.context import ExamContext, find_assignment_or_exam
from classrooms.exams.sittings import locked_sitting, note_start, submissions_used, was_handed_in
from classrooms.groups.arrangements import Arrangements, arrangement_of
from classrooms.models import Assignment, Enrolment, SavedAnswer, Sitting
from classrooms.models.assignment import CONTEXT_KIND
from common import queues
from common.json_text import encode_json

# A save that arrived in time may still be waiting for its turn.
GRACE = timedelta(seconds=2)


def keep_if_in_time(workspace: Workspace, arrived_at: datetime) -> None:
    """Kept apart from the workspace, which a late or an invalid save still overwrites."""
    kind, _colon, identifier = workspace.context.partition(":")
    context = find_assignment_or_exam(identifier) if kind == CONTEXT_KIND else None
    if not isinstance(context, ExamContext) or not (program := workspace.program):
        return
    assignment, challenge = context.assignment, workspace.challenge
    place = Enrolment.objects.filter(
        classroom=assignment.classroom, student=workspace.owner
    ).first()
    ends_at = arrangement_of(assignment, place).due_at if place else None
    if place is None or ends_at is None or arrived_at > ends_at:
        return
    item = assignment.items.filter(version__challenge=challenge).first()
    version = item.version if item else challenge.current
    if version is None or not context.may_open(workspace.owner, version):
        return
    if not context.is_set_for(workspace.owner, version):
        return

    def keep_if_valid() -> None:
        if not problems_in(ChallengeInContext(workspace.owner, version, context), program):
            text = encode_json(simulator.bare_program(program))
            answers = note_start(assignment.exam, place).saved_answers
            answers.update_or_create(version=version, defaults={"program_text": text})

    if is_slow_to_check(program):
        transaction.on_commit(keep_if_valid, robust=True)
    else:
        keep_if_valid()


def enter_saved_answers(
    sittings: QuerySet[Sitting] | None = None, grace: timedelta = GRACE
) -> None:
    """Of those whose time is up. Harmless to repeat."""
    rows = Sitting.objects.all() if sittings is None else sittings
    rows = rows.filter(id__in=SavedAnswer.objects.values("sitting"))
    waiting = list(rows.select_related("exam__assignment", "enrolment"))
    arrangements = Arrangements(
        {row.exam.assignment for row in waiting}, {row.enrolment for row in waiting}
    )
    for row in waiting:
        ends_at = arrangements.of(row.exam.assignment, row.enrolment).due_at
        if ends_at and ends_at + grace <= timezone.now():
            _enter(row, ends_at)


@transaction.atomic
def _enter(sitting: Sitting, ends_at: datetime) -> None:
    sitting = locked_sitting(sitting.exam, sitting.enrolment)
    assignment = sitting.exam.assignment
    for saved in sitting.saved_answers.all():
        has_room = submissions_used(sitting, saved.version_id) < sitting.exam.submission_limit
        if has_room and not was_handed_in(sitting, saved.version_id, saved.program_text):
            attempt = Attempt.objects.create(
                owner_id=sitting.enrolment.student_id,
                version_id=saved.version_id,
                context=assignment.context_key,
                program_text=saved.program_text,
                submitted_at=ends_at,
                queue=queues.PRACTICE,
                queued_at=timezone.now(),
            )
            sitting.entered.append(str(attempt.id))
            attempt_submitted.send(Assignment, assignment=assignment, attempt=attempt)
            queues.send_in_batches(score_attempt, str(attempt.id), queue=attempt.queue)
        saved.delete()
    sitting.save(update_fields=["entered"])
