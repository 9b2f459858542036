"""Reading one game's result from the shared round."""

from typing import Literal, NamedTuple

from versus.tournaments.rules.record import Game, Player, Record, Stage

Reason = Literal["better", "draw", "earlier", "seed", "no-show", "both-absent", "withdrew", "bye"]


class Verdict(NamedTuple):
    winner: Player | None
    reason: Reason


def verdict_of(record: Record, stage: Stage, game: Game) -> Verdict:
    """A knockout has no draws: the earlier program goes through, or else the better seed."""
    if not game.is_contested:
        return Verdict(next(iter(game.players), None), "bye")
    staying = [player for player in game.players if player not in stage.gone]
    if len(staying) < 2:
        return Verdict(next(iter(staying), None), "withdrew")
    one, other = sorted(staying, key=record.seeds.__getitem__)
    mine, theirs = stage.showing_of(one), stage.showing_of(other)
    needs_winner = record.format == "knockout"
    if mine is None and theirs is None:
        return Verdict(one if needs_winner else None, "both-absent")
    if mine is None or theirs is None:
        return Verdict(one if mine else other, "no-show")
    if mine.level != theirs.level:
        return Verdict(one if mine.level < theirs.level else other, "better")
    if not needs_winner:
        return Verdict(None, "draw")
    if mine.place != theirs.place:
        return Verdict(one if mine.place < theirs.place else other, "earlier")
    return Verdict(one, "seed")


def counts(record: Record, stage: Stage) -> bool:
    """Not if there was a game to play and none of its players sent anything: a power cut, say."""
    games = [g.players for g in stage.games if g.is_contested or record.format == "league"]
    was_tried = any(player in stage.showings for players in games for player in players)
    return was_tried or not any(stage.gone.isdisjoint(players) for players in games)
