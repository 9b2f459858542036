"""Tables, in which every number is a sum that shows its terms."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import fsum
from typing import Literal, NamedTuple

from versus.tournaments.rules.games import verdict_of
from versus.tournaments.rules.record import Player, Record

WIN, DRAW = 2, 1

Measure = Literal[
    "points", "stages-passed", "head-to-head", "opponents", "beaten", "stage-wins", "score"
]


class Term(NamedTuple):
    stage: int
    value: float
    opponent: Player | None = None
    share: float = 1


@dataclass(frozen=True)
class Sum:
    measure: Measure
    terms: Sequence[Term]

    @cached_property
    def total(self) -> float:
        return fsum(term.value * term.share for term in self.terms)


@dataclass(frozen=True)
class Row:
    rank: int
    player: Player
    points: Sum
    # In the order in which they are tried.
    tie_breaks: Sequence[Sum]
    # What puts this row above the next, if the two have the same points.
    decided_by: Measure | Literal["seed"] | None


def league_table(record: Record) -> list[Row]:
    """A stage gives 1 point for sending a program, and 1 for every player beaten."""
    points: dict[Player, list[Term]] = {player: [] for player in record.players}
    wins: dict[Player, list[Term]] = {player: [] for player in record.players}
    for number, stage in enumerate(record.stages, 1):
        showings = {player: stage.showing_of(player) for player in stage.players}
        levels = sorted(showing.level for showing in showings.values() if showing)
        for player, showing in showings.items():
            earned = 1 + len(showings) - bisect_right(levels, showing.level) if showing else 0
            points[player].append(Term(number, earned))
            if showing and showing.level == levels[0]:
                wins[player].append(Term(number, 1))
    scores = total_scores(record)
    sums = {p: [Sum("points", points[p]), Sum("stage-wins", wins[p]), scores[p]] for p in points}
    return ranked(record, sums)


def points_table(record: Record) -> list[Row]:
    """For Swiss and round robin. "opponents" is Buchholz, and "beaten" is Sonneborn-Berger."""
    games = _game_points(record)
    points = {player: Sum("points", terms) for player, terms in games.items()}
    scores = total_scores(record)
    sums = {}
    for player, terms in games.items():
        own = points[player].total
        # A bye counts as an opponent as strong as oneself, so that it costs no tie-break.
        faced = [
            Term(
                term.stage,
                own if term.opponent is None else points[term.opponent].total,
                term.opponent,
            )
            for term in terms
        ]
        both = list(zip(terms, faced, strict=True))
        beaten = [rival._replace(share=game.value / WIN) for game, rival in both if game.value]
        if record.format == "swiss":
            first = Sum("opponents", faced)
        else:
            first = Sum("head-to-head", [game for game, rival in both if rival.value == own])
        sums[player] = [points[player], first, Sum("beaten", beaten), scores[player]]
    return ranked(record, sums)


def total_scores(record: Record) -> dict[Player, Sum]:
    terms: dict[Player, list[Term]] = {player: [] for player in record.players}
    for number, stage in enumerate(record.stages, 1):
        for player in stage.players:
            showing = stage.showing_of(player)
            terms[player].append(Term(number, (showing and showing.score) or 0))
    return {player: Sum("score", own) for player, own in terms.items()}


def ranked(record: Record, sums: Mapping[Player, Sequence[Sum]]) -> list[Row]:
    """Orders by each sum in turn and last by the draw. Those who withdrew go to the foot."""

    def key(player: Player) -> tuple[float, ...]:
        totals = (-each.total for each in sums[player])
        return (player in record.withdrawn, *totals, record.seeds[player])

    def decider(player: Player, below: Player | None) -> Measure | Literal["seed"] | None:
        if below is None or key(player)[:2] != key(below)[:2]:
            return None
        pairs = zip(sums[player], sums[below], strict=True)
        return next((mine.measure for mine, theirs in pairs if mine.total != theirs.total), "seed")

    order = sorted(sums, key=key)
    return [
        Row(rank, player, sums[player][0], sums[player][1:], decider(player, below))
        for rank, (player, below) in enumerate(zip(order, [*order[1:], None], strict=False), 1)
    ]


def _game_points(record: Record) -> dict[Player, list[Term]]:
    """A Swiss bye is a win. In a round robin it is only a rest, since all games get played."""
    terms: dict[Player, list[Term]] = {player: [] for player in record.players}
    for number, stage in enumerate(record.stages, 1):
        for game in stage.games:
            if not game.is_contested and record.format != "swiss":
                continue
            winner, reason = verdict_of(record, stage, game)
            for player, opponent in (game, game[::-1]):
                if player is not None:
                    earned = WIN if player == winner else DRAW if reason == "draw" else 0
                    terms[player].append(Term(number, earned, opponent))
    if record.format == "round-robin" and record.awards_walkovers:
        # Or whoever had met a leaver would have had one more chance of points than the others.
        for player, leaver in product(record.active, sorted(record.withdrawn)):
            if leaver not in record.met[player]:
                terms[player].append(Term(len(record.stages), WIN, leaver))
    return terms
