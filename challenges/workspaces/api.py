from contextlib import AbstractContextManager
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema, Status

from accounts.access import require_user, signed_in_as
from accounts.models import User
from challenges.contexts import PRACTICE, open_in_context, open_to_save, require_no_barrier
from challenges.models import Workspace
from challenges.workspaces import copies
from challenges.workspaces.blocks import program_text, read_blocks
from challenges.workspaces.reading import copies_of, latest_work, saved_at_slug, summary_of, view_of
from challenges.workspaces.saving import Edit, apply_edit, writing
from challenges.workspaces.schemas import CopyList, CopyView, SaveAnswer, WorkspaceView
from challenges.workspaces.signals import edit_stored
from common.arrival import arrival_of
from common.errors import NotFound
from common.prepared import prepared

LARGEST_COUNT = 2**31 - 1
OLDEST_EDIT_MS = 10**12

router = Router(tags=["workspaces"])


class Whose(Schema):
    person: UUID = Field(description="Whose blocks these are. Refused if another is signed in")
    version: int | None = Field(None, description="The current one if left out")
    context: str = PRACTICE


class RevisionIn(Whose):
    base_revision: int = Field(alias="baseRevision", ge=0, le=LARGEST_COUNT)


class EditIn(RevisionIn):
    blocks: dict[str, Any]
    program: dict[str, Any] | None = Field(None, description="The blocks as Program IR")
    writer: UUID = Field(description="One for each open page")
    sequence: int = Field(ge=1, le=LARGEST_COUNT, description="Rises with each of its edits")
    age_ms: int | None = Field(
        None,
        alias="ageMs",
        ge=0,
        le=OLDEST_EDIT_MS,
        description="How long ago it was made. In a conflict the earlier edit gives way",
    )
    is_late: bool = Field(False, alias="isLate", description="Gives way if its age is not given")
    is_fresh_start: bool = Field(False, alias="isFreshStart", description="Forces a history entry")


class CopyIn(Whose):
    name: str
    blocks: dict[str, Any]


@prepared
def _challenge_begun(owner_id: UUID, slug: str, context_key: str) -> QuerySet[Workspace, int]:
    return saved_at_slug.query(owner_id, slug, context_key).values_list("challenge_id", flat=True)


def _writing(request: HttpRequest, slug: str, body: Whose) -> AbstractContextManager[Workspace]:
    user = signed_in_as(request, body.person)
    # Work that was begun may still arrive after its round or assignment has closed.
    if (slug + body.context).isprintable():
        challenge_id = _challenge_begun.first(user.id, slug, body.context)
        if challenge_id:
            return writing(user, challenge_id, body.context)
    place = open_to_save(user, slug, body.version, body.context)
    return writing(user, place.version.challenge_id, place.context.key)


@router.get("/challenges/{slug}/workspace", response=WorkspaceView)
def read_workspace(
    request: HttpRequest,
    slug: str,
    version: int | None = None,
    context: str = PRACTICE,
    person: UUID | None = None,
    owner: UUID | None = None,
) -> HttpResponse:
    """Your latest blocks, or those of an `owner` whom you may watch in this context."""
    viewer = signed_in_as(request, person)
    place = open_in_context(viewer, slug, version, context)
    whose = viewer if owner is None else User.objects.filter(id=owner).first()
    if whose is None:
        raise NotFound(_("There is no such saved work."))
    workspace = latest_work(viewer, whose, slug, place.context)
    return JsonResponse(view_of(workspace, with_news=whose == viewer))


@router.put("/challenges/{slug}/workspace", response=SaveAnswer)
def save_workspace(request: HttpRequest, slug: str, body: EditIn) -> SaveAnswer:
    """Saves an edit. A conflict keeps both sides, and sending an edit again is harmless."""
    transaction = _writing(request, slug, body)
    # An age, since the clocks of two school computers seldom agree.
    age = None if body.age_ms is None else timedelta(milliseconds=body.age_ms)
    edit = Edit(
        blocks=read_blocks(body.blocks),
        program_text=program_text(body.program),
        base_revision=body.base_revision,
        writer=body.writer,
        sequence=body.sequence,
        is_late=body.is_late,
        is_fresh_start=body.is_fresh_start,
        made_at=None if age is None else arrival_of(request) - age,
    )
    with transaction as workspace:
        revision = workspace.revision
        outcome = apply_edit(workspace, edit)
        if workspace.revision != revision:
            edit_stored.send(Workspace, workspace=workspace, arrived_at=arrival_of(request))
        news = copies_of(workspace, is_news=True)
        return {"outcome": outcome, "revision": workspace.revision, "news": news}


@router.post("/challenges/{slug}/workspace/set-aside", response={204: None})
def set_workspace_aside(request: HttpRequest, slug: str, body: RevisionIn) -> Status[None]:
    """Turns blocks that will not open into a copy, and leaves the workspace empty."""
    with _writing(request, slug, body) as workspace:
        copies.set_aside(workspace, body.base_revision)
    return Status(204, None)


@router.get("/challenges/{slug}/workspace/copies", response=CopyList)
def list_copies(
    request: HttpRequest,
    slug: str,
    version: int | None = None,
    context: str = PRACTICE,
    person: UUID | None = None,
) -> CopyList:
    """Your own copies and history, newest first."""
    user = signed_in_as(request, person)
    workspace = latest_work(user, user, slug, open_in_context(user, slug, version, context).context)
    return {"items": copies_of(workspace) if workspace else []}


@router.post("/challenges/{slug}/workspace/copies", response=CopyList)
def make_copy(request: HttpRequest, slug: str, body: CopyIn) -> CopyList:
    require_no_barrier(signed_in_as(request, body.person), body.context)
    with _writing(request, slug, body) as workspace:
        copies.name_copy(workspace, body.name, read_blocks(body.blocks))
        return {"items": copies_of(workspace)}


@router.get("/workspace-copies/{copy_id}", response=CopyView)
def read_copy(request: HttpRequest, copy_id: int) -> HttpResponse:
    copy = copies.find_copy(require_user(request), copy_id)
    return JsonResponse({**summary_of(copy), "blocks": copy.blocks})


@router.post("/workspace-copies/{copy_id}/seen", response={204: None})
def mark_copy_seen(request: HttpRequest, copy_id: int) -> Status[None]:
    """The copy stays, and is no longer pointed out."""
    copy = copies.find_copy(require_user(request), copy_id)
    copy.workspace.copies.filter(id=copy.id).update(is_news=False)
    return Status(204, None)


@router.delete("/workspace-copies/{copy_id}", response={204: None})
def delete_copy(request: HttpRequest, copy_id: int) -> Status[None]:
    copies.find_copy(require_user(request), copy_id).delete()
    return Status(204, None)
