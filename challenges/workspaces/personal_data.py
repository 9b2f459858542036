from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.personal_data import DataPart, register_data
from challenges.contexts import secrecy_check
from challenges.models import Workspace
from challenges.workspaces.reading import summary_of
from common.json_stream import gathered, stream_rows


def stream_workspace(workspace: Workspace) -> dict[str, Any]:
    return {
        "challenge": workspace.challenge.slug,
        "context": workspace.context,
        "savedAt": workspace.saved_at.isoformat(),
        "blocks": workspace.blocks,
        "copies": stream_rows(
            workspace.copies.order_by("id"),
            lambda copy: {**summary_of(copy), "blocks": copy.blocks},
        ),
    }


def export_workspace(workspace: Workspace) -> dict[str, Any]:
    return gathered(stream_workspace(workspace))


def _export(user: User) -> Iterator[dict[str, Any]]:
    workspaces = user.workspaces.select_related("challenge")
    is_secret = secrecy_check()
    return stream_rows(
        workspaces.order_by("id"),
        lambda row: {"context": row.context} if is_secret(row.context) else stream_workspace(row),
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
