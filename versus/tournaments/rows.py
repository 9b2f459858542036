"""Finding a tournament, changing it one writer at a time, and reading it as a `Record`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Role, User
from classrooms.wall.events import tell_desk
from common.codes import tidy_code
from common.errors import Forbidden, Rejection, or_not_found
from common.realtime import publish
from versus.models import Entrant, Round, Stage, Tournament
from versus.tournaments import rules

# One more than a round's, so that one box can take either.
CODE_LENGTH = 7


def find_tournament(code: str) -> Tournament:
    tournament = Tournament.objects.filter(code=tidy_code(code)).first()
    return or_not_found(tournament, _("No tournament has that code. Check it and try again."))


def hosted_tournament(user: User, code: str) -> Tournament:
    tournament = find_tournament(code)
    if tournament.host_id != user.id:
        raise Forbidden(_("Only the host can do that."))
    return tournament


def entrant_of(tournament: Tournament, user: User | None) -> Entrant | None:
    entrants = tournament.entrants.exclude(status=Entrant.Status.REMOVED)
    return entrants.filter(user=user).first() if user else None


def open_stage(tournament: Tournament) -> Stage | None:
    return tournament.stages.select_related("round").filter(is_played=False).first()


def require_not_over(tournament: Tournament) -> None:
    if tournament.ended_at:
        raise Rejection("tournament-over", _("This tournament is over."), status=409)


def group_of(tournament_id: int) -> str:
    return f"tournament.{tournament_id}"


def nudge_watchers(tournament_id: int) -> None:
    publish(group_of(tournament_id), {"type": "tournament.changed"})


def tell_absent_entrants(tournament: Tournament) -> None:
    """Has the open pages of students who are not here show the call to come, or take it down."""
    absent = tournament.entrants.filter(has_come=False, user__role=Role.STUDENT)
    for student_id in absent.values_list("user_id", flat=True):
        tell_desk(student_id)


@contextmanager
def changing(tournament: Tournament) -> Iterator[None]:
    """Locks it and reads it again; at the end saves it and tells its watchers."""
    with transaction.atomic():
        # A closing round holds its own lock when it asks for ours, so everyone keeps that order.
        playing = tournament.stages.filter(is_played=False).values("round")
        list(Round.objects.select_for_update().filter(id__in=playing))
        tournament.refresh_from_db(from_queryset=Tournament.objects.select_for_update())
        yield
        tournament.revision += 1
        tournament.save()
        nudge_watchers(tournament.id)


def as_rules(stage: Stage) -> rules.Stage:
    return rules.Stage(
        tuple(rules.Game(*game) for game in stage.games),
        {player: rules.Showing(*showing) for player, *showing in stage.showings},
        frozenset(stage.gone),
    )


def record_of(tournament: Tournament) -> rules.Record:
    """Someone who left without playing a stage is no part of it."""
    stages = tuple(map(as_rules, tournament.stages.filter(is_played=True).order_by("number")))
    seen = {player for stage in stages for player in stage.players}
    drawn = tournament.entrants.order_by("stages_missed", "lot", "id").values_list("id", "status")
    is_in = {player: status == Entrant.Status.IN for player, status in drawn}
    return rules.Record(
        cast(rules.Format, tournament.format),
        tuple(player for player in is_in if is_in[player] or player in seen),
        stages,
        frozenset(player for player in seen if not is_in[player]),
        tournament.stages_asked,
        tournament.awards_walkovers,
    )
