"""Giving partners what is made at the host's computer: each gets rows of their own."""

from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from challenges.attempts.storing import store_copy
from challenges.contexts import Context
from challenges.models import Attempt, Workspace, WorkspaceCopy
from challenges.workspaces.history import Kind, is_worth_keeping, keep_copy
from challenges.workspaces.saving import store_revision, writing
from classrooms.models import Enrolment, PairMember, SharedAttempt
from classrooms.models.assignment import CONTEXT_KIND
from classrooms.pairs.reading import members_at, why_alone
from common.prepared import prepared

# When Submit was pressed is the browser's word, and is believed until next week's lesson.
LONGEST_WAIT = timedelta(days=8)


def share_attempt(context: Context, attempt: Attempt, pressed_at: datetime) -> None:
    """With those who were paired when Submit was pressed. Call it in the storing transaction."""
    if attempt.submitted_at - pressed_at > LONGEST_WAIT:
        return
    partners = _partners(attempt.owner_id, attempt.context, pressed_at)
    if not partners:
        return
    copies = [store_copy(attempt, each.enrolment.student, context) for each in partners]
    SharedAttempt.objects.bulk_create(
        SharedAttempt(attempt=each, submission=attempt.id) for each in (attempt, *copies)
    )
    # Blocks from before the pair began may be handed in with no edit.
    saved = attempt.owner.workspaces.filter(
        context=attempt.context, challenge=attempt.version.challenge_id, edited_at__lte=pressed_at
    )
    if workspace := saved.first():
        for partner in partners:
            transaction.on_commit(partial(_give, workspace, partner, pressed_at), robust=True)


def share_blocks(workspace: Workspace) -> None:
    """On every save, so that nothing is left to do when a lid is shut."""
    if workspace.edited_at and workspace.context.startswith(f"{CONTEXT_KIND}:"):
        for partner in _partners(workspace.owner_id, workspace.context, workspace.edited_at):
            _give(workspace, partner, workspace.edited_at)


def keep_earlier_work(workspace: Workspace) -> None:
    """As a named copy, since the history is thinned."""
    kept = workspace.copies.filter(kind=Kind.NAMED, blocks_text=workspace.blocks_text)
    if workspace.blocks_text and not kept.exists():
        earlier = WorkspaceCopy(
            blocks_text=workspace.blocks_text,
            block_count=workspace.block_count,
            saved_at=workspace.saved_at,
        )
        keep_copy(workspace, earlier, Kind.NAMED, _("Before working together"))


def partners_now(host_id: UUID, context_key: str) -> list[Enrolment]:
    return [each.enrolment for each in _partners(host_id, context_key, timezone.now())]


def _partners(host_id: UUID, context_key: str, moment: datetime) -> list[PairMember]:
    partners = _beside.all(host_id, int(context_key.partition(":")[2]), moment)
    return [] if partners and why_alone(partners[0].pair.assignment) else partners


@prepared
def _beside(host_id: UUID, assignment_id: int, moment: datetime) -> QuerySet[PairMember]:
    hosting = members_at(moment).filter(
        enrolment__student=host_id, is_host=True, pair__assignment=assignment_id
    )
    others = members_at(moment).filter(pair__in=hosting.values("pair"), is_host=False)
    return others.select_related("enrolment__student", "pair__assignment")


def _give(source: Workspace, partner: PairMember, made_at: datetime) -> None:
    """The pair is the writer, and the host's revision its count of edits."""
    if not source.blocks_text:
        return
    pair_id = partner.pair_id
    with writing(partner.enrolment.student, source.challenge_id, source.context) as own:
        is_the_pairs = own.writer == pair_id
        if own.blocks_text == source.blocks_text or (
            is_the_pairs and own.sequence >= source.revision
        ):
            return
        if not is_the_pairs and own.edited_at and own.edited_at > partner.joined_at:
            _keep_beside(own, source, pair_id)
            return
        if not is_the_pairs:
            keep_earlier_work(own)
        elif own.blocks_text and is_worth_keeping(own, source.block_count, timezone.now()):
            keep_copy(own, own, Kind.HISTORY)
        own.blocks_text, own.block_count = source.blocks_text, source.block_count
        own.program_text = source.program_text
        own.writer, own.sequence = pair_id, source.revision
        store_revision(own, made_at)


def _keep_beside(own: Workspace, source: Workspace, pair_id: UUID) -> None:
    """What the partner has since done at another computer stays in front."""
    own.copies.update_or_create(
        kind=Kind.NAMED,
        writer=pair_id,
        defaults={
            "name": _("Made together"),
            "blocks_text": source.blocks_text,
            "block_count": source.block_count,
            "saved_at": source.saved_at,
        },
    )
