"""What pairs listen to, and what they hold about people."""

from typing import Any
from uuid import UUID

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils.translation import gettext_lazy

from accounts.models import Role, User
from accounts.personal_data import register_rows
from challenges.models import Workspace
from challenges.workspaces.signals import workspace_saved
from classrooms.assignments.work import attempts_in
from classrooms.class_data import ClassPart, register_class_data
from classrooms.models import Enrolment, PairMember, SharedAttempt
from classrooms.pairs.pairing import end_pairs_of
from classrooms.pairs.sharing import share_blocks
from classrooms.signals import student_left
from classrooms.tabs import register_tab
from common.prepared import prepared

register_tab(14, gettext_lazy("Pairs"), "class-pairs")


@receiver(workspace_saved)
def _blocks_saved(workspace: Workspace, **signal: Any) -> None:
    share_blocks(workspace)


@prepared
def _pairings(student_id: UUID) -> QuerySet[PairMember]:
    return PairMember.objects.filter(enrolment__student=student_id)


@receiver(user_logged_in)
def _signed_in(user: User, **signal: Any) -> None:
    """They have moved to another computer, or the pair's own was restarted."""
    if user.role == Role.STUDENT and _pairings.exists(user.id):
        end_pairs_of(_pairings.query(user.id))


@receiver(user_logged_out)
def _signed_out(user: User | None, **signal: Any) -> None:
    """A partner who signs out is leaving another computer, and stays in the pair."""
    if user and user.role == Role.STUDENT:
        end_pairs_of(PairMember.objects.filter(enrolment__student=user, is_host=True))


@receiver(student_left)
def _student_left(enrolment: Enrolment, **signal: Any) -> None:
    end_pairs_of(enrolment.pairings.all())


def _export_member(member: PairMember) -> dict[str, Any]:
    return {
        "pair": str(member.pair_id),
        "context": member.pair.assignment.context_key,
        "assignment": member.pair.assignment.title,
        "joinedAt": member.joined_at.isoformat(),
        "endsAt": member.pair.ends_at.isoformat(),
        "wasSignedIn": member.is_host,
    }


def _export_shared(row: SharedAttempt) -> dict[str, Any]:
    return {
        "submission": str(row.submission),
        "context": row.attempt.context,
        "submittedAt": row.attempt.submitted_at.isoformat(),
    }


_members = PairMember.objects.select_related("pair__assignment")
_shared = SharedAttempt.objects.select_related("attempt").defer(
    "attempt__program_text", "attempt__result"
)
_PAIRS = gettext_lazy("Times of working in a pair")
_SHARED = gettext_lazy("Submissions made in a pair")

register_rows(
    "pairs", _PAIRS, lambda user: _members.filter(enrolment__student=user), _export_member
)
register_rows(
    "sharedSubmissions", _SHARED, lambda user: _shared.filter(attempt__owner=user), _export_shared
)
register_class_data(
    ClassPart(
        "pairs",
        _PAIRS,
        rows=lambda classroom: _members.filter(enrolment__classroom=classroom),
        export=_export_member,
        student_field="enrolment__student",
    )
)
register_class_data(
    ClassPart(
        "sharedSubmissions",
        _SHARED,
        rows=lambda classroom: _shared.filter(attempt__in=attempts_in(classroom.assignments.all())),
        export=_export_shared,
        student_field="attempt__owner",
    )
)
