"""A round at one moment, read once and then shown to any number of people."""

from datetime import datetime
from typing import NamedTuple, cast
from uuid import UUID

from django.utils import timezone

from challenges.catalogue.languages import in_language
from versus.models import Phase, Round
from versus.rounds.standings import Standing, attempts_in, is_shared, standings_of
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
    """Much cheaper to make than a Player, and every join reads them all."""

    id: int
    user_id: UUID | None
    nickname: str
    extra_s: int
    return_code: str
    has_come: bool
    kept_arrival: datetime | None


class Snapshot:
    """Making one reads the database. `view_for` does not, and alone decides who is told what."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.phase = phase = round_.phase
        is_revealed = phase in (Phase.RUNNING, Phase.GRADING, Phase.RESULTS)
        self._title = round_.version.title if is_revealed else None
        self._rematch = round_.rematch.code if round_.rematch else None
        seated = round_.players.filter(is_removed=False).order_by("id")
        self._seats = players = list(map(_Seat._make, seated.values_list(*_Seat._fields)))
        self._places = {player.user_id: player for player in players if player.user_id}
        self.read_senders()
        rows = standings_of(round_) if phase == Phase.RESULTS else []
        self.standings = [standing_view(round_, row) for row in rows]
        self.ranked_people = [row.player.user_id for row in rows]
        self._standing_of = {row["playerId"]: row for row in self.standings}

    def read_senders(self) -> None:
        """Who has submitted is all that changes without a new revision or phase."""
        senders = set(attempts_in(self.round).values_list("owner_id", flat=True).distinct())
        self._roster: list[PlayerView] = [
            {
                "id": player.id,
                "nickname": player.nickname,
                "hasSubmitted": player.user_id in senders or player.kept_arrival is not None,
                "extraS": player.extra_s,
                "isHere": player.has_come or player.user_id in senders,
            }
            for player in self._seats
        ]
        here = [row for row in self._roster if row["isHere"]]
        self._here_count = len(here)
        self._names: list[PlayerView] = [{**row, "extraS": 0} for row in here[-NAMES_FOR_A_PLAYER:]]

    def is_current(self, revision: int | None) -> bool:
        return (self.round.revision, self.phase) == (revision, self.round.phase)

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
            "playerCount": len(self._roster),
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
            view["standings"] = self.standings[:NAMES_FOR_A_PLAYER] if is_cut else self.standings
        return view

    def _own_place(self, player: _Seat) -> OwnPlace:
        return {
            "id": player.id,
            "nickname": player.nickname,
            "extraS": player.extra_s,
            "returnCode": "" if self.round.ended_at else player.return_code,
            "standing": self._standing_of.get(player.id),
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
