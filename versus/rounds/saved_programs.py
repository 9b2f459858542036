"""Entering what a player saved, so that their result does not depend on their browser."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from challenges.attempts.checking import is_slow_to_check, problems_in
from challenges.contexts import ChallengeInContext
from challenges.models import Attempt, Workspace
from challenges.tasks import score_attempt
from common import queues
from versus.models import Player, Round, SavedProgram
from versus.models.round import CONTEXT_KIND
from versus.rounds.context import RoundContext
from versus.rounds.rows import changing
from versus.rounds.standings import attempts_in


def keep_if_in_time(workspace: Workspace, arrived_at: datetime) -> None:
    """Kept apart from the workspace, which a late or an invalid save still overwrites."""
    kind, _colon, code = workspace.context.partition(":")
    if kind != CONTEXT_KIND or not (program := workspace.program):
        return
    places = Player.objects.select_related("round__version").defer("round__version__document_text")
    player = places.filter(round__code=code, user=workspace.owner_id, is_removed=False).first()
    deadline = player.round.deadline_with(player.extra_s) if player else None
    if player is None or deadline is None or arrived_at > deadline:
        return
    place = ChallengeInContext(workspace.owner, player.round.version, RoundContext(player.round))

    def keep_if_valid() -> None:
        if not problems_in(place, program):
            SavedProgram(player=player, program_text=workspace.program_text).save()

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
    with changing(round_):
        for saved in waiting.select_related("player").select_for_update(of=["self"]):
            if not (round_.is_cancelled or saved.player.is_removed):
                _enter(round_, saved.player, saved.program_text)
            saved.delete()


def _enter(round_: Round, player: Player, program_text: str) -> None:
    deadline = round_.deadline_with(player.extra_s)
    sent = attempts_in(round_).filter(owner=player.user_id, program_text=program_text)
    if player.user_id is None or deadline is None or sent.exists():
        return
    attempt = Attempt.objects.create(
        owner_id=player.user_id,
        version_id=round_.version_id,
        context=round_.context_key,
        program_text=program_text,
        submitted_at=deadline,
        queue=queues.ROUNDS,
        queued_at=timezone.now(),
    )
    queues.send_after_commit(score_attempt, str(attempt.id), queue=attempt.queue)
