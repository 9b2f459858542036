"""Reading saved work, and saying it as JSON."""

from typing import cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.contexts import Context
from challenges.models import Workspace, WorkspaceCopy
from challenges.workspaces.schemas import CopyKind, CopySummary, WorkspaceView
from common.errors import NotFound
from common.prepared import prepared


@prepared
def saved_at_slug(owner_id: UUID, slug: str, context_key: str) -> QuerySet[Workspace]:
    return Workspace.objects.filter(owner=owner_id, challenge__slug=slug, context=context_key)


def latest_work(viewer: User, owner: User, slug: str, context: Context) -> Workspace | None:
    """The owner's workspace, if they have one. Raises NotFound unless the viewer may watch them."""
    if viewer.id != owner.id and not context.may_watch(viewer, owner):
        raise NotFound(_("There is no such saved work."))
    return saved_at_slug.first(owner.id, slug, context.key)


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


@prepared
def _copies(workspace_id: int) -> QuerySet[WorkspaceCopy]:
    copies = WorkspaceCopy.objects.filter(workspace=workspace_id)
    return copies.defer("blocks_text").order_by("-saved_at", "-id")


@prepared
def _news(workspace_id: int) -> QuerySet[WorkspaceCopy]:
    return _copies.query(workspace_id).filter(is_news=True)


def copies_of(workspace: Workspace, **filters: bool) -> list[CopySummary]:
    """All of them, or with `is_news=True` those that their owner has yet to hear of."""
    copies = _news if filters.get("is_news") else _copies
    return [summary_of(copy) for copy in copies.all(workspace.id)]


def summary_of(copy: WorkspaceCopy) -> CopySummary:
    return {
        "id": copy.id,
        "kind": cast(CopyKind, copy.kind),
        "name": copy.name,
        "savedAt": copy.saved_at.isoformat(),
        "blockCount": copy.block_count,
    }
