"""What rounds tell the layers below them."""

from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.access import current_user
from accounts.models import User
from accounts.personal_data import DataPart, register_data
from challenges.attempts.judging import judge
from challenges.contexts import PRACTICE, register_context
from challenges.hidden_worlds import register_contest
from challenges.models import Attempt
from challenges.workspaces.signals import edit_stored
from classrooms.signals import students_merging
from classrooms.tabs import register_tab
from classrooms.wall.calls import register_calls
from classrooms.wall.schemas import Call
from common import clock, queues
from common.navigation import Link, register_links
from common.prepared import prepared
from versus.models import Phase, Player, Round, SavedProgram
from versus.models.round import CONTEXT_KIND
from versus.rounds import class_data
from versus.rounds.access import may_host, unended_rounds_of
from versus.rounds.clock_jumps import move_open_rounds
from versus.rounds.context import find_round_context, is_playing
from versus.rounds.hosting import cancel_round
from versus.rounds.players import note_longest_extra, tell_absent
from versus.rounds.ranking import Entry
from versus.rounds.rows import BEFORE_THE_DEADLINE, changing
from versus.rounds.saved_programs import keep_if_in_time
from versus.rounds.signals import round_ended, scored_in_grading
from versus.rounds.standings import attempts_in, standings_of
from versus.tasks import close_if_graded

# What in a result can hold text that its player typed.
OWN_WORDS = ("refusal", "printed", "worlds")

register_context(CONTEXT_KIND, find_round_context)
register_contest(is_playing)
register_tab(50, gettext_lazy("Rounds"), "class-rounds")
class_data.register()


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    links = [Link(40, gettext("Join a round"), reverse("round-find"))]
    if may_host(user):
        links.append(Link(41, gettext("Host"), reverse("round-new")))
    current = unended_rounds_of.first(user.id) if user else None
    if current and not request.path.startswith(address := current.get_absolute_url()):
        links.append(Link(45, gettext("Go to round {code}").format(code=current.code), address))
    return links


@prepared
def _awaited_in(student_id: UUID) -> QuerySet[Player]:
    seats = Player.objects.filter(user=student_id, has_come=False, is_removed=False)
    return seats.filter(round__ended_at=None).select_related("round").order_by("-id")


@register_calls
def _calls(student: User) -> list[Call]:
    return [
        {"kind": "round", "url": seat.round.get_absolute_url(), "title": seat.round.series_title}
        for seat in _awaited_in.all(student.id)
        if seat.round.phase in BEFORE_THE_DEADLINE
    ]


@receiver(round_ended)
def _take_down_calls(**sent: Any) -> None:
    tell_absent(sent["round"])


@receiver(clock.jumped)
def _keep_time_left(**sent: Any) -> None:
    move_open_rounds(sent["by"])


@receiver(scored_in_grading)
def _close_without_waiting_for_the_timer(**sent: Any) -> None:
    queues.send_in_batches(close_if_graded, sent["round"].code, queue=queues.ROUNDS)


@receiver(edit_stored)
def _keep_saved_program(**sent: Any) -> None:
    keep_if_in_time(sent["workspace"], sent["arrived_at"])


def _export_places(user: User) -> list[dict[str, Any]]:
    places = user.round_places.order_by("id")
    return [
        {"round": code, "nickname": nickname, "extraS": extra_s}
        for code, nickname, extra_s in places.values_list("round__code", "nickname", "extra_s")
    ]


def _erase_places(user: User) -> None:
    for player in user.round_places.select_related("round").order_by("round_id"):
        with changing(player.round):
            _leave_nameless(player)


@receiver(students_merging)
def _keep_both_results(kept: User, gone: User, **signal: Any) -> None:
    """In a round that both accounts played, so that nobody else's rank changes."""
    twice = gone.round_places.filter(round__in=kept.round_places.values("round"))
    for player in twice.select_related("round").order_by("round_id"):
        with changing(player.round):
            _leave_nameless(player)
            _keep_the_lesser(player, kept)
        if player.is_removed and player.round.ended_at:
            # They did not count, and must not begin to.
            attempts_in(player.round).filter(owner=gone).update(context=PRACTICE)


def _keep_the_lesser(nameless: Player, student: User) -> None:
    """The student is about to own the submissions of both places, and so the better result."""
    rows = standings_of(nameless.round)
    own = next((row for row in rows if row.player.user_id == student.id), None)
    other = next((row for row in rows if row.player == nameless), None)
    if own and other and other.rank < own.rank:
        _keep_result(nameless, own.best)
        nameless.save()


def _keep_result(player: Player, best: Entry | None) -> None:
    result = best.result if best else None
    player.kept_result = result and {k: v for k, v in result.items() if k not in OWN_WORDS}
    player.kept_arrival = best.arrived_at if best else None


def _leave_nameless(player: Player) -> None:
    """Keeps the result, so that nobody else's rank changes, and nothing else."""
    round_ = player.round
    SavedProgram.objects.filter(player=player).delete()
    waiting = attempts_in(round_).filter(owner=player.user, status=Attempt.Status.QUEUED)
    for attempt_id in waiting.values_list("id", flat=True):
        judge(str(attempt_id))
    best = next((row.best for row in standings_of(round_) if row.player == player), None)
    if best:
        _keep_result(player, best)
    player.user, player.nickname, player.return_code = None, "", ""
    player.is_removed |= round_.phase == Phase.LOBBY
    player.save()
    note_longest_extra(round_)


def _erase_hosting(user: User) -> None:
    """Nobody else could start their lobbies. A round under way closes by itself."""
    for round_ in user.hosted_rounds.filter(ended_at=None, starts_at=None):
        cancel_round(round_)
    Round.objects.filter(host=user).update(host=None, revision=F("revision") + 1)


register_data(
    DataPart(
        name="roundsPlayed",
        label=gettext_lazy("Places in rounds (the results stay, with no name)"),
        count=lambda user: user.round_places.count(),
        export=_export_places,
        erase=_erase_places,
    )
)
register_data(
    DataPart(
        name="roundsHosted",
        label=gettext_lazy("Rounds hosted (their players keep the results)"),
        count=lambda user: user.hosted_rounds.count(),
        export=lambda user: [
            {"round": round_.code, "createdAt": round_.created_at.isoformat()}
            for round_ in user.hosted_rounds.order_by("id")
        ],
        erase=_erase_hosting,
    )
)
