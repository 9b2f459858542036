"""Who is in a tournament."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.schools import of_another_school
from classrooms.wall.events import tell_desk
from common.errors import Rejection, or_not_found
from versus.models import Entrant, Phase, Round, Tournament
from versus.rounds import players
from versus.rounds import rows as round_rows
from versus.tournaments.rows import (
    changing,
    entrant_of,
    open_stage,
    require_not_over,
    tell_absent_entrants,
)
from versus.tournaments.stages import follow_field, seat_field, seats_in

MAX_ENTRANTS = 200


def enter(tournament: Tournament, user: User) -> None:
    """Entering again is harmless, and brings back someone who withdrew."""
    entrant = entrant_of(tournament, user)
    if entrant and entrant.status == Entrant.Status.IN:
        return
    with changing(tournament):
        require_not_over(tournament)
        _check_admission(tournament, user)
        tournament.entrants.filter(user=user).update(status=Entrant.Status.IN)
        _admit(tournament, [(user, players.nickname_of(user))], has_come=True)


def _check_admission(tournament: Tournament, user: User) -> None:
    if user.id == tournament.host_id:
        return
    if tournament.entrants.filter(user=user, status=Entrant.Status.REMOVED).exists():
        raise Rejection("removed", _("The host removed you from this tournament."), status=403)
    if of_another_school(user.id, tournament.host_id).exists():
        raise players.other_school()
    if tournament.is_locked:
        raise Rejection("locked", _("The host has locked this tournament."), status=403)
    in_class = user.enrolments.filter(classroom=tournament.classroom)
    if tournament.is_class_only and not in_class.exists():
        message = _("This tournament is for one class only. Sign in as yourself to enter it.")
        raise Rejection("class-only", message, status=403)


def add_entrants(tournament: Tournament, people: Iterable[tuple[User, str]]) -> None:
    """Enters people under the given nicknames, whatever the lock says."""
    with changing(tournament):
        require_not_over(tournament)
        _admit(tournament, people, has_come=False)
        tell_absent_entrants(tournament)


def _admit(tournament: Tournament, people: Iterable[tuple[User, str]], *, has_come: bool) -> None:
    known = dict(tournament.entrants.exclude(user=None).values_list("user_id", "nickname"))
    taken = {nickname.casefold() for nickname in known.values()}
    round_ = _open_round(tournament)
    has_begun = round_ is not None and round_.phase != Phase.LOBBY
    missed = tournament.stages.filter(is_played=True).count() + has_begun
    newcomers = {user.id: (user, name) for user, name in people if user.id not in known}
    Entrant.objects.bulk_create(
        Entrant(
            tournament=tournament,
            user=user,
            nickname=players.distinct_nickname(taken, name or _("Player")),
            stages_missed=missed,
            has_come=has_come,
            return_code=players.return_code_for(user),
        )
        for user, name in newcomers.values()
    )
    field = tournament.entrants.filter(status=Entrant.Status.IN)
    if field.count() > MAX_ENTRANTS:
        message = _("A tournament has room for {n} players.").format(n=MAX_ENTRANTS)
        raise Rejection("full", message, status=409)
    if round_ and round_.phase in round_rows.BEFORE_THE_DEADLINE:
        seat_field(tournament, round_)
    follow_field(tournament)


def find_entrant(tournament: Tournament, entrant_id: int) -> Entrant:
    entrant = tournament.entrants.filter(id=entrant_id).first()
    return or_not_found(entrant, _("There is no such player in this tournament."))


def withdraw(entrant: Entrant, status: Entrant.Status = Entrant.Status.WITHDRAWN) -> None:
    """Their played games stand. A game that is under way goes to their opponent."""
    tournament = entrant.tournament
    with changing(tournament):
        require_not_over(tournament)
        still_here = tournament.entrants.exclude(status=Entrant.Status.REMOVED)
        still_here.filter(id=entrant.id).update(status=status)
        round_ = _open_round(tournament)
        seats = seats_in(tournament).filter(round=round_, user__entries=entrant)
        if round_ and (player := seats.first()):
            if round_.phase == Phase.LOBBY:
                with round_rows.changing(round_):
                    player.delete()
                    players.note_longest_extra(round_)
            elif status == Entrant.Status.REMOVED and not player.is_removed:
                players.remove_player(round_, player.id)
        follow_field(tournament)


def remove(entrant: Entrant) -> None:
    """For good, unless it is the host's own entry."""
    is_host = entrant.user_id == entrant.tournament.host_id
    withdraw(entrant, Entrant.Status.WITHDRAWN if is_host else Entrant.Status.REMOVED)


def note_arrival(tournament: Tournament, user: User) -> None:
    """Whoever watches the tournament is here for its open stage too, since they are taken there."""
    awaited = tournament.entrants.filter(user=user, has_come=False)
    if tournament.ended_at is None and awaited.exists():
        with changing(tournament):
            awaited.update(has_come=True)
            tell_desk(user.id)
    seats = user.round_places.filter(round__stage__tournament=tournament, round__ended_at=None)
    if seat := seats.filter(has_come=False).select_related("round").first():
        players.note_arrival(seat.round, user)


def rename(entrant: Entrant, nickname: str) -> None:
    """In every stage's results too, where a rude name would otherwise stay."""
    tournament = entrant.tournament
    with changing(tournament):
        entrant.refresh_from_db()
        if entrant.user is None:
            raise Rejection("deleted", _("A deleted player stays nameless."), status=409)
        others = tournament.entrants.exclude(id=entrant.id).values_list("nickname", flat=True)
        entrant.nickname = players.distinct_nickname(
            {other.casefold() for other in others}, nickname
        )
        entrant.save()
    # Outside the tournament's lock, which is always taken after a round's.
    for seat in seats_in(tournament).filter(user=entrant.user, is_removed=False):
        players.rename_player(seat.round, seat.id, entrant.nickname)


def leave_nameless(entrant: Entrant) -> None:
    """Keeps the row and its results. A finished tournament's order stays as it was."""
    with changing(entrant.tournament):
        if entrant.tournament.ended_at is None:
            withdraw(entrant)
        Entrant.objects.filter(id=entrant.id).update(user=None, nickname="", return_code="")


def _open_round(tournament: Tournament) -> Round | None:
    stage = open_stage(tournament)
    return stage.round if stage else None
