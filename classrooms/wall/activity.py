"""Noting what students open and run in a class's assignments."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

import simulator
from accounts.models import User
from challenges.catalogue.documents import loaded
from challenges.catalogue.entries import versions
from challenges.models import Attempt, ChallengeVersion
from challenges.workbench.observers import HEARTBEAT_S, WorkbenchObserver
from classrooms.models import Activity, Assignment, Enrolment, Presence
from classrooms.wall import presence
from classrooms.wall.events import benches_group, own_benches_group, tell_wall
from classrooms.wall.schemas import InClassMessage
from classrooms.wall.stuck import DONE_PROGRESS
from common.errors import NotFound
from common.json_text import encode_json
from simulator.protocol import Result

# After this long away, coming back is a new sitting and nobody is stuck yet. A reload is not.
SITTING_GAP = timedelta(minutes=5)


@transaction.atomic
def note_opening(
    enrolment: Enrolment, assignment: Assignment, version: ChallengeVersion
) -> Activity:
    now = timezone.now()
    activity = locked_activity(enrolment, assignment, version, now)
    if now - activity.seen_at > SITTING_GAP:
        activity.refusals_in_a_row = activity.runs_without_progress = 0
        activity.progressed_at = now
    activity.used_at = activity.seen_at = now
    activity.save()
    return activity


@transaction.atomic
def note_run(activity_id: int, program: Mapping[str, Any], result: Result) -> None:
    # The student may just have left the class.
    current = Activity.objects.filter(id=activity_id, enrolment__left_at=None)
    if activity := current.select_for_update(of=["self"]).first():
        _count(activity, program, result, timezone.now())


def note_score(assignment: Assignment, attempt: Attempt, **signal: Any) -> None:
    """A submission is a run too, unless it is older, or repeats the latest in the same worlds."""
    enrolment = assignment.classroom.enrolments.filter(student_id=attempt.owner_id).first()
    if enrolment is None or attempt.result is None:
        return
    activity = locked_activity(enrolment, assignment, attempt.version, attempt.submitted_at)
    is_latest = activity.ran_at is None or activity.ran_at <= attempt.submitted_at
    has_hidden = any(world["hidden"] for world in attempt.result.get("worlds", []))
    if is_latest and (has_hidden or _text_of(attempt.program) != activity.program_text):
        _count(activity, attempt.program, attempt.result, attempt.submitted_at)
    else:
        tell_wall(enrolment.classroom_id, enrolment.id)


def locked_activity(
    enrolment: Enrolment, assignment: Assignment, version: ChallengeVersion, now: datetime
) -> Activity:
    return Activity.objects.select_for_update().get_or_create(
        enrolment=enrolment,
        assignment=assignment,
        version=version,
        defaults={"used_at": now, "seen_at": now, "progressed_at": now},
    )[0]


def _text_of(program: Mapping[str, Any]) -> str:
    return encode_json(simulator.bare_program(program))


def _count(activity: Activity, program: Mapping[str, Any], result: Result, at: datetime) -> None:
    # What is noted here is in the student's own export.
    refusal = next(iter(simulator.refusals_in(simulator.for_student(result))), None)
    progress = result["progress"]
    activity.ran_at, activity.used_at = at, max(at, activity.used_at)
    text = _text_of(program)
    failed_hidden = any(each["hidden"] and not each["passed"] for each in result.get("worlds", []))
    if (text, failed_hidden) != (activity.program_text, activity.failed_hidden):
        activity.awaits_diagnosis = True
    activity.program_text, activity.failed_hidden = text, failed_hidden
    activity.program_digest = sha256(activity.program_text.encode()).hexdigest()[:16]
    # Without the block's id: the browser chose it, and PostgreSQL's JSON cannot hold every string.
    words = refusal and {
        key: value for key, value in refusal.items() if key in ("message", "template", "values")
    }
    activity.result = {"progress": progress, "refusal": words}
    if worlds := result.get("worlds"):
        passed = sum(world["passed"] for world in worlds)
        count = loaded(versions().get(id=activity.version_id)).world_count
        activity.result["worlds"] = {"passed": passed, "count": count}
        if passed < count:
            # Nobody is done before every world is, however well the shown ones go.
            progress = min(progress, DONE_PROGRESS - 1)
    activity.refusals_in_a_row = activity.refusals_in_a_row + 1 if refusal else 0
    if not refusal and progress > activity.best_progress:
        activity.best_progress = progress
        activity.runs_without_progress, activity.progressed_at = 0, at
    else:
        activity.runs_without_progress += 1
    activity.save()
    tell_wall(activity.enrolment.classroom_id, activity.enrolment_id)


class ClassObserver(WorkbenchObserver):
    """For a teacher trying the assignment out, it notes nothing."""

    def __init__(self, assignment: Assignment, user: User, version: ChallengeVersion) -> None:
        self.groups = [benches_group(assignment.classroom_id), own_benches_group(user.id)]
        self._assignment, self._user, self._version = assignment, user, version
        self._presence_id: UUID | None = None

    @transaction.atomic
    def opened(self) -> InClassMessage | None:
        enrolment = self._assignment.classroom.enrolments.filter(student=self._user).first()
        if enrolment is None:
            return None
        activity = note_opening(enrolment, self._assignment, self._version)
        self._activity_id = activity.id
        self._presence_id = presence.arrive(self._user, activity)
        return {"type": "in-class", "classId": enrolment.classroom_id}

    def polled(self, is_opening: bool) -> Presence | None:
        """Stands for `opened` and `stayed`, where the workbench has no socket."""
        enrolment = self._assignment.classroom.enrolments.filter(student=self._user).first()
        if enrolment is None:
            return None
        at = Activity.objects.filter(assignment=self._assignment, version=self._version)
        activity = at.filter(enrolment=enrolment).first()
        unseen = timezone.now() - activity.seen_at if activity else SITTING_GAP
        if activity is None or is_opening or unseen > presence.LIFETIME:
            activity = note_opening(enrolment, self._assignment, self._version)
            tell_wall(enrolment.classroom_id, enrolment.id)
        elif unseen.total_seconds() > HEARTBEAT_S:
            at.filter(id=activity.id).update(seen_at=timezone.now())
        return presence.note_poll(self._user, activity)

    @transaction.atomic
    def stayed(self) -> None:
        if self._presence_id:
            presence.stay(self._presence_id)
            # The row goes when the student or the assignment is deleted.
            activity = Activity.objects.filter(id=self._activity_id, enrolment__left_at=None)
            if not activity.update(seen_at=timezone.now()):
                raise NotFound

    def ran(self, program: Any, result: Result) -> None:
        if self._presence_id:
            note_run(self._activity_id, program, result)

    def closed(self) -> None:
        if self._presence_id:
            presence.leave(self._user, self._presence_id)
