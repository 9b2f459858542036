"""Who plays in a round."""

from collections.abc import Iterable
from itertools import count
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, Func, IntegerField, Max, QuerySet, Subquery
from django.utils.translation import gettext as _

from accounts.models import Role, User
from accounts.names import short_name
from accounts.schools import of_another_school
from classrooms.wall.events import tell_desk
from common.codes import new_code, tidy_code
from common.errors import Forbidden, Rejection, or_not_found
from common.prepared import prepared
from versus.models import Phase, Player, Round
from versus.rounds.rows import (
    BEFORE_THE_DEADLINE,
    changing,
    count_arrival,
    locked_round,
    require_phase,
)

MAX_PLAYERS = 3000
RETURN_CODE_LENGTH = 9


@prepared
def playing(round_id: int) -> QuerySet[Player]:
    return Player.objects.filter(round=round_id, is_removed=False)


@prepared
def _place(round_id: int, user_id: UUID) -> QuerySet[Player]:
    """Even if they were removed from it."""
    return Player.objects.filter(round=round_id, user=user_id)


@prepared
def _named(round_id: int, folded: str) -> QuerySet[Player]:
    return Player.objects.filter(round=round_id, folded_nickname=folded)


@prepared
def _door(round_id: int, user_id: UUID, host_id: UUID | None) -> QuerySet[Round, tuple[int, bool]]:
    """How many play, and whether the newcomer is of another school than the host."""
    size = Subquery(
        playing.query(round_id).values_list(Func(template="COUNT(*)", output_field=IntegerField()))
    )
    return Round.objects.filter(id=round_id).values_list(
        size, Exists(of_another_school(user_id, host_id))
    )


def player_of(round_: Round, user: User | None) -> Player | None:
    player = _place.first(round_.id, user.id) if user else None
    return None if player is None or player.is_removed else player


def nickname_of(user: User) -> str:
    """Anyone with the code can join and read the names, so a student's is never given whole."""
    return short_name(user) if user.role == Role.STUDENT else user.name


@transaction.atomic
def join_round(round_: Round, user: User) -> Player:
    """Joining again is harmless, and gives the same place."""
    round_ = locked_round(round_)
    player = _place.first(round_.id, user.id)
    if player and not player.is_removed:
        if not player.has_come:
            note_arrival(round_, user)
        return player
    require_phase(round_, *BEFORE_THE_DEADLINE)
    if player:
        raise Rejection("removed", _("The host removed you from this round."), status=403)
    _check_admission(round_, user)
    [(size, is_of_another_school)] = _door.all(round_.id, user.id, round_.host_id)
    if is_of_another_school:
        raise other_school()
    _require_room(size + 1)
    nickname = nickname_of(user)
    player = _new_player(round_, user, nickname, _taken_like(round_, nickname))
    player.save(force_insert=True)
    count_arrival(round_)
    return player


@transaction.atomic
def note_arrival(round_: Round, user: User) -> None:
    """Of someone whom the host seated."""
    count_arrival(round_)
    _place.update({"has_come": True}, round_.id, user.id)
    tell_desk(user.id)


def _taken_like(round_: Round, nickname: str) -> set[str]:
    """The folded nicknames that numbering this one could run into."""
    folded = (nickname or _("Player")).casefold()
    if not _named.exists(round_.id, folded):
        return set()
    alike = round_.players.filter(folded_nickname__startswith=folded)
    return set(alike.values_list("folded_nickname", flat=True))


def _check_admission(round_: Round, user: User) -> None:
    if round_.series_url:
        raise Forbidden(_("Only players of the tournament can play in this round."))
    if user.id == round_.host_id:
        return
    if round_.is_locked:
        raise Rejection("locked", _("The host has locked this round."), status=403)
    if round_.is_class_only and not user.enrolments.filter(classroom=round_.classroom).exists():
        message = _("This round is for one class only. Sign in as yourself to join it.")
        raise Rejection("class-only", message, status=403)


def other_school() -> Rejection:
    message = _("The host is at another school. To play, sign out and join as a guest.")
    return Rejection("other-school", message, status=403)


