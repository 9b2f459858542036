"""A class's rounds go with the class. One student's results stay, so that no rank changes."""

from typing import Any

from django.utils.translation import gettext_lazy

from challenges.contexts import secret_among
from challenges.models import Attempt, Workspace
from challenges.registrations import export_attempt_for_teachers
from challenges.workspaces.personal_data import stream_workspace, with_copies
from classrooms.class_data import ClassPart, register_class_data
from classrooms.models import Classroom
from versus.models import Round
from versus.rounds.snapshot import Snapshot


def _context_keys(classroom: Classroom) -> list[str]:
    return [round_.context_key for round_ in classroom.rounds.all()]


def _export_round(round_: Round) -> dict[str, Any]:
    return {
        "code": round_.code,
        "createdAt": round_.created_at.isoformat(),
        "phase": round_.phase.value,
        "standings": Snapshot(round_).standings,
    }


def _export_attempt(attempt: Attempt) -> dict[str, Any]:
    """An export is no way to look at programs while their round is being played."""
    owner = {"owner": str(attempt.owner_id), "context": attempt.context}
    is_secret = secret_among([attempt.context])
    return owner if is_secret else owner | export_attempt_for_teachers(attempt)


def _export_workspace(workspace: Workspace) -> dict[str, Any]:
    owner = {"owner": str(workspace.owner_id), "context": workspace.context}
    return owner if secret_among([workspace.context]) else owner | stream_workspace(workspace)


def register() -> None:
    register_class_data(
        ClassPart("rounds", gettext_lazy("Rounds"), lambda c: c.rounds.all(), _export_round)
    )
    register_class_data(
        ClassPart(
            "roundAttempts",
            gettext_lazy("Programs submitted in rounds"),
            lambda classroom: (
                Attempt.objects.filter(context__in=_context_keys(classroom))
                .select_related("version__challenge")
                .defer("version__document_text")
            ),
            _export_attempt,
        )
    )
    register_class_data(
        ClassPart(
            "roundWorkspaces",
            gettext_lazy("Blocks saved in rounds"),
            lambda classroom: Workspace.objects.filter(context__in=_context_keys(classroom)),
            _export_workspace,
            read=with_copies,
        )
    )
