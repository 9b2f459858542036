from typing import Any

from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.personal_data import DataPart, register_data
from challenges.contexts import secret_among
from challenges.models import Workspace
from challenges.workspaces.reading import summary_of


def export_workspace(workspace: Workspace) -> dict[str, Any]:
    return {
        "challenge": workspace.challenge.slug,
        "context": workspace.context,
        "savedAt": workspace.saved_at.isoformat(),
        "blocks": workspace.blocks,
        "copies": [{**summary_of(copy), "blocks": copy.blocks} for copy in workspace.copies.all()],
    }


def _export(user: User) -> list[dict[str, Any]]:
    workspaces = user.workspaces.select_related("challenge").prefetch_related("copies")
    secret = secret_among(user.workspaces.values_list("context", flat=True))
    return [
        {"context": each.context} if each.context in secret else export_workspace(each)
        for each in workspaces.order_by("id")
    ]


register_data(
    DataPart(
        name="workspaces",
        label=gettext_lazy("Saved blocks, with their copies and history"),
        count=lambda user: user.workspaces.count(),
        export=_export,
        erase=lambda user: user.workspaces.all().delete(),
    )
)
