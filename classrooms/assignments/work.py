"""The attempts and workspaces inside assignments. Only a context key ties them to one."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from challenges.models import Attempt, Workspace
from classrooms.models import Assignment


def attempts_in(assignments: Iterable[Assignment]) -> QuerySet[Attempt]:
    return Attempt.objects.filter(context__in=[row.context_key for row in assignments])


def workspaces_in(assignments: Iterable[Assignment]) -> QuerySet[Workspace]:
    return Workspace.objects.filter(context__in=[row.context_key for row in assignments])


@transaction.atomic
def delete_assignment(assignment: Assignment) -> None:
    attempts_in([assignment]).delete()
    workspaces_in([assignment]).delete()
    assignment.delete()
