"""Standings, worked out afresh from the stored results."""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.db.models import QuerySet

from challenges.models import Attempt
from simulator.protocol import Result
from versus.models import Player, Ranking, Round
from versus.rounds.ranking import Entry, RankKey, rank_key

PODIUM = 3
# A crowd's standings are kept by revision, and only briefly, since a restore winds that back.
CROWD, KEPT_FOR_S = 100, 10


@dataclass(frozen=True)
class Standing:
    # Players who tie share one.
    rank: int
    player: Player
    key: RankKey
    best: Entry | None

    @property
    def is_on_podium(self) -> bool:
        return self.rank <= PODIUM and self.key.counts


def is_shared(round_: Round, row: Standing) -> bool:
    """Whether the other players may study its program."""
    return round_.may_study and row.rank <= PODIUM


def key_in(round_: Round, entry: Entry | None) -> RankKey:
    """The round's one order: of a player's own programs, of the standings and of the podium."""
    return rank_key(entry, completion_first=round_.ranking == Ranking.COMPLETION)


def attempts_in(round_: Round) -> QuerySet[Attempt]:
    return Attempt.objects.filter(context=round_.context_key)


_kept: dict[tuple[str, int], tuple[float, dict[int, Standing]]] = {}


def final_standings(round_: Round) -> dict[int, Standing]:
    """By player, best first. A crowd's are worked out once for all of them who ask together."""
    global _kept
    key, now = (round_.code, round_.revision), time.monotonic()
    _kept = {other: kept for other, kept in _kept.items() if kept[0] > now}
    if kept := _kept.get(key):
        return kept[1]
    rows = {row.player.id: row for row in standings_of(round_)}
    if len(rows) >= CROWD:
        _kept = _kept | {key: (now + KEPT_FOR_S, rows)}
    return rows


def standings_of(round_: Round, instead: Mapping[UUID, Result] | None = None) -> list[Standing]:
    """Best first. Show them to nobody until the phase is `results`.

    `instead` holds results to take in place of those attempts' own, to preview a rejudge.
    """
    entries: dict[UUID | None, list[Entry]] = defaultdict(list)
    judged = attempts_in(round_).exclude(status=Attempt.Status.QUEUED)
    for owner_id, arrival, result, id_ in judged.values_list(
        "owner", "submitted_at", "result", "id"
    ):
        entries[owner_id].append(
            Entry(arrival, instead.get(id_, result) if instead else result, id_)
        )
    key_of = partial(key_in, round_)

    def best_of(player: Player) -> Entry | None:
        if player.kept_arrival:
            return Entry(player.kept_arrival, player.kept_result)
        return min(entries[player.user_id], key=key_of, default=None)

    players = round_.players.filter(is_removed=False).order_by("id")
    rows = sorted(((player, best_of(player)) for player in players), key=lambda r: key_of(r[1]))
    keys = [key_of(best) for _player, best in rows]
    return [
        Standing(bisect_left(keys, key) + 1, player, key, best)
        for key, (player, best) in zip(keys, rows, strict=True)
    ]
