"""Keeping a round's time left as it was, when a laptop has slept or its clock was set."""

from datetime import timedelta

from django.db.models import F

from versus.models import Round
from versus.rounds.rows import changing
from versus.rounds.standings import attempts_in


def move_open_rounds(by: timedelta) -> None:
    for round_ in Round.objects.filter(ended_at=None, closes_at__isnull=False):
        with changing(round_):
            assert round_.starts_at is not None
            assert round_.closes_at is not None
            round_.starts_at += by
            round_.closes_at += by
            # Ties go to the earlier submission.
            attempts_in(round_).update(submitted_at=F("submitted_at") + by)
            round_.players.update(kept_arrival=F("kept_arrival") + by)
