"""What the challenge routes and the workbench's socket send, beside the engine's messages."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from accounts.schemas import Person
from challenges.workspaces.schemas import *  # noqa: F403 (types are generated from this module)
from simulator.authoring.verdicts import Verdicts
from simulator.playback.polling import Cursor
from simulator.protocol import (
    EngineMessage,
    ErrorMessage,
    Frame,
    FramesMessage,
    InspectionMessage,
    LogMessage,
    Problem,
    Result,
    StateMessage,
    TraceMessage,
)
from simulator.teaching import Work


class Weights(TypedDict):
    completion: float
    efficiency: float
    time: float


class Scoring(TypedDict):
    weights: Weights
    referenceProgramCost: float
    referenceTimeMs: float


class ChallengeSummary(TypedDict):
    slug: str
    title: str
    rig: str
    version: int


class ChallengeList(TypedDict):
    items: list[ChallengeSummary]


class ShownWorld(TypedDict):
    # A JSON Merge Patch on the challenge's `world`.
    patch: dict[str, Any]
    order: dict[str, Any]
    hidden: bool
    idleCompletion: float


class HiddenWorld(TypedDict):
    """It keeps its place, so that worlds have the same numbers for everyone."""

    hidden: Literal[True]


class ScoringRules(TypedDict):
    """The engine's own numbers, for explaining a score."""

    commandCost: float
    oneStar: float
    twoStars: float
    thirdStar: float


class PredictionAsked(TypedDict):
    """About what the starter will do."""

    question: str
    choices: list[str]


class PredictionAnswer(TypedDict):
    # The place of the right choice, from 0.
    answer: int
    why: str


class Diagnosis(TypedDict):
    hint: Problem | None


class PublicChallenge(ChallengeSummary):
    """All that a student may be sent of a challenge."""

    format: int
    blocks: list[str]
    scoring: Scoring
    world: dict[str, Any]
    brief: str
    # The brief's Markdown, rendered and sanitised.
    briefHtml: str
    hints: list[str]
    starter: dict[str, Any] | None
    idleCompletion: float
    order: NotRequired[dict[str, Any]]
    # World 1 onwards. `world` is world 0.
    moreWorlds: NotRequired[list[ShownWorld | HiddenWorld]]
    concepts: NotRequired[list[str]]
    # The concepts that a full mark needs.
    requires: NotRequired[list[str]]
    work: NotRequired[Work]
    # A project: it shows no target and no score.
    freePlay: NotRequired[bool]
    predict: NotRequired[PredictionAsked]
    rules: ScoringRules


class MarkView(TypedDict):
    # As it is shown. None if the attempt earns no mark.
    value: float | None
    why: Problem


class AttemptView(TypedDict):
    id: str
    status: Literal["queued", "scored", "failed"]
    submittedAt: str
    result: Result | None
    # The hidden world that its owner may now open and watch. Only their latest score has one.
    openableWorld: NotRequired[int]
    # Only where work is marked by gain.
    mark: NotRequired[MarkView]


class AttemptList(TypedDict):
    items: list[AttemptView]
    best: AttemptView | None


class Cue(TypedDict):
    # Counted from the first cue.
    afterMs: float
    messages: list[StateMessage | FramesMessage | LogMessage | InspectionMessage | ErrorMessage]
    # Where the viewer stands once it has acted on these messages.
    cursor: Cursor
    # If the control asked for one. It follows the last `frames` among the messages.
    trace: NotRequired[TraceMessage]


class CueList(TypedDict):
    cues: list[Cue]


class RecordingView(TypedDict):
    frames: list[Frame]
    result: Result
    trace: NotRequired[TraceMessage]


class WorkbenchSetup(TypedDict):
    """What a page hands to the workbench."""

    challenge: PublicChallenge
    context: str
    # Whether the ghost pose and the path preview are offered.
    aids: bool
    person: Person | None


class NotePart(TypedDict):
    title: str
    html: str


class TeacherNoteView(TypedDict):
    parts: list[NotePart]


class StudioSetup(TypedDict):
    """What a page hands to the studio's editor."""

    id: int
    ownerId: str
    revision: int
    document: dict[str, Any]
    workspaces: dict[str, Any]
    briefHtml: str
    # Every block that the rig has.
    blockTypes: list[str]
    isPublished: bool
    # The id of the version that the draft edits.
    baseId: int | None


class DraftSaved(TypedDict):
    id: int
    revision: int
    briefHtml: str


class Passage(TypedDict):
    text: str
    isChanged: bool


class PartDifference(TypedDict):
    key: str
    title: str
    before: list[Passage]
    after: list[Passage]


class NewerVersion(TypedDict):
    """What has been published since a draft began, where the draft would undo it."""

    version: int
    baseVersion: int
    publishedBy: str
    # From the draft to the newer version.
    differences: list[PartDifference]
    # The keys of those parts that the draft has changed too.
    changedInBoth: list[str]


class TargetChecks(TypedDict):
    failures: list[Problem]


class WorldVerdicts(Verdicts):
    # For each world, its settings that are not the first's.
    unlikeFirst: list[list[str]]


class VariedWorld(TypedDict):
    world: dict[str, Any]
    order: dict[str, Any]


class DraftChecks(TypedDict):
    failures: list[Problem]
    newer: NotRequired[NewerVersion]


class Published(TypedDict):
    slug: str
    version: int
    url: str


class SnapshotMessage(TypedDict):
    """The first message on every connection, so that a message lost earlier costs nothing."""

    type: Literal["snapshot"]
    # This person's latest attempts here, newest first.
    attempts: list[AttemptView]
    best: AttemptView | None


class AttemptMessage(TypedDict):
    type: Literal["attempt"]
    attempt: AttemptView
    # This person's best here, with that attempt counted.
    best: AttemptView | None


class PongMessage(TypedDict):
    """Answers `{"type": "ping"}`: a browser cannot otherwise tell that its Wi-Fi went quiet."""

    type: Literal["pong"]


# On the socket each also carries `seq`, which counts from 1 on every connection.
ServerMessage = EngineMessage | SnapshotMessage | AttemptMessage | PongMessage
