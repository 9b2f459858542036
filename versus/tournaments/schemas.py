"""What the tournament routes and socket send. Players are named by their entrant id."""

from typing import Literal

from typing_extensions import TypedDict

from versus.tournaments.rules.games import Reason
from versus.tournaments.rules.record import Format
from versus.tournaments.rules.tables import Measure


class TournamentCode(TypedDict):
    code: str


class EntrantView(TypedDict):
    id: int
    # Empty for a deleted person.
    nickname: str
    hasLeft: bool
    # False for a student who was entered with their class, until they open the tournament.
    isHere: bool


class SideView(TypedDict):
    player: int
    # Both are unknown until the stage is played. A run that did not count has no score.
    hasSent: bool
    score: float | None


class GameView(TypedDict):
    sides: list[SideView | None]
    winner: int | None
    # Null until the stage is played.
    reason: Reason | None


class StageView(TypedDict):
    number: int
    isPlayed: bool
    roundUrl: str | None
    games: list[GameView]


class TermView(TypedDict):
    stage: int
    value: float
    opponent: int | None
    share: float


class SumView(TypedDict):
    measure: Measure
    total: float
    terms: list[TermView]


class RowView(TypedDict):
    rank: int
    player: int
    # The points, then each tie-break in the order in which it is tried.
    sums: list[SumView]
    # What puts this row above the next, if the two have the same points.
    decidedBy: Measure | Literal["seed"] | None


class TournamentBoard(TypedDict):
    """The same for everyone who may look."""

    title: str
    format: Format
    ranking: str
    durationS: int
    stagesAsked: int
    stagesPlanned: int
    isLocked: bool
    isOver: bool
    # "cancelled" or "nobody-played", when the last stage has to be played again.
    setback: str
    entrants: list[EntrantView]
    stages: list[StageView]
    table: list[RowView]
    champion: int | None


class OpenRound(TypedDict):
    code: str
    url: str
    phase: str
    # Without anyone's extra time, since the page is projected.
    closesAt: str | None


class TournamentSnapshot(TypedDict):
    code: str
    revision: int
    serverTime: str
    isHost: bool
    you: int | None
    # Only a guest has one.
    returnCode: str
    round: OpenRound | None
    # Null if the reader said that it has this revision.
    board: TournamentBoard | None


class StageChoice(TypedDict):
    slug: str
    title: str


class TournamentSetup(TypedDict):
    """Written into the page."""

    snapshot: TournamentSnapshot
    joinAddress: str
    isLocalOnly: bool
    challenges: list[StageChoice]
    # Whether the reader has classes, whose students an export names in full.
    teaches: bool
