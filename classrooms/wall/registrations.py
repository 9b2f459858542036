"""What the wall listens to, and what it holds about people."""

import json
from collections.abc import Callable
from typing import Any

from django.db.models import Model, QuerySet
from django.db.models.signals import m2m_changed, post_delete
from django.dispatch import receiver
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from accounts.personal_data import register_rows
from challenges.models import Attempt, Workspace
from challenges.workspaces.signals import workspace_saved
from classrooms.assignments.signals import attempt_scored
from classrooms.class_data import ClassPart, register_class_data
from classrooms.marking.holding import is_withheld
from classrooms.models import Activity, Classroom, Comment, Enrolment, RaisedHand
from classrooms.signals import student_left, students_changed
from classrooms.tabs import register_tab
from classrooms.wall import events
from classrooms.wall.activity import note_score
from classrooms.wall.hands import set_hand
from common.realtime import publish

register_tab(30, gettext_lazy("Live wall"), "class-wall")
attempt_scored.connect(note_score)


@receiver(attempt_scored)
def _scored(attempt: Attempt, **signal: Any) -> None:
    events.tell_home(attempt.owner_id)


@receiver(workspace_saved)
def _blocks_saved(workspace: Workspace, **signal: Any) -> None:
    publish(events.blocks_group(workspace.owner_id), {"type": "blocks.saved"})


@receiver(students_changed)
def _students_changed(classroom: Classroom, **signal: Any) -> None:
    events.tell_wall(classroom.id)
    events.tell_homes(classroom.id)
    events.recheck_benches(classroom.id)


@receiver(student_left)
def _student_left(enrolment: Enrolment, **signal: Any) -> None:
    set_hand(enrolment, False)
    events.tell_home(enrolment.student_id)


@receiver(post_delete, sender=Enrolment)
def _student_deleted(instance: Enrolment, **signal: Any) -> None:
    events.tell_wall(instance.classroom_id, instance.id)
    events.tell_home(instance.student_id)
    publish(events.own_benches_group(instance.student_id), {"type": "access.changed"})


@receiver(m2m_changed, sender=Classroom.teachers.through)
def _teacher_left(instance: Model, action: str, pk_set: set[Any] | None, **signal: Any) -> None:
    if action in ("post_remove", "post_clear"):
        for class_id in [instance.pk] if isinstance(instance, Classroom) else pk_set or []:
            events.tell_wall(class_id)
            events.recheck_benches(class_id)


def _export_activity(activity: Activity) -> dict[str, Any]:
    return {
        "student": str(activity.enrolment.student_id),
        "assignment": activity.assignment.title,
        "challenge": activity.version.title,
        "lastSeenAt": activity.seen_at.isoformat(),
        "program": json.loads(activity.program_text or "null"),
        "result": activity.result,
        "bestProgress": activity.best_progress,
        "refusalsInARow": activity.refusals_in_a_row,
        "runsWithoutProgress": activity.runs_without_progress,
        "hintsOpened": activity.hints_opened,
        "adviceRead": activity.advice_read,
    }


def _export_own_activity(activity: Activity) -> dict[str, Any]:
    """A submission counts as a run, so these would tell a mark that is still held."""
    held = ("result", "bestProgress") if is_withheld(activity.assignment) else ()
    return _export_activity(activity) | dict.fromkeys(held)


def _export_comment(comment: Comment) -> dict[str, Any]:
    return {
        "student": str(comment.enrolment.student_id),
        "author": comment.author.name,
        "text": comment.text,
        "createdAt": comment.created_at.isoformat(),
        "readAt": comment.read_at and comment.read_at.isoformat(),
    }


def _export_hand(hand: RaisedHand) -> dict[str, Any]:
    return {
        "student": str(hand.enrolment.student_id),
        "raisedAt": hand.raised_at.isoformat(),
        "practising": hand.practising and hand.practising.title,
    }


def _register_enrolled(
    name: str,
    label: str | Promise,
    rows: QuerySet[Any],
    export: Callable[[Any], dict[str, Any]],
    export_own: Callable[[Any], dict[str, Any]] | None = None,
) -> None:
    def rows_of(classroom: Classroom) -> QuerySet[Any]:
        return rows.filter(enrolment__classroom=classroom)

    register_class_data(ClassPart(name, label, rows_of, export, "enrolment__student"))
    register_rows(
        name, label, lambda user: rows.filter(enrolment__student=user), export_own or export
    )


_comments = Comment.objects.select_related("enrolment", "author").order_by("created_at")
_activities = Activity.objects.select_related("enrolment", "assignment__marking", "version")

_register_enrolled("comments", gettext_lazy("Teachers' comments"), _comments, _export_comment)
_register_enrolled(
    "latestRuns",
    gettext_lazy("Latest runs on the live wall"),
    _activities.defer("version__document_text"),
    _export_activity,
    _export_own_activity,
)
_register_enrolled(
    "raisedHands",
    gettext_lazy("Raised hands"),
    RaisedHand.objects.select_related("enrolment"),
    _export_hand,
)
register_rows(
    "commentsWritten",
    gettext_lazy("Comments written to students"),
    lambda user: _comments.filter(author=user),
    _export_comment,
)
register_rows(
    "connections",
    gettext_lazy("Open connections"),
    lambda user: user.presences.all(),
    lambda presence: {"expiresAt": presence.expires_at.isoformat()},
)
