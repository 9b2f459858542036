"""Entering what a player saved, so that their result does not depend on their browser."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from challenges.attempts.checking import is_slow_to_check, problems_in
from challenges.contexts import ChallengeInContext
from challenges.models import Attempt, Workspace
from challenges.tasks import score_attempt
from common import queues
from common.prepared import prepared
from versus.models import Round, SavedProgram
from versus.models.round import CONTEXT_KIND
from versus.rounds.context import RoundContext, place_to_submit
from versus.rounds.rows import changing
from versus.rounds.standings import attempts_in


@prepared
def _saved_by(player_id: int) -> QuerySet[SavedProgram]:
    return SavedProgram.objects.filter(player=player_id)


def keep_if_in_time(workspace: Workspace, arrived_at: datetime) -> None:
    """Kept apart from the workspace, which a late or an invalid save still overwrites."""
    kind, _colon, code = workspace.context.partition(":")
    if kind != CONTEXT_KIND or not (program := workspace.program):
        return
    player = place_to_submit.first(code, workspace.owner_id)
    deadline = player.round.deadline_with(player.extra_s) if player else None
    if player is None or deadline is None or arrived_at > deadline:
        return
    place = ChallengeInContext(workspace.owner, player.round.version, RoundContext(player.round))

    def keep_if_valid() -> None:
        text = {"program_text": workspace.program_text}
        if not problems_in(place, program) and not _saved_by.update(text, player.id):
            SavedProgram(player=player, **text).save(force_insert=True)

    if is_slow_to_check(program):
        # The round cannot close before this request is answered, and nobody waits for its lock.
        transaction.on_commit(keep_if_valid, robust=True)
    else:
        keep_if_valid()


def enter_saved_programs(round_: Round) -> None:
    """Each counts as sent at its player's deadline, so that a tie goes to whoever submitted."""
    waiting = SavedProgram.objects.filter(player__round=round_)
    if not waiting.exists():
        return
    same = attempts_in(round_).filter(
        owner=OuterRef("player__user"), program_text=OuterRef("program_text")
    )
    with changing(round_):
        locked = waiting.select_for_update(of=["self"]).annotate(was_sent=Exists(same))
        rows = locked.values_list(
            "player",
            "player__user",
            "player__extra_s",
            "player__is_removed",
            "was_sent",
            "program_text",
        )
        entered = [
            _as_attempt(round_, user_id, deadline, text)
            for _player, user_id, extra_s, is_removed, was_sent, text in rows
            if (deadline := round_.deadline_with(extra_s))
            and user_id
            and not (round_.is_cancelled or is_removed or was_sent)
        ]
        SavedProgram.objects.filter(player__in=[row[0] for row in rows]).delete()
        for attempt in Attempt.objects.bulk_create(entered):
            queues.send_in_batches(score_attempt, str(attempt.id), queue=attempt.queue)


def _as_attempt(round_: Round, user_id: UUID, deadline: datetime, program_text: str) -> Attempt:
    return Attempt(
        owner_id=user_id,
        version_id=round_.version_id,
        context=round_.context_key,
        program_text=program_text,
        submitted_at=deadline,
        queue=queues.ROUNDS,
        queued_at=timezone.now(),
    )
