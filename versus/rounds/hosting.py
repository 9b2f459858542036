"""What a host does. The caller has checked that the host is the one asking."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.models import ChallengeVersion
from classrooms.classes.students import enrolments_by_name, short_names_in
from classrooms.models import Classroom, Enrolment
from common.codes import unused_code
from common.errors import Rejection
from versus.models import Phase, Player, Ranking, Round
from versus.rounds.choosing import Surprise, version_to_play
from versus.rounds.players import (
    add_players,
    carry_over,
    find_player,
    note_longest_extra,
    remove_player,
    rename_player,
)
from versus.rounds.rows import BEFORE_THE_DEADLINE, changing, require_phase
from versus.rounds.signals import player_removed, player_renamed, round_ended

SHORTEST_S = 5
LONGEST_S = 2 * 3600
MOST_ADDED_S = 2 * 3600
MAX_OPEN_PER_HOST = 100
COUNTDOWN = timedelta(seconds=3)
# Long enough for a workbench, even one that polls, to hear of an early end and send its program.
LAST_CALL = timedelta(seconds=5)


def host_round(
    host: User,
    challenge: ChallengeVersion | Surprise,
    duration_s: int,
    *,
    players: Iterable[tuple[User, str]] = (),
    ranking: str = Ranking.SCORE,
    classroom: Classroom | None = None,
    pulls_in_class: bool = False,
    is_class_only: bool = False,
    may_study: bool = False,
    has_aids: bool = True,
    series_title: str = "",
    series_url: str = "",
    has_hints: bool = True,
) -> Round:
    """Opens a lobby.

    `players` pairs each person with a nickname. A round with a `series_url` admits nobody else.
    """
    if not SHORTEST_S <= duration_s <= LONGEST_S:
        raise Rejection("bad-duration", _("A round lasts from 5 seconds to 2 hours."), status=422)
    if classroom is None and (pulls_in_class or is_class_only):
        raise Rejection("no-class", _("Choose a class first."), status=422)
    if host.hosted_rounds.filter(ended_at=None).count() >= MAX_OPEN_PER_HOST:
        message = _("You have {n} open rounds. Cancel one first.").format(n=MAX_OPEN_PER_HOST)
        raise Rejection("too-many-rounds", message, status=409)
    # Making a surprise takes a moment, so it comes before the transaction.
    chosen = version_to_play(challenge)
    with transaction.atomic():
        round_ = Round.objects.create(
            code=unused_code(Round.objects.all()),
            host=host,
            version=chosen,
            is_surprise=isinstance(challenge, Surprise),
            duration_s=duration_s,
            ranking=ranking,
            classroom=classroom,
            is_class_only=is_class_only,
            may_study=may_study,
            has_aids=has_aids,
            has_hints=has_hints,
            series_title=series_title,
            series_url=series_url,
        )
        add_players(round_, players)
        if classroom and pulls_in_class:
            pull_in_class(round_, classroom)
    return round_


def students_of(classroom: Classroom) -> list[tuple[User, str]]:
    """Each under the short name that they pick when signing in."""
    enrolments = enrolments_by_name(classroom)
    names = short_names_in(enrolments)
    return [(row.student, names[row.id]) for row in enrolments if row.student.is_active]


def pull_in_class(round_: Round, classroom: Classroom) -> None:
    _require_own_round(round_)
    add_players(round_, students_of(classroom))


def _require_own_round(round_: Round) -> None:
    if round_.series_url:
        message = _("This round is part of a tournament. Do that on the tournament's page.")
        raise Rejection("in-tournament", message, status=409)


def start_round(round_: Round) -> None:
    """Starting again during the countdown or play changes nothing, so a retry is harmless."""
    with changing(round_):
        require_phase(round_, *BEFORE_THE_DEADLINE)
        if round_.starts_at is None:
            round_.starts_at = timezone.now() + COUNTDOWN
            round_.closes_at = round_.starts_at + timedelta(seconds=round_.duration_s)


def add_time(round_: Round, seconds: int, player_id: int | None = None) -> None:
    """For everyone, or for one player. Either can be given in the lobby."""
    with changing(round_):
        require_phase(round_, *BEFORE_THE_DEADLINE)
        if player_id is not None:
            player = find_player(round_, player_id)
            player.extra_s += seconds
            player.save()
            note_longest_extra(round_)
        elif round_.closes_at:
            round_.closes_at += timedelta(seconds=seconds)
        else:
            round_.duration_s += seconds
        if _longest_play_s(round_) > LONGEST_S + MOST_ADDED_S:
            raise Rejection("too-long", _("Nobody can play for more than 4 hours."), status=422)


def take_back_extra_time(round_: Round, player_id: int) -> None:
    """Only in the lobby, so that no deadline moves under someone who is playing."""
    with changing(round_):
        require_phase(round_, Phase.LOBBY)
        round_.players.filter(id=find_player(round_, player_id).id).update(extra_s=0)
        note_longest_extra(round_)


def rename(round_: Round, player_id: int, nickname: str) -> None:
    """In a stage, for the whole tournament."""
    rename_player(round_, player_id, nickname)
    player_renamed.send(Round, round=round_, player=round_.players.get(id=player_id))


@transaction.atomic
def remove(round_: Round, player_id: int) -> None:
    """In a stage, from the whole tournament."""
    remove_player(round_, player_id)
    player_removed.send(Round, round=round_, player=round_.players.get(id=player_id))


def _longest_play_s(round_: Round) -> float:
    if round_.starts_at and round_.last_deadline:
        return (round_.last_deadline - round_.starts_at).total_seconds()
    return round_.duration_s + round_.longest_extra_s


def end_early(round_: Round) -> None:
    """Brings every deadline forward to a last call. None becomes later than it was."""
    with changing(round_):
        require_phase(round_, Phase.RUNNING)
        assert round_.closes_at is not None
        last_call = timezone.now() + LAST_CALL
        round_.closes_at = min(round_.closes_at, last_call)
        most_extra_s = int((last_call - round_.closes_at).total_seconds())
        round_.players.filter(extra_s__gt=most_extra_s).update(
            extra_cut_s=F("extra_cut_s") + F("extra_s") - most_extra_s, extra_s=most_extra_s
        )
        note_longest_extra(round_)


def cancel_round(round_: Round) -> None:
    with transaction.atomic():
        with changing(round_):
            require_phase(round_, *BEFORE_THE_DEADLINE, Phase.GRADING)
            round_.is_cancelled = True
            round_.ended_at = timezone.now()
        round_ended.send(Round, round=round_)


def set_options(round_: Round, *, is_locked: bool | None, may_study: bool | None) -> None:
    with changing(round_):
        if is_locked is not None:
            round_.is_locked = is_locked
        if may_study is not None:
            round_.may_study = may_study


def start_rematch(round_: Round) -> Round:
    """A new lobby with the same players, removals and rules, and a new surprise if this was one."""
    require_phase(round_, Phase.RESULTS, Phase.CANCELLED)
    _require_own_round(round_)
    if round_.rematch:
        return round_.rematch
    assert round_.host is not None
    version = version_to_play(
        Surprise(round_.version.rig) if round_.is_surprise else round_.version
    )
    with changing(round_):
        if round_.rematch is None:
            playing = round_.players.filter(is_removed=False).select_related("user").order_by("id")
            round_.rematch = rematch = host_round(
                round_.host,
                version,
                min(round_.duration_s, LONGEST_S),
                players=[
                    (player.user, player.nickname)
                    for player in playing
                    if player.user and _still_belongs(round_, player.user)
                ],
                ranking=round_.ranking,
                classroom=round_.classroom,
                is_class_only=round_.is_class_only and round_.classroom is not None,
                may_study=round_.may_study,
                has_aids=round_.has_aids,
                has_hints=round_.has_hints,
            )
            rematch.is_surprise, rematch.is_locked = round_.is_surprise, round_.is_locked
            rematch.save()
            carry_over(rematch, rematch.players.all(), playing)
            Player.objects.bulk_create(
                Player(round=rematch, user_id=one.user_id, nickname=one.nickname, is_removed=True)
                for one in round_.players.filter(is_removed=True).exclude(user=None)
                if one.user_id != round_.host_id
            )
        return round_.rematch


def _still_belongs(round_: Round, user: User) -> bool:
    """Not a student who has since left the class that the round is kept for."""
    if not round_.is_class_only or round_.classroom_id is None:
        return True
    places = Enrolment.with_former.filter(classroom=round_.classroom_id, student=user)
    return not places.exclude(left_at=None).exists()
