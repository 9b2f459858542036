"""The attempts and workspaces inside assignments. Only a context key ties them to one."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from challenges.catalogue.entries import may_practise
from challenges.contexts import PRACTICE
from challenges.models import Attempt, Challenge, ChallengeVersion, Workspace, WorkspaceCopy
from classrooms.models import Activity, Assignment, Enrolment
from classrooms.wall.events import tell_homes


def attempts_in(assignments: Iterable[Assignment]) -> QuerySet[Attempt]:
    return Attempt.objects.filter(context__in=[row.context_key for row in assignments])


def workspaces_in(assignments: Iterable[Assignment]) -> QuerySet[Workspace]:
    return Workspace.objects.filter(context__in=[row.context_key for row in assignments])


def has_been_started(assignment: Assignment) -> bool:
    """By a student: a teacher's try does not count."""
    students = Enrolment.with_former.filter(classroom_id=assignment.classroom_id).values("student")
    return (
        Activity.objects.filter(assignment=assignment).exists()
        or workspaces_in([assignment]).filter(owner__in=students).exists()
        or attempts_in([assignment]).filter(owner__in=students).exists()
    )


def set_challenges(assignment: Assignment, versions: list[ChallengeVersion]) -> None:
    assignment.items.exclude(version__in=versions).delete()
    for position, version in enumerate(versions, 1):
        assignment.items.update_or_create(version=version, defaults={"position": position})


def has_part_in(assignment: Assignment, enrolment: Enrolment) -> bool:
    """Work or a grade, either of which keeps it theirs whatever becomes of their groups."""
    return (
        workspaces_in([assignment]).filter(owner=enrolment.student_id).exists()
        or attempts_in([assignment]).filter(owner=enrolment.student_id).exists()
        or assignment.overrides.filter(enrolment=enrolment).exists()
        or assignment.carried.filter(enrolment=enrolment).exists()
    )


@transaction.atomic
def delete_assignment(assignment: Assignment) -> None:
    attempts_in([assignment]).delete()
    workspaces_in([assignment]).delete()
    assignment.delete()
    tell_homes(assignment.classroom_id)


@transaction.atomic
def keep_as_practice(enrolment: Enrolment) -> None:
    """For a student who moved on from a class that is now being deleted."""
    student = enrolment.student
    for assignment in enrolment.classroom.assignments.all():
        attempts = attempts_in([assignment]).filter(owner=student)
        tried = Challenge.objects.filter(id__in=attempts.values("version__challenge"))
        public = [challenge for challenge in tried if _is_public(student, challenge)]
        attempts.filter(version__challenge__in=public).update(context=PRACTICE)
        for blocks in workspaces_in([assignment]).filter(owner=student):
            if _is_public(student, blocks.challenge):
                _keep_blocks(blocks, assignment.title)


def _is_public(student: User, challenge: Challenge) -> bool:
    varied = Challenge.objects.filter(versions__variants__version__challenge=challenge).first()
    return may_practise(student, varied or challenge)


def _keep_blocks(blocks: Workspace, name: str) -> None:
    """Beside any practice on that challenge, never over it."""
    practice = blocks.owner.workspaces.filter(context=PRACTICE, challenge=blocks.challenge).first()
    if practice is None:
        blocks.context = PRACTICE
        blocks.save(update_fields=["context"])
        return
    blocks.copies.filter(kind=WorkspaceCopy.Kind.NAMED).update(workspace=practice)
    if blocks.blocks_text:
        practice.copies.create(
            kind=WorkspaceCopy.Kind.NAMED,
            name=name[:60],
            blocks_text=blocks.blocks_text,
            block_count=blocks.block_count,
            saved_at=blocks.saved_at,
        )
