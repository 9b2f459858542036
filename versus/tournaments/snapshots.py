"""What a watcher is shown. Scores come only from played stages, so none can show early."""

from dataclasses import replace
from functools import lru_cache

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import Forbidden
from versus.models import Entrant, Stage, Tournament
from versus.tournaments import rules, schemas
from versus.tournaments.entrants import note_arrival
from versus.tournaments.rows import as_rules, entrant_of, find_tournament, record_of


def require_watcher(tournament: Tournament, user: User) -> Entrant | None:
    """The person's entry, which a host need not have."""
    entrant = entrant_of(tournament, user)
    if entrant is None and user.id != tournament.host_id:
        raise watchers_only()
    return entrant


def watchers_only() -> Forbidden:
    return Forbidden(_("Only its players and its host can see this tournament."))


def watch(user: User, code: str, known: int | None = None) -> schemas.TournamentSnapshot:
    """The snapshot for someone's open page, who counts as here from then on."""
    note_arrival(find_tournament(code), user)
    return snapshot_for(user, code, known)


def snapshot_for(user: User, code: str, known: int | None = None) -> schemas.TournamentSnapshot:
    tournament = find_tournament(code)
    entrant = require_watcher(tournament, user)
    stage = tournament.stages.select_related("round").only("tournament", "round")
    round_ = next((each.round for each in stage.filter(is_played=False)), None)
    is_known = known == tournament.revision
    return {
        "code": tournament.code,
        "revision": tournament.revision,
        "serverTime": timezone.now().isoformat(),
        "isHost": user.id == tournament.host_id,
        "you": entrant.id if entrant else None,
        "returnCode": entrant.return_code if entrant and not tournament.ended_at else "",
        "round": {
            "code": round_.code,
            "url": round_.get_absolute_url(),
            "phase": round_.phase.value,
            "closesAt": round_.closes_at.isoformat() if round_.closes_at else None,
        }
        if round_
        else None,
        "board": None if is_known else _kept_board(code, tournament.edition) or _board(code),
    }


@lru_cache(maxsize=16)
def _kept_board(code: str, edition: str) -> schemas.TournamentBoard | None:
    """Worked out once for all its watchers. None if the tournament changed meanwhile.

    A restore can bring this edition back, so a later one's board must not be kept under it.
    """
    board = _board(code)
    return board if find_tournament(code).edition == edition else None


def _board(code: str) -> schemas.TournamentBoard:
    tournament = find_tournament(code)
    record = record_of(tournament)
    stages = list(tournament.stages.select_related("round").order_by("number"))
    shown = {*record.players, *(p for stage in stages for game in stage.games for p in game)}
    is_over = tournament.ended_at is not None
    return {
        "title": tournament.title,
        "format": record.format,
        "ranking": tournament.ranking,
        "durationS": tournament.duration_s,
        "stagesAsked": tournament.stages_asked,
        "stagesPlanned": _planned(record, stages),
        "isLocked": tournament.is_locked,
        "isOver": is_over,
        "setback": "" if is_over else tournament.setback,
        "entrants": [
            {
                "id": each.id,
                "nickname": each.nickname,
                "hasLeft": each.status != Entrant.Status.IN,
                "isHere": each.has_come,
            }
            for each in tournament.entrants.order_by("id")
            if each.id in shown
        ],
        "stages": [_stage(record, stage, len(record.stages)) for stage in stages],
        "table": [_row(row) for row in rules.table(record)] if record.stages else [],
        "champion": rules.champion(record) if is_over else None,
    }


def _planned(record: rules.Record, stages: list[Stage]) -> int:
    if record.format == "knockout" and stages:
        # The bracket is fixed from its first stage on, whoever enters while that is played.
        return len(stages[0].games).bit_length()
    if stages and not record.stages:
        # The record forgets someone who left during the first stage, until that has been played.
        drawn = {*record.players, *as_rules(stages[0]).players}
        record = replace(record, players=tuple(drawn))
    return max(len(stages), rules.planned_stages(record))


def _stage(record: rules.Record, stage: Stage, played_count: int) -> schemas.StageView:
    # By the record, in case the stage closed between the two reads.
    is_played = stage.number <= played_count
    played = as_rules(stage)

    def side(player: int | None) -> schemas.SideView | None:
        if player is None:
            return None
        showing = played.showing_of(player) if is_played else None
        score = showing.score if showing else None
        return {"player": player, "hasSent": showing is not None, "score": score}

    def view(game: rules.Game) -> schemas.GameView:
        winner, reason = rules.verdict_of(record, played, game) if is_played else (None, None)
        return {"sides": [side(player) for player in game], "winner": winner, "reason": reason}

    return {
        "number": stage.number,
        "isPlayed": is_played,
        "roundUrl": stage.round.get_absolute_url() if stage.round else None,
        "games": [view(game) for game in played.games],
    }


def _row(row: rules.Row) -> schemas.RowView:
    sums = [_sum(each) for each in (row.points, *row.tie_breaks)]
    return {"rank": row.rank, "player": row.player, "sums": sums, "decidedBy": row.decided_by}


def _sum(whole: rules.Sum) -> schemas.SumView:
    terms: list[schemas.TermView] = [
        {"stage": stage, "value": value, "opponent": opponent, "share": share}
        for stage, value, opponent, share in whole.terms
    ]
    return {"measure": whole.measure, "total": whole.total, "terms": terms}
