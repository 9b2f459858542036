"""A round at one moment, read once and then shown to any number of people."""

from collections.abc import Collection
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, Self, cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from challenges.catalogue.languages import in_language
from common.prepared import prepared
from versus.models import Phase, Player, Round
from versus.rounds.players import playing
from versus.rounds.standings import Standing, attempts_in, final_standings, is_shared
from versus.schemas import (
    GroupName,
    OwnPlace,
    PhaseName,
    PlayerView,
    RankingName,
    RoundView,
    StandingView,
)

# A player's screen has room for no more, and it keeps a broadcast's size in step with the crowd's.
NAMES_FOR_A_PLAYER = 50


def epoch_ms(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


class _Seat(NamedTuple):
    """Much cheaper to make than a Player."""

    id: int
    user_id: UUID | None
    nickname: str
    extra_s: int
    return_code: str
    has_come: bool
    kept_arrival: datetime | None


@prepared
def _seats(round_id: int) -> QuerySet[Player, Any]:
    return playing.query(round_id).order_by("id").values_list(*_Seat._fields)


@prepared
def _own_seat(round_id: int, user_id: UUID) -> QuerySet[Player, Any]:
    return _seats.query(round_id).filter(user=user_id)


@prepared
def _absent(round_id: int) -> QuerySet[Player]:
    return playing.query(round_id).filter(has_come=False)


@prepared
def _latest_here(round_id: int) -> QuerySet[Player, tuple[int, str]]:
    here = playing.query(round_id).filter(has_come=True).order_by("-id")
    return here.values_list("id", "nickname")[:NAMES_FOR_A_PLAYER]


class Snapshot:
    """Making one reads the database. `view_for` does not, and alone decides who is told what."""

    def __init__(self, round_: Round, only: Collection[UUID] | None = None) -> None:
        """With `only`, it can be shown to nobody else, and its cost does not follow the crowd."""
        self.round = round_
        self.phase = phase = round_.phase
        is_revealed = phase in (Phase.RUNNING, Phase.GRADING, Phase.RESULTS)
        self._title = round_.version.title if is_revealed else None
        self._rematch = round_.rematch.code if round_.rematch else None
        self._names: list[PlayerView] = []
        self._roster: list[PlayerView] = []
        if only is None or round_.host_id in only:
            self._seats = list(map(_Seat._make, _seats.all(round_.id)))
            self.player_count = len(self._seats)
            self._here_count = sum(seat.has_come for seat in self._seats)
            self.read_senders()
        else:
            self._seats = [
                _Seat._make(row) for one in only for row in _own_seat.all(round_.id, one)
            ]
            self.player_count = playing.count(round_.id)
            self._here_count = self.player_count - _absent.count(round_.id)
        self._places = {seat.user_id: seat for seat in self._seats if seat.user_id}
        if phase == Phase.LOBBY and self._seats:
            self._names = [
                {"id": id_, "nickname": name, "hasSubmitted": False, "extraS": 0, "isHere": True}
                for id_, name in reversed(_latest_here.all(round_.id))
            ]
        self._ranked = final_standings(round_) if phase == Phase.RESULTS else {}

    @classmethod
    def for_one(cls, round_: Round, user: User | None) -> Self:
        return cls(round_, [user.id] if user else [])

    def read_senders(self) -> None:
        """Who has submitted is all that changes without a new revision or phase."""
        senders = set(attempts_in(self.round).values_list("owner_id", flat=True).distinct())
        self._roster = [
            {
                "id": player.id,
                "nickname": player.nickname,
                "hasSubmitted": player.user_id in senders or player.kept_arrival is not None,
                "extraS": player.extra_s,
                "isHere": player.has_come,
            }
            for player in self._seats
        ]

    @cached_property
    def standings(self) -> list[StandingView]:
        return [standing_view(self.round, row) for row in self._ranked.values()]

    @property
    def ranked_people(self) -> list[UUID | None]:
        return [row.player.user_id for row in self._ranked.values()]

    @cached_property
    def _leaders(self) -> list[StandingView]:
        first = islice(self._ranked.values(), NAMES_FOR_A_PLAYER)
        return [standing_view(self.round, row) for row in first]

    def is_current(self, revision: int | None, arrivals: int | None = None) -> bool:
        """Given the round's `arrivals`, it overlooks whoever has come since."""
        since = 0 if arrivals is None else arrivals - self.round.arrivals
        return (self.round.revision + since, self.phase) == (revision, self.round.phase)

    def includes(self, user_id: UUID | None) -> bool:
        return user_id is not None and (user_id == self.round.host_id or user_id in self._places)

    def awaits(self, user_id: UUID) -> bool:
        """Whether they were seated by the host, and have yet to come."""
        seat = self._places.get(user_id)
        return seat is not None and not seat.has_come and self.round.ended_at is None

    def view_for(self, user_id: UUID | None, *, brief: bool = False) -> RoundView:
        """Someone who only knows the code learns the phase, the times and the rules."""
        round_, is_member = self.round, self.includes(user_id)
        is_host = is_member and user_id == round_.host_id
        player = self._places.get(user_id) if user_id else None
        deadline = round_.deadline_with(player.extra_s if player else 0)
        names = self._names if is_member and self.phase == Phase.LOBBY else []
        view: RoundView = {
            "code": round_.code,
            "phase": cast(PhaseName, self.phase.value),
            "revision": round_.revision,
            "serverTime": epoch_ms(timezone.now()),
            "startsAt": epoch_ms(round_.starts_at) if round_.starts_at else None,
            "closesAt": epoch_ms(deadline) if deadline else None,
            "lastClosesAt": epoch_ms(round_.last_deadline) if round_.last_deadline else None,
            "durationS": round_.duration_s,
            "ranking": cast(RankingName, round_.ranking),
            "isSurprise": round_.is_surprise,
            "isLocked": round_.is_locked,
            "isClassOnly": round_.is_class_only,
            "mayStudy": round_.may_study,
            "isHost": is_host,
            "me": self._own_place(player) if player else None,
            "playerCount": self.player_count,
            "hereCount": self._here_count,
            "players": self._roster if is_host else names,
            "challengeTitle": in_language(self._title) if is_member and self._title else None,
            "series": None,
            "rematch": self._rematch if is_member else None,
        }
        if is_member and round_.series_url:
            view["series"] = {"title": round_.series_title, "url": round_.series_url}
        if is_member and self.phase == Phase.RESULTS:
            is_cut = brief and not is_host
            view["standings"] = self._leaders if is_cut else self.standings
        return view

    def _own_place(self, player: _Seat) -> OwnPlace:
        row = self._ranked.get(player.id)
        return {
            "id": player.id,
            "nickname": player.nickname,
            "extraS": player.extra_s,
            "returnCode": "" if self.round.ended_at else player.return_code,
            "standing": standing_view(self.round, row) if row else None,
        }


def standing_view(round_: Round, row: Standing) -> StandingView:
    best = row.best
    result = best.result if best else None
    assert round_.starts_at is not None
    assert round_.closes_at is not None
    arrival = best.arrived_at if best else None
    if arrival and row.player.extra_s:
        # A time past the common deadline would tell everyone who has extra time.
        arrival = min(arrival, round_.closes_at)
    return {
        "rank": row.rank,
        "playerId": row.player.id,
        "nickname": row.player.nickname,
        "group": cast(GroupName, row.key.group.name.lower()),
        "score": result["score"] if result else None,
        "completion": result["completion"] if result else None,
        "stars": result["stars"] if result else 0,
        "arrivedAfterMs": epoch_ms(arrival) - epoch_ms(round_.starts_at) if arrival else None,
        "hasProgram": best is not None and best.attempt_id is not None,
        "isOnPodium": row.is_on_podium,
        "isShared": is_shared(round_, row),
    }
