"""What tests tell the rest of the site."""

from datetime import datetime
from typing import Any

from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.personal_data import register_rows
from challenges.contexts import register_barrier
from challenges.models import Workspace
from challenges.workspaces.signals import edit_stored
from classrooms.class_data import ClassPart, register_class_data
from classrooms.exams.clock_jumps import move_running_exams
from classrooms.exams.confinement import exams_being_sat, require_free_for
from classrooms.exams.running import reason_to_hold
from classrooms.exams.saved_answers import keep_if_in_time
from classrooms.marking.releasing import register_release_obstacle
from classrooms.models import Exam, Sitting
from classrooms.tabs import register_tab
from classrooms.wall.calls import register_calls
from classrooms.wall.schemas import Call
from common import clock

register_tab(26, gettext_lazy("Test mode"), "class-exams")
register_barrier(require_free_for)
register_release_obstacle(reason_to_hold)


@receiver(clock.jumped)
def _keep_time_left(**sent: Any) -> None:
    move_running_exams(sent["at"], sent["by"])


@receiver(edit_stored)
def _keep_answer(workspace: Workspace, arrived_at: datetime, **details: object) -> None:
    keep_if_in_time(workspace, arrived_at)


@register_calls
def _calls(student: User) -> list[Call]:
    return [
        {"kind": "test", "url": reverse("student-home"), "title": exam.assignment.title}
        for exam in exams_being_sat(student.id)
    ]


def _export_exam(exam: Exam) -> dict[str, Any]:
    return {
        "context": exam.assignment.context_key,
        "startsAt": exam.starts_at and exam.starts_at.isoformat(),
        "stoppedAt": exam.stopped_at and exam.stopped_at.isoformat(),
        "minutes": exam.minutes,
        "submissionLimit": exam.submission_limit,
    }


def _export_sitting(sitting: Sitting) -> dict[str, Any]:
    """A saved answer is a passing copy of the workspace, which is exported."""
    return {
        "context": sitting.exam.assignment.context_key,
        "startedAt": sitting.started_at and sitting.started_at.isoformat(),
        "extraMinutes": sitting.extra_minutes,
        "extendedTo": sitting.extended_to and sitting.extended_to.isoformat(),
    }


SITTINGS = gettext_lazy("Times in tests")
_exams = Exam.objects.select_related("assignment")
_sittings = Sitting.objects.select_related("exam__assignment")

register_class_data(
    ClassPart(
        "tests",
        gettext_lazy("Tests"),
        rows=lambda classroom: _exams.filter(assignment__classroom=classroom),
        export=_export_exam,
    )
)
register_class_data(
    ClassPart(
        "sittings",
        SITTINGS,
        rows=lambda classroom: _sittings.filter(enrolment__classroom=classroom),
        export=_export_sitting,
        student_field="enrolment__student",
    )
)
register_rows(
    "sittings", SITTINGS, lambda user: _sittings.filter(enrolment__student=user), _export_sitting
)
