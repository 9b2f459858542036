"""What tournaments hear from rounds, and tell the layers below them."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Role, User
from accounts.personal_data import DataPart, register_data
from classrooms.class_data import ClassPart, register_class_data
from classrooms.signals import students_merging
from classrooms.wall.calls import register_calls
from classrooms.wall.schemas import Call
from common.navigation import Link, register_links
from common.prepared import prepared
from versus.models import Entrant, Player, Round, Stage, Tournament
from versus.rounds.codes import register_code_finder, register_return_finder
from versus.rounds.signals import player_removed, player_renamed, round_ended, standings_changed
from versus.tournaments import entrants, rules, stages
from versus.tournaments.rows import nudge_watchers, record_of


@register_links
def _links(request: HttpRequest) -> list[Link]:
    return [Link(42, gettext("Tournaments"), reverse("tournaments"))]


@register_code_finder
def _address(code: str) -> str | None:
    tournament = Tournament.objects.filter(code=code).first()
    return tournament.get_absolute_url() if tournament else None


@register_return_finder
def _entry(code: str) -> tuple[User, str] | None:
    guests = Entrant.objects.filter(user__role=Role.GUEST, user__is_active=True)
    going = guests.filter(tournament__ended_at=None).exclude(status=Entrant.Status.REMOVED)
    entrant = going.filter(return_code=code).first()
    if entrant is None or entrant.user is None:
        return None
    return entrant.user, entrant.tournament.get_absolute_url()


@prepared
def _awaiting(student_id: UUID) -> QuerySet[Tournament]:
    """Once a stage is drawn, its round does the calling."""
    awaited = Entrant.objects.filter(user=student_id, has_come=False, status=Entrant.Status.IN)
    waiting = Tournament.objects.filter(entrants__in=awaited, ended_at=None)
    return waiting.exclude(stages__is_played=False).order_by("-id")


@register_calls
def _calls(student: User) -> list[Call]:
    return [
        {"kind": "tournament", "url": tournament.get_absolute_url(), "title": tournament.title}
        for tournament in _awaiting.all(student.id)
    ]


def _entrant_behind(player: Player) -> Entrant | None:
    if player.user_id is None or not player.round.series_url:
        return None
    entries = Entrant.objects.filter(user=player.user_id).select_related("tournament")
    address = player.round.series_url
    return next((one for one in entries if one.tournament.get_absolute_url() == address), None)


@receiver(player_removed)
def _remove_entrant(**sent: Any) -> None:
    if entrant := _entrant_behind(sent["player"]):
        entrants.remove(entrant)


@receiver(player_renamed)
def _rename_entrant(**sent: Any) -> None:
    if entrant := _entrant_behind(sent["player"]):
        entrants.rename(entrant, sent["player"].nickname)


@receiver(round_ended)
def _close_stage(**sent: Any) -> None:
    stages.close_stage(sent["round"])


@receiver(standings_changed)
def _correct_league(**sent: Any) -> None:
    stages.correct_league(sent["round"])


@receiver(post_save, sender=Round)
def _follow_round(instance: Round, **sent: Any) -> None:
    """The host can also start a stage, or give it more time, from the round's own page."""
    if instance.series_url:
        for tournament_id in Stage.objects.filter(round=instance).values_list(
            "tournament", flat=True
        ):
            nudge_watchers(tournament_id)


def _export_entry(entrant: Entrant) -> dict[str, Any]:
    rows = rules.table(record_of(entrant.tournament))
    row = next((row for row in rows if row.player == entrant.id and row.points.terms), None)
    return {
        "tournament": entrant.tournament.title,
        "nickname": entrant.nickname,
        "status": entrant.status,
        "rank": row.rank if row else None,
        "points": row.points.total if row else None,
    }


def _export_tournament(tournament: Tournament) -> dict[str, Any]:
    created_at = tournament.created_at.isoformat()
    return {"title": tournament.title, "format": tournament.format, "createdAt": created_at}


def _erase_entries(user: User) -> None:
    for entrant in user.entries.order_by("tournament_id"):
        entrants.leave_nameless(entrant)


@receiver(students_merging)
def _keep_both_entries(kept: User, gone: User, **signal: Any) -> None:
    twice = gone.entries.filter(tournament__in=kept.entries.values("tournament"))
    for entrant in twice.order_by("tournament_id"):
        entrants.leave_nameless(entrant)


def _erase_hosting(user: User) -> None:
    """Nobody else could draw the next stage."""
    for tournament in user.hosted_tournaments.filter(ended_at=None).order_by("id"):
        stages.end_tournament(tournament)


register_data(
    DataPart(
        name="tournamentsEntered",
        label=gettext_lazy("Places in tournaments (the results stay, with no name)"),
        count=lambda user: user.entries.count(),
        export=lambda user: [_export_entry(entrant) for entrant in user.entries.order_by("id")],
        erase=_erase_entries,
    )
)
register_data(
    DataPart(
        name="tournamentsHosted",
        label=gettext_lazy("Tournaments hosted (they end, and their players keep the results)"),
        count=lambda user: user.hosted_tournaments.count(),
        export=lambda user: list(map(_export_tournament, user.hosted_tournaments.order_by("id"))),
        erase=_erase_hosting,
    )
)
register_class_data(
    ClassPart(
        name="tournaments",
        label=gettext_lazy("Tournaments"),
        rows=lambda classroom: classroom.tournaments.all(),
        export=lambda tournament: (
            _export_tournament(tournament)
            | {"entrants": [_export_entry(each) for each in tournament.entrants.order_by("id")]}
        ),
    )
)
