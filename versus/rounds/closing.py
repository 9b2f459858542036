"""From `grading` to `results`."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from challenges.models import Attempt
from common.prepared import prepared
from versus.models import Phase, Round, SavedProgram
from versus.rounds.hosting import cancel_round
from versus.rounds.rows import changing
from versus.rounds.saved_programs import enter_saved_programs
from versus.rounds.signals import round_ended
from versus.rounds.standings import attempts_in
from versus.rounds.watermark import answered_everywhere_until

LOBBY_LIFE = timedelta(hours=24)

logger = logging.getLogger(__name__)


@prepared
def _due(now: datetime) -> QuerySet[Round]:
    return Round.objects.filter(ended_at=None, closes_at__lt=now)


@prepared
def _left_over() -> QuerySet[Round]:
    """Cancelled, or closed before a stalled process had stored a save that arrived in time."""
    saved = SavedProgram.objects.exclude(player__round__ended_at=None)
    return Round.objects.filter(id__in=saved.values("player__round"))


def close_due_rounds() -> None:
    for round_ in [*_due.all(timezone.now()), *_left_over.all()]:
        try:
            close_if_graded(round_)
        except Exception:
            logger.exception("%s could not be closed, and will be tried again", round_)


def close_if_graded(round_: Round) -> None:
    """Safe from several processes at once: one of them closes it."""
    if round_.ended_at or _has_heard_everyone(round_):
        enter_saved_programs(round_)
    if not _is_graded(round_):
        return
    with transaction.atomic():
        with changing(round_):
            if not _is_graded(round_):
                return
            round_.ended_at = timezone.now()
        round_ended.send(Round, round=round_)


def _has_heard_everyone(round_: Round) -> bool:
    deadline = round_.last_deadline
    is_up = round_.phase == Phase.GRADING
    return is_up and deadline is not None and deadline < answered_everywhere_until()


def _is_graded(round_: Round) -> bool:
    # In this order: a request counts as unanswered until after what it brought is stored.
    return (
        _has_heard_everyone(round_)
        and not SavedProgram.objects.filter(player__round=round_).exists()
        and not attempts_in(round_).filter(status=Attempt.Status.QUEUED).exists()
    )


def cancel_forgotten_lobbies() -> None:
    """A tournament's next stage may wait for next week's lesson, so it is left alone."""
    lobbies = Round.objects.filter(ended_at=None, starts_at=None, series_url="")
    for round_ in lobbies.filter(created_at__lt=timezone.now() - LOBBY_LIFE):
        cancel_round(round_)
