"""A draft of a challenge that has been published again since the draft began."""

import json
from collections.abc import Collection

from django.db import transaction
from django.utils.translation import gettext as _

from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.models import ChallengeVersion, Draft
from challenges.schemas import NewerVersion
from challenges.studio.differences import difference
from challenges.studio.parts import Part, changed_parts, in_full, with_parts
from common.errors import Rejection
from common.json_text import encode_json


def newer_version(draft: Draft) -> NewerVersion | None:
    """What publishing the draft would undo, if anything."""
    if draft.base is None:
        return None
    current = entries.current_versions().get(challenge=draft.base.challenge_id)
    if not (undone := _undone(draft, current)):
        return None
    document, newer = draft.document, in_full(current)
    own = _parts_changed(draft, draft.base)
    return {
        "version": current.number,
        "baseVersion": draft.base.number,
        "publishedBy": current.published_by.name if current.published_by else "",
        "differences": [difference(part, document, newer) for part in undone],
        "changedInBoth": [part.key for part in undone if part in own],
    }


def require_caught_up(draft: Draft) -> None:
    if newer := newer_version(draft):
        message = _(
            "Version {number} was published after you began this draft, and publishing would "
            "undo it. Choose which of its changes to keep first."
        )
        raise Rejection("newer-version", message.format(number=newer["version"]), status=409)


@transaction.atomic
def catch_up(draft: Draft, number: int, taken: Collection[str]) -> None:
    """Takes the named parts of a newer version. The draft then counts as an edit of that one."""
    draft = Draft.objects.select_for_update().get(pk=draft.pk)
    if not draft.base or number <= draft.base.number:
        return
    version = entries.find_version(draft.base.challenge.slug, number)
    parts = [part for part in _undone(draft, version) if part.key in taken]
    replaced = {part.key for part in parts}
    draft.document_text = encode_json(with_parts(draft.document, in_full(version), parts))
    draft.workspaces_text = encode_json(
        {name: blocks for name, blocks in draft.workspaces.items() if name not in replaced}
    )
    # With no writer, a tab that has not seen this moves to a draft of its own.
    draft.revision, draft.writer, draft.is_changed = draft.revision + 1, None, True
    draft.rebase(version, draft.revision)
    draft.save()


def _undone(draft: Draft, newer: ChallengeVersion) -> list[Part]:
    if draft.base is None or draft.base == newer:
        return []
    changed = _parts_changed(draft, newer)
    return [part for part in changed_parts(in_full(draft.base), in_full(newer)) if part in changed]


def _parts_changed(draft: Draft, version: ChallengeVersion) -> list[Part]:
    # A draft has the version's defaults written out or not, as it began from it or became it.
    document = draft.document
    as_published = changed_parts(json.loads(document_text(version)), document)
    return [part for part in changed_parts(in_full(version), document) if part in as_published]
