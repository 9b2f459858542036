"""Copies that a student makes, opens and removes."""

import unicodedata

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.contexts import require_no_barrier
from challenges.models import Workspace, WorkspaceCopy
from challenges.workspaces.blocks import Blocks
from challenges.workspaces.history import Kind, keep_copy
from challenges.workspaces.saving import store_revision
from common.errors import Rejection, or_not_found

MAX_NAMED = 20
MAX_NAME_LENGTH = 60


def name_copy(workspace: Workspace, name: str, blocks: Blocks) -> None:
    """Call it inside `writing`. Sending the same name and blocks again is harmless."""
    name = " ".join(name.split())
    is_text = not any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if not (is_text and 0 < len(name) <= MAX_NAME_LENGTH):
        message = _("Give the copy a name of up to {limit} letters.").format(limit=MAX_NAME_LENGTH)
        raise Rejection("bad-name", message, status=422)
    named = workspace.copies.filter(kind=Kind.NAMED)
    if namesake := named.filter(name=name).first():
        if namesake.blocks_text == blocks.text:
            return
        message = _("You already have a copy with that name. Choose another.")
        raise Rejection("name-taken", message, status=409)
    if named.count() >= MAX_NAMED:
        message = _("You can keep {limit} named copies here. Delete one first.")
        raise Rejection("too-many-copies", message.format(limit=MAX_NAMED), status=409)
    copy = WorkspaceCopy(blocks_text=blocks.text, block_count=blocks.count, saved_at=timezone.now())
    keep_copy(workspace, copy, Kind.NAMED, name)


def find_copy(owner: User, copy_id: int) -> WorkspaceCopy:
    copy = WorkspaceCopy.objects.filter(workspace__owner=owner, id=copy_id).first()
    found = or_not_found(copy, _("That copy is no longer there."))
    require_no_barrier(owner, found.workspace.context)
    return found


def set_aside(workspace: Workspace, revision: int) -> None:
    """Turns blocks that will not open into a copy, unless they have changed since."""
    if workspace.blocks_text and workspace.revision == revision:
        keep_copy(workspace, workspace, Kind.NAMED, _("Blocks that would not open"))
        workspace.blocks_text = workspace.program_text = ""
        workspace.block_count, workspace.writer = 0, None
        store_revision(workspace)
