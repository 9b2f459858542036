"""Storing an edit. No save ever destroys blocks that its sender had not seen."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.models import Workspace, WorkspaceCopy
from challenges.workspaces.blocks import Blocks
from challenges.workspaces.history import Kind, is_worth_keeping, keep_copy
from challenges.workspaces.schemas import SaveOutcome
from challenges.workspaces.signals import workspace_saved
from common.errors import Rejection
from common.prepared import prepared, save_fields
from common.storage import known_cause

REVISED = (
    *("blocks_text", "block_count", "program_text", "writer", "sequence"),
    *("revision", "saved_at", "edited_at"),
)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Edit:
    blocks: Blocks
    program_text: str
    base_revision: int
    writer: UUID
    sequence: int
    # Left behind by a page that has closed.
    is_late: bool = False
    # Replaces the blocks wholesale, so what it replaces goes into the history.
    is_fresh_start: bool = False
    made_at: datetime | None = None

    def gives_way_to(self, workspace: Workspace) -> bool:
        """Of two edits that did not see each other, the one made later stays in front."""
        if self.made_at is None:
            return self.is_late
        return self.made_at < (workspace.edited_at or workspace.saved_at)


@prepared
def _locked(owner_id: UUID, challenge_id: int, context: str) -> QuerySet[Workspace]:
    rows = Workspace.objects.select_for_update()
    return rows.filter(owner=owner_id, challenge=challenge_id, context=context)


@prepared
def _kept_since(workspace_id: int, writer: UUID, sequence: int) -> QuerySet[WorkspaceCopy]:
    copies = WorkspaceCopy.objects.filter(workspace=workspace_id)
    return copies.filter(writer=writer, sequence__gte=sequence)


@contextmanager
def writing(owner: User, challenge_id: int, context: str) -> Iterator[Workspace]:
    """The workspace, made if need be and locked for one transaction."""
    try:
        with transaction.atomic():
            place = (owner.id, challenge_id, context)
            if (workspace := _locked.first(*place)) is None:
                blank = Workspace(
                    owner=owner, challenge_id=challenge_id, context=context, saved_at=timezone.now()
                )
                # Another page of theirs may be making it too.
                Workspace.objects.bulk_create([blank], ignore_conflicts=True)
                [workspace] = _locked.all(*place)
            workspace.owner = owner
            yield workspace
    except OperationalError as error:
        if known := known_cause(error):
            raise known from error
        logger.error("A workspace could not be stored: %s", error)
        message = _("The server could not store your blocks. Its disk may be full.")
        raise Rejection("not-stored", message, status=507) from error


def apply_edit(workspace: Workspace, edit: Edit) -> SaveOutcome:
    """Call it inside `writing`."""
    is_same_writer = workspace.writer == edit.writer
    if is_same_writer and edit.sequence <= workspace.sequence:
        return "saved"
    if edit.blocks.text == workspace.blocks_text:
        if is_same_writer:
            workspace.sequence = edit.sequence
            save_fields(workspace, "sequence")
        return "saved"
    if _kept_since.exists(workspace.id, edit.writer, edit.sequence):
        return "set-aside"

    # A tab that missed the answer to its own last save is behind, but has missed nobody's work.
    has_seen_all = is_same_writer or edit.base_revision == workspace.revision
    is_conflict = bool(workspace.blocks_text) and not has_seen_all
    now = timezone.now()
    if is_conflict and edit.gives_way_to(workspace):
        late = WorkspaceCopy(
            blocks_text=edit.blocks.text,
            block_count=edit.blocks.count,
            saved_at=edit.made_at or now,
            writer=edit.writer,
            sequence=edit.sequence,
        )
        keep_copy(workspace, late, Kind.CONFLICT)
        return "set-aside"
    if is_conflict:
        keep_copy(workspace, workspace, Kind.CONFLICT)
    elif workspace.blocks_text and (
        edit.is_fresh_start
        or not is_same_writer
        or is_worth_keeping(workspace, edit.blocks.count, now)
    ):
        keep_copy(workspace, workspace, Kind.HISTORY)
    workspace.blocks_text, workspace.block_count = edit.blocks.text, edit.blocks.count
    workspace.program_text = edit.program_text
    workspace.writer, workspace.sequence = edit.writer, edit.sequence
    store_revision(workspace, edit.made_at)
    return "conflict" if is_conflict else "saved"


def store_revision(workspace: Workspace, edited_at: datetime | None = None) -> None:
    workspace.revision += 1
    workspace.saved_at = timezone.now()
    workspace.edited_at = edited_at or workspace.saved_at
    save_fields(workspace, *REVISED)
    transaction.on_commit(lambda: workspace_saved.send_robust(Workspace, workspace=workspace))
