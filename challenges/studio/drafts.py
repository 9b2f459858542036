"""Starting, saving and publishing drafts."""

import json
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

import simulator
from accounts.models import User
from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.models import Challenge, ChallengeVersion, Draft
from challenges.studio.catching_up import require_caught_up
from challenges.studio.engine import ask_engine
from challenges.studio.files import MAX_FILE_BYTES, too_large
from common.errors import Forbidden, NotFound, Rejection
from common.json_text import encode_json
from simulator.authoring.making import with_defaults
from simulator.wording import excerpt

MAX_DRAFTS = 200
MAX_TITLE_LENGTH = 200

Json = dict[str, Any]


def find_draft(owner: User, draft_id: int) -> Draft:
    draft = owner.drafts.filter(pk=draft_id).first()
    if draft is None:
        raise _no_draft()
    return draft


def start_draft(
    owner: User, text: str, base: ChallengeVersion | None = None, **words: str
) -> Draft:
    """From the text of a document that loads, with `words` in place of its own."""
    _require_room(owner)
    document = ask_engine(owner, with_defaults, text) | words
    draft = Draft(owner=owner, rig=document["rig"], base=base, is_changed=base is None)
    _write(draft, document, {})
    return draft


def start_blank(owner: User, rig: str) -> Draft:
    if rig not in simulator.rig_names():
        raise NotFound(_("There is no such machine."))
    return start_draft(owner, encode_json(simulator.blank_document(rig)), title=_("New challenge"))


def start_copy(owner: User, version: ChallengeVersion) -> Draft:
    title = _("{title} (copy)").format(title=version.title)
    return start_draft(owner, document_text(version), title=title[:MAX_TITLE_LENGTH])


def start_editing(editor: User, version: ChallengeVersion) -> Draft:
    """Carries on with the editor's draft of this challenge, if there is one worth keeping."""
    require_editor(editor, version.challenge)
    drafts = editor.drafts.filter(base__challenge=version.challenge).order_by("-saved_at")
    draft = drafts.filter(is_changed=True).first() or drafts.filter(base=version).first()
    return draft or start_draft(editor, document_text(version), base=version)


@transaction.atomic
def save_draft(
    draft: Draft, document: Json, workspaces: Json, revision: int, writer: UUID, sequence: int
) -> Draft:
    """Where the work went: into a second draft, if another tab has saved since `revision`."""
    drafts = Draft.objects.select_for_update().filter(owner=draft.owner)
    latest = drafts.filter(pk=draft.pk).first()
    if latest is None:
        raise _no_draft()
    draft = latest
    if revision != draft.revision and writer != draft.writer:
        beside = Draft(owner=draft.owner, rig=draft.rig, base=draft.base_at(revision))
        # The answer that named the second draft may have been lost on its way.
        draft = drafts.filter(writer=writer).first() or beside
    if writer == draft.writer and sequence <= draft.sequence:
        return draft
    draft.writer, draft.sequence, draft.is_changed = writer, sequence, True
    draft.revision += 1
    _write(draft, document | {"rig": draft.rig}, workspaces)
    return draft


@transaction.atomic
def rescue_draft(
    owner: User, document: Json, workspaces: Json, writer: UUID, sequence: int, base_id: int | None
) -> Draft:
    """A new draft, for a tab whose own has been deleted. A repeat goes into the same one."""
    User.objects.select_for_update().get(pk=owner.pk)
    draft = owner.drafts.filter(writer=writer).first()
    if draft is None:
        _require_room(owner)
        if document.get("rig") not in simulator.rig_names():
            raise Rejection("unknown-rig", _("There is no such machine."), status=422)
        base = entries.versions().filter(pk=base_id or 0).first()
        may_edit = base and entries.may_edit(owner, base.challenge)
        draft = owner.drafts.create(rig=document["rig"], base=base if may_edit else None)
    return save_draft(draft, document, workspaces, draft.revision, writer, sequence)


def publish_draft(draft: Draft) -> ChallengeVersion:
    if failures := ask_engine(draft.owner, simulator.check_challenge, draft.document_text):
        raise Rejection.of(simulator.translate(failures, _), status=422)
    with transaction.atomic():
        # Read again under a lock, so that a double click makes one challenge.
        latest = Draft.objects.select_for_update().get(pk=draft.pk)
        if latest.base and not latest.is_changed:
            return latest.base
        if latest.base:
            challenge = Challenge.objects.select_for_update().get(pk=latest.base.challenge_id)
            require_editor(draft.owner, challenge)
            # The text that passed the checks is the one published, whatever was saved meanwhile.
            draft.base = latest.base_at(draft.revision)
            require_caught_up(draft)
            document = draft.document | {"slug": challenge.slug}
            version = entries.publish(challenge, document, by=draft.owner)
        else:
            version = entries.publish_new(draft.document, draft.owner)
        latest.rebase(version, draft.revision)
        latest.is_changed = latest.revision != draft.revision
        latest.save(update_fields=["base", "earlier_bases", "is_changed"])
    return version


def publish_variant(owner: User, version: ChallengeVersion, seed: int) -> ChallengeVersion:
    variant = ask_engine(owner, simulator.make_variant, document_text(version), seed)
    title = _("{title} (variant {number})")
    stem = version.title[: MAX_TITLE_LENGTH - 30]
    taken = set(entries.own_versions(owner).values_list("title", flat=True))
    titles = (title.format(title=stem, number=number) for number in range(1, len(taken) + 2))
    variant["title"] = next(free for free in titles if free not in taken)
    return entries.publish_new(variant, owner)


@transaction.atomic
def delete_draft(draft: Draft) -> None:
    Challenge.objects.filter(pk=draft.rehearsal_id or 0).delete()
    draft.delete()


def require_editor(user: User, challenge: Challenge) -> None:
    if not entries.may_edit(user, challenge):
        raise Forbidden(_("You cannot change this challenge. Make a copy of it instead."))


def _no_draft() -> NotFound:
    return NotFound(_("You have no such draft."))


def _require_room(owner: User) -> None:
    if owner.drafts.filter(is_changed=True).count() >= MAX_DRAFTS:
        message = _("You have {limit} drafts, which is the most. Delete one first.")
        raise Rejection("too-many-drafts", message.format(limit=MAX_DRAFTS), status=409)


def _write(draft: Draft, document: Json, workspaces: Json) -> None:
    try:
        draft.document_text, draft.workspaces_text = (
            json.dumps(part, separators=(",", ":"), allow_nan=False)
            for part in (document, workspaces)
        )
    except (ValueError, RecursionError):
        raise Rejection("not-json", _("This draft holds a value that cannot be stored.")) from None
    if len(draft.document_text) > MAX_FILE_BYTES:
        raise too_large()
    draft.title = excerpt(document.get("title"), MAX_TITLE_LENGTH)
    draft.save()
