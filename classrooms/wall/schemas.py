"""What the wall's, the desk's and the close-up's sockets send. Times are ISO 8601."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from challenges.schemas import PublicChallenge


class Stuck(TypedDict):
    rule: Literal["refusals", "runs", "minutes"]
    count: int


class WorldsPassed(TypedDict):
    passed: int
    # With the hidden ones, which only a submission can pass.
    count: int


class LatestRun(TypedDict):
    picture: str
    progress: float
    # Why it was refused, if it was.
    refusal: str | None
    worlds: NotRequired[WorldsPassed]


class TileWork(TypedDict):
    assignment: str
    challenge: str
    isOpen: bool
    latest: LatestRun | None
    # The best submitted attempt, by the assignment's measure.
    best: float | None
    stuck: Stuck | None


class Tile(TypedDict):
    # The enrolment's.
    id: int
    name: str
    isHere: bool
    handRaisedAt: str | None
    # Where the hand was raised, if not in one of the class's assignments. Then `work` is null.
    handRaisedIn: str | None
    unreadComments: int
    # The others in their pair, if they are in one.
    partners: NotRequired[list[str]]
    work: TileWork | None


class WallSnapshotMessage(TypedDict):
    type: Literal["wall"]
    tiles: list[Tile]
    isPaused: bool


class WallChangeMessage(TypedDict):
    type: Literal["change"]
    # Each replaces the tile with its id, or is new.
    tiles: list[Tile]
    removed: list[int]
    isPaused: bool


class CommentView(TypedDict):
    id: str
    text: str
    author: str
    challenge: str | None
    createdAt: str
    isRead: bool


class CommentList(TypedDict):
    items: list[CommentView]


class DeskClass(TypedDict):
    id: int
    name: str
    isHandRaised: bool
    # This class's own pause, which alone covers its assignments.
    pausedForMs: int


class Call(TypedDict):
    kind: Literal["round", "tournament", "test"]
    url: str
    # The test's, or the tournament's if it is one or a stage of one.
    title: str


class DeskMessage(TypedDict):
    """A student's whole state, sent on connecting and on every change."""

    type: Literal["desk"]
    classes: list[DeskClass]
    comments: list[CommentView]
    calls: list[Call]
    # How long to stay paused if nothing more is heard; 0 when not paused.
    pausedForMs: int


class WorkMessage(TypedDict):
    """Something on the student's home page has changed."""

    type: Literal["work"]


class PauseMessage(TypedDict):
    type: Literal["pause"]
    isPaused: bool


class InClassMessage(TypedDict):
    """Tells a workbench which class its assignment belongs to."""

    type: Literal["in-class"]
    classId: int


class WatchedMessage(TypedDict):
    type: Literal["watched"]
    isWatched: bool


class WorkbenchStanding(TypedDict):
    """What those two messages say, for a workbench that polls."""

    classId: int | None
    isWatched: bool


class SubjectMessage(TypedDict):
    """The challenge that a close-up shows. Any run shown so far is void."""

    type: Literal["subject"]
    challenge: PublicChallenge | None
    context: str | None


class BlocksMessage(TypedDict):
    type: Literal["blocks"]
    # The saved workspace, if there is one.
    workspace: dict[str, Any] | None
    # Of the latest run that reached its end.
    program: dict[str, Any] | None
