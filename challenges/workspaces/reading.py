"""Reading saved work, and saying it as JSON."""

from typing import cast

from django.utils.translation import gettext as _

from accounts.models import User
from challenges.contexts import Context
from challenges.models import Workspace, WorkspaceCopy
from challenges.workspaces.schemas import CopyKind, CopySummary, WorkspaceView
from common.errors import NotFound


def latest_work(viewer: User, owner: User, slug: str, context: Context) -> Workspace | None:
    """The owner's workspace, if they have one. Raises NotFound unless the viewer may watch them."""
    if viewer.id != owner.id and not context.may_watch(viewer, owner):
        raise NotFound(_("There is no such saved work."))
    return owner.workspaces.filter(challenge__slug=slug, context=context.key).first()


def view_of(workspace: Workspace | None, *, with_news: bool) -> WorkspaceView:
    if workspace is None:
        return {"revision": 0, "savedAt": None, "blocks": None, "program": None, "news": []}
    return {
        "revision": workspace.revision,
        "savedAt": workspace.saved_at.isoformat(),
        "blocks": workspace.blocks,
        "program": workspace.program,
        "news": copies_of(workspace, is_news=True) if with_news else [],
    }


def copies_of(workspace: Workspace, **filters: bool) -> list[CopySummary]:
    copies = workspace.copies.filter(**filters).defer("blocks_text")
    return [summary_of(copy) for copy in copies.order_by("-saved_at", "-id")]


def summary_of(copy: WorkspaceCopy) -> CopySummary:
    return {
        "id": copy.id,
        "kind": cast(CopyKind, copy.kind),
        "name": copy.name,
        "savedAt": copy.saved_at.isoformat(),
        "blockCount": copy.block_count,
    }
