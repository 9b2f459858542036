"""What the round routes and a round's socket send. Times are milliseconds since 1970, UTC."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from simulator.protocol import Score
from versus.tournaments.schemas import *  # noqa: F403 (types are generated from this module)

PhaseName = Literal["lobby", "countdown", "running", "grading", "results", "cancelled"]
RankingName = Literal["score", "completion"]
GroupName = Literal["finished", "refused", "other", "absent"]


class RoundCode(TypedDict):
    code: str


class PlayerView(TypedDict):
    id: int
    # Empty once the person has been deleted.
    nickname: str
    hasSubmitted: bool
    extraS: int
    # False for someone whom the host seated, until they open the round.
    isHere: bool


class StandingView(TypedDict):
    rank: int
    playerId: int
    nickname: str
    group: GroupName
    score: Score | None
    # Provisional unless there is a score.
    completion: float | None
    stars: int
    # From the start of play to the arrival of the submission that counts, extra time left out.
    arrivedAfterMs: int | None
    hasProgram: bool
    isOnPodium: bool
    # Whether every player may study the program.
    isShared: bool


class OwnPlace(TypedDict):
    id: int
    nickname: str
    extraS: int
    # Only a guest has one.
    returnCode: str
    standing: StandingView | None


class Series(TypedDict):
    title: str
    url: str


class RoundView(TypedDict):
    code: str
    phase: PhaseName
    revision: int
    serverTime: int
    startsAt: int | None
    # The reader's own deadline, with any extra time.
    closesAt: int | None
    lastClosesAt: int | None
    durationS: int
    ranking: RankingName
    isSurprise: bool
    isLocked: bool
    isClassOnly: bool
    mayStudy: bool
    isHost: bool
    me: OwnPlace | None
    # Everyone with a place, and those of them who have come.
    playerCount: int
    hereCount: int
    # Everyone for the host; for a player, the latest to join while it is a lobby.
    players: list[PlayerView]
    # Null until the start.
    challengeTitle: str | None
    series: Series | None
    # The next round's code.
    rematch: str | None
    standings: NotRequired[list[StandingView]]


class StudiedProgram(TypedDict):
    program: dict[str, Any]


class RoundMessage(TypedDict):
    """Sent on connecting and after every change. A player gets only the first 50 standings."""

    type: Literal["round"]
    round: RoundView


class ClassChoice(TypedDict):
    id: int
    name: str


class RoundPage(TypedDict):
    """What the page hands to its script."""

    round: RoundView
    isProjector: bool
    joinAddress: str
    # Whether that address works on this computer alone.
    isLocalOnly: bool
    classes: list[ClassChoice]
