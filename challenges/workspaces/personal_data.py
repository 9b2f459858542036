from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.personal_data import DataPart, register_data
from challenges.contexts import secrecy_check
from challenges.models import Workspace, WorkspaceCopy
from challenges.workspaces.reading import summary_of
from common.json_stream import ROWS_AT_ONCE, gathered


def with_copies(workspaces: QuerySet[Workspace]) -> Iterator[Workspace]:
    """For `stream_workspace`, in two queries in all. Finish with each before taking the next."""
    copies = WorkspaceCopy.objects.filter(workspace__in=workspaces.values("id"))
    in_order = copies.order_by("workspace_id", "id").iterator(ROWS_AT_ONCE)
    groups = groupby(in_order, attrgetter("workspace_id"))
    owner, group = 0, iter(list[WorkspaceCopy]())
    for workspace in workspaces.order_by("id").iterator(ROWS_AT_ONCE):
        while owner < workspace.id and (following := next(groups, None)):
            owner, group = following
        workspace.waiting_copies = group if owner == workspace.id else iter(())
        yield workspace


def stream_workspace(workspace: Workspace) -> dict[str, Any]:
    copies = workspace.waiting_copies or workspace.copies.order_by("id").iterator(ROWS_AT_ONCE)
    return {
        "challenge": workspace.challenge.slug,
        "context": workspace.context,
        "savedAt": workspace.saved_at.isoformat(),
        "blocks": workspace.blocks,
        "copies": ({**summary_of(copy), "blocks": copy.blocks} for copy in copies),
    }


def export_workspace(workspace: Workspace) -> dict[str, Any]:
    return gathered(stream_workspace(workspace))


def _export(user: User) -> Iterator[dict[str, Any]]:
    workspaces = user.workspaces.select_related("challenge")
    is_secret = secrecy_check()
    return (
        {"context": row.context} if is_secret(row.context) else stream_workspace(row)
        for row in with_copies(workspaces)
    )


register_data(
    DataPart(
        name="workspaces",
        label=gettext_lazy("Saved blocks, with their copies and history"),
        count=lambda user: user.workspaces.count(),
        export=_export,
        erase=lambda user: user.workspaces.all().delete(),
    )
)
