"""Who is together, and who has been."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models import Assignment, Exam, PairMember, SharedAttempt


def why_alone(assignment: Assignment) -> str | None:
    """Why this work can never be shared, whatever the teacher's switches say."""
    if assignment.has_own_variants:
        return _("Everyone has their own variant of this work, so it is done alone.")
    if Exam.objects.filter(assignment=assignment).exists():
        return _("A test is done alone.")
    return None


def why_no_pairs(assignment: Assignment) -> str | None:
    classroom = assignment.classroom
    if classroom.archived_at or not (classroom.allows_pairs and assignment.allows_pairs):
        return _("Your teacher has turned pairs off for this work.")
    return why_alone(assignment)


def members_at(moment: datetime) -> QuerySet[PairMember]:
    """Everyone who was in a pair then, and is still in the class."""
    return PairMember.objects.filter(
        joined_at__lte=moment, pair__ends_at__gt=moment, enrolment__left_at=None
    )


def together_now(class_id: int) -> list[list[PairMember]]:
    """Each pair's members in the order of joining, in one query."""
    members = members_at(timezone.now()).filter(enrolment__classroom_id=class_id)
    pairs = defaultdict(list)
    for member in members.select_related("enrolment__student", "pair__assignment"):
        pairs[member.pair_id].append(member)
    return [pair for pair in pairs.values() if len(pair) > 1 and pair[0].is_host]


def teams_in(assignment: Assignment) -> dict[UUID, frozenset[UUID]]:
    """By student, all whom their work may have reached through pairs, and they themselves."""
    pairs = defaultdict(set)
    members = PairMember.objects.filter(pair__assignment=assignment)
    for pair_id, student_id in members.values_list("pair", "enrolment__student"):
        pairs[pair_id].add(student_id)
    teams: dict[UUID, frozenset[UUID]] = {}
    for students in pairs.values():
        team = frozenset(students).union(*(teams.get(student, ()) for student in students))
        teams |= dict.fromkeys(team, team)
    return teams


def made_with(attempt_ids: Iterable[UUID]) -> dict[UUID, list[str]]:
    """By attempt that was shared, the names of the others. Those since erased are left out."""
    wanted = SharedAttempt.objects.filter(attempt__in=list(attempt_ids)).values("submission")
    rows = SharedAttempt.objects.filter(submission__in=wanted).order_by("id")
    submissions: dict[UUID, dict[UUID, str]] = defaultdict(dict)
    for submission, own, name in rows.values_list("submission", "attempt", "attempt__owner__name"):
        submissions[submission][own] = name
    return {
        own: [name for other, name in names.items() if other != own]
        for names in submissions.values()
        for own in names
    }
