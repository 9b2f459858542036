"""The attempts and workspaces inside assignments. Only a context key ties them to one."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from challenges.models import Attempt, Workspace
from classrooms.models import Assignment, AssignmentItem, Classroom, Enrolment


def attempts_in(assignments: Iterable[Assignment]) -> QuerySet[Attempt]:
    return Attempt.objects.filter(context__in=[row.context_key for row in assignments])


def workspaces_in(assignments: Iterable[Assignment]) -> QuerySet[Workspace]:
    return Workspace.objects.filter(context__in=[row.context_key for row in assignments])


@transaction.atomic
def delete_assignment(assignment: Assignment) -> None:
    attempts_in([assignment]).delete()
    workspaces_in([assignment]).delete()
    assignment.delete()


def move_work(enrolment: Enrolment, destination: Classroom) -> None:
    """Work follows a student to where the new class has the same challenge. The rest stays."""
    items = AssignmentItem.objects.select_related("assignment", "version")
    items = items.defer("version__document_text")
    offered = list(items.filter(assignment__classroom=destination))
    for old in items.filter(assignment__classroom=enrolment.classroom):
        same = [item.assignment for item in offered if item.version_id == old.version_id]
        if len(same) > 1:
            same = [new for new in same if new.title == old.assignment.title]
        if len(same) != 1:
            continue
        own = {"owner": enrolment.student_id}
        key = same[0].context_key
        attempts_in([old.assignment]).filter(version=old.version_id, **own).update(context=key)
        blocks = {"challenge": old.version.challenge_id, **own}
        if not workspaces_in(same).filter(**blocks).exists():
            workspaces_in([old.assignment]).filter(**blocks).update(context=key)