def add_players(round_: Round, people: Iterable[tuple[User, str]]) -> None:
    """Seats people under the given nicknames, whatever the lock says, and calls them in."""
    with changing(round_):
        require_phase(round_, *BEFORE_THE_DEADLINE)
        seated = dict(round_.players.exclude(user=None).values_list("user_id", "nickname"))
        taken = {nickname.casefold() for nickname in seated.values()}
        newcomers = [
            _new_player(round_, user, nickname, taken, has_come=False)
            for user, nickname in people
            if user.id not in seated
        ]
        _require_room(playing.count(round_.id) + len(newcomers))
        Player.objects.bulk_create(newcomers)
        tell_absent(round_)


def _new_player(
    round_: Round, user: User, nickname: str, taken: set[str], *, has_come: bool = True
) -> Player:
    return Player(
        round=round_,
        user=user,
        nickname=distinct_nickname(taken, nickname or _("Player")),
        return_code=return_code_for(user),
        has_come=has_come,
    )


def _require_room(size: int) -> None:
    if size > MAX_PLAYERS:
        message = _("A round has room for {n} players.").format(n=MAX_PLAYERS)
        raise Rejection("full", message, status=409)


def tell_absent(round_: Round) -> None:
    """Has the open pages of students who are not here show the call to come, or take it down."""
    absent = round_.players.filter(has_come=False, user__role=Role.STUDENT)
    for student_id in absent.values_list("user_id", flat=True):
        tell_desk(student_id)


def return_code_for(user: User) -> str:
    return new_code(RETURN_CODE_LENGTH) if user.role == Role.GUEST else ""


def carry_over(round_: Round, seats: QuerySet[Player], earlier: QuerySet[Player]) -> None:
    """Gives new seats the extra time and the return code of their person's latest earlier one."""
    latest = {seat.user_id: seat for seat in earlier.exclude(user=None).order_by("id")}
    with changing(round_):
        known = [seat for seat in seats if seat.user_id in latest]
        for seat in known:
            before = latest[seat.user_id]
            seat.extra_s = before.extra_s + before.extra_cut_s
            seat.return_code = before.return_code
        Player.objects.bulk_update(known, ["extra_s", "return_code"])
        note_longest_extra(round_)


def distinct_nickname(taken: set[str], nickname: str) -> str:
    """Numbers a nickname that is in use, so that the podium never leaves a doubt."""
    choices = (nickname if number == 1 else f"{nickname} {number}" for number in count(1))
    free = next(choice for choice in choices if choice.casefold() not in taken)
    taken.add(free.casefold())
    return free


def find_player(round_: Round, player_id: int) -> Player:
    player = round_.players.filter(id=player_id, is_removed=False).first()
    return or_not_found(player, _("There is no such player in this round."))


def rename_player(round_: Round, player_id: int, nickname: str) -> None:
    with changing(round_):
        player = find_player(round_, player_id)
        if player.user_id is None:
            raise Rejection("deleted", _("A deleted player stays nameless."), status=409)
        others = round_.players.exclude(id=player.id).values_list("nickname", flat=True)
        player.nickname = distinct_nickname({other.casefold() for other in others}, nickname)
        player.save()


def remove_player(round_: Round, player_id: int) -> None:
    with changing(round_):
        require_phase(round_, *BEFORE_THE_DEADLINE, Phase.GRADING)
        round_.players.filter(id=find_player(round_, player_id).id).update(is_removed=True)
        tell_absent(round_)
        note_longest_extra(round_)


def note_longest_extra(round_: Round) -> None:
    round_.longest_extra_s = playing.query(round_.id).aggregate(most=Max("extra_s", default=0))[
        "most"
    ]


def returning_guest(typed: str) -> Player | None:
    """The place that a return code leads to. It works only until the round ends."""
    code = tidy_code(typed)
    if len(code) != RETURN_CODE_LENGTH:
        return None
    places = Player.objects.filter(is_removed=False, round__ended_at=None)
    return places.filter(return_code=code, user__role=Role.GUEST, user__is_active=True).first()
