"""From one stage to the next: the draw, its shared round, and reading the results."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Role, User
from challenges.models import ChallengeVersion
from common.errors import Rejection
from versus.models import Entrant, Phase, Player, Round, Stage, Tournament, TournamentFormat
from versus.rounds.choosing import USUAL_SURPRISE, Surprise, version_to_play
from versus.rounds.hosting import cancel_round, host_round, start_round
from versus.rounds.players import add_players, carry_over
from versus.rounds.ranking import Group
from versus.rounds.standings import standings_of
from versus.tournaments import rules
from versus.tournaments.rows import (
    as_rules,
    changing,
    open_stage,
    record_of,
    require_not_over,
    tell_absent_entrants,
)


def draw_stage(
    tournament: Tournament, challenge: ChallengeVersion | Surprise = USUAL_SURPRISE
) -> None:
    """Pairs the field and seats it in a lobby. Asking again before it is played changes nothing."""
    require_not_over(tournament)
    if open_stage(tournament):
        return
    _require_field(tournament)
    # Making a surprise takes a moment, so it comes before the lock.
    chosen = version_to_play(challenge)
    with changing(tournament):
        require_not_over(tournament)
        if open_stage(tournament):
            return
        _require_field(tournament)
        assert tournament.host is not None
        record = record_of(tournament)
        round_ = host_round(
            tournament.host,
            chosen,
            tournament.duration_s,
            ranking=tournament.ranking,
            has_aids=tournament.has_aids,
            has_hints=tournament.has_hints,
            classroom=tournament.classroom,
            series_title=tournament.title,
            series_url=tournament.get_absolute_url(),
        )
        Round.objects.filter(id=round_.id).update(is_surprise=isinstance(challenge, Surprise))
        seat_field(tournament, round_)
        games = rules.next_games(record)
        tournament.stages.create(number=len(record.stages) + 1, round=round_, games=games)
        tournament.setback = ""


def seat_field(tournament: Tournament, round_: Round) -> None:
    """Seats whoever has no place yet. Someone with a bye, or out of the bracket, plays along."""
    field = tournament.entrants.filter(status=Entrant.Status.IN)
    newcomers = list(field.exclude(user__round_places__round=round_))
    add_players(round_, people_of(newcomers))
    codes: dict[object, str] = {entrant.user_id: entrant.return_code for entrant in newcomers}
    seats = round_.players.filter(user__in=list(codes))
    carry_over(round_, seats.all(), seats_in(tournament).exclude(round=round_))
    for guest in (guests := list(seats.filter(user__role=Role.GUEST))):
        guest.return_code = codes[guest.user_id]
    Player.objects.bulk_update(guests, ["return_code"])


def seats_in(tournament: Tournament) -> QuerySet[Player]:
    """In all its rounds, those that did not count included."""
    return Player.objects.filter(round__series_url=tournament.get_absolute_url())


def people_of(entrants: Iterable[Entrant]) -> list[tuple[User, str]]:
    nicknames = {entrant.user_id: entrant.nickname for entrant in entrants if entrant.user_id}
    users = User.objects.in_bulk(list(nicknames))
    return [(users[user_id], nickname) for user_id, nickname in nicknames.items()]


def _require_field(tournament: Tournament) -> None:
    if tournament.entrants.filter(status=Entrant.Status.IN).count() < 2:
        raise Rejection("too-few", _("A tournament needs at least two players."), status=409)


def start_stage(tournament: Tournament) -> None:
    stage = open_stage(tournament)
    if stage is None or stage.round is None:
        require_not_over(tournament)
        raise Rejection("not-drawn", _("Draw the next stage first."), status=409)
    start_round(stage.round)


def end_tournament(tournament: Tournament) -> None:
    """The stages that were played stand, and one under way is dropped."""
    with changing(tournament):
        if stage := open_stage(tournament):
            _drop(stage)
        tournament.ended_at = tournament.ended_at or timezone.now()
        tell_absent_entrants(tournament)


def follow_field(tournament: Tournament) -> None:
    """After an entry or a withdrawal, under the lock. A stage that has begun keeps its games."""
    stage = open_stage(tournament)
    if stage and stage.round and stage.round.phase != Phase.LOBBY:
        return
    if stage:
        games = rules.next_games(record_of(tournament))
        if _needs_round(tournament, games):
            stage.games = games
            stage.save()
            return
        _drop(stage)
    _move_on(tournament)


def close_stage(round_: Round) -> None:
    """A round that was cancelled, or in which no game was played, leaves its stage to replay."""
    tournament = Tournament.objects.filter(stages__round=round_).first()
    if tournament is None:
        return
    with changing(tournament):
        stage = open_stage(tournament)
        if stage is None or stage.round_id != round_.id:
            return
        _read_round(stage, round_)
        if not round_.is_cancelled and rules.counts(record_of(tournament), as_rules(stage)):
            stage.is_played = True
            stage.save()
        else:
            stage.delete()
            setbacks = Tournament.Setback
            tournament.setback = (
                setbacks.CANCELLED if round_.is_cancelled else setbacks.NOBODY_PLAYED
            )
        _move_on(tournament)


def correct_league(round_: Round) -> None:
    """A league has no pairings to keep, so its table follows a score that is put right."""
    stages = Stage.objects.filter(round=round_, is_played=True)
    if stage := stages.filter(tournament__format=TournamentFormat.LEAGUE).first():
        with changing(stage.tournament):
            stages.update(showings=_showings(round_, stage.seats))


def _read_round(stage: Stage, round_: Round) -> None:
    entrants = stage.tournament.entrants
    seats = dict(round_.players.exclude(user=None).values_list("user_id", "id"))
    people = entrants.filter(user__in=list(seats)).values_list("id", "user_id")
    stage.seats = [[entrant, seats[user]] for entrant, user in people]
    stage.gone = list(entrants.exclude(status=Entrant.Status.IN).values_list("id", flat=True))
    stage.showings = [] if round_.is_cancelled else _showings(round_, stage.seats)


def _showings(round_: Round, seats: list[list[int]]) -> list[list[Any]]:
    entrants = {seat: entrant for entrant, seat in seats}
    levels: dict[object, int] = {}
    showings = []
    for row in standings_of(round_):
        if row.best and row.player.id in entrants:
            level = levels.setdefault(row.key._replace(arrival=0), len(levels) + 1)
            score = row.best.result and row.best.result["score"]
            final = score["final"] if score and row.key.group == Group.FINISHED else None
            showings.append([entrants[row.player.id], level, row.rank, final])
    return showings


def _move_on(tournament: Tournament) -> None:
    """Passes stages that hold only walkovers, and ends the tournament when nothing is left."""
    while (record := record_of(tournament)).stages:
        games = rules.next_games(record)
        if not games:
            tournament.ended_at = timezone.now()
        if not games or _needs_round(tournament, games):
            return
        tournament.stages.create(number=len(record.stages) + 1, games=games, is_played=True)


def _needs_round(tournament: Tournament, games: list[rules.Game]) -> bool:
    if tournament.format == TournamentFormat.LEAGUE:
        return bool(games)
    return any(game.is_contested for game in games)


def _drop(stage: Stage) -> None:
    # The stage goes first, so that the round's end finds nothing to close.
    stage.delete()
    if stage.round:
        cancel_round(stage.round)
