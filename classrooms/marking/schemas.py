"""What the marking queue and a student's feedback page are sent."""

from typing import Any, Literal

from typing_extensions import TypedDict

from challenges.schemas import PublicChallenge
from simulator.protocol import WorldResult

# begun: something is written, but the student is not yet marked as done.
MarkingState = Literal["nothing", "unmarked", "waiting", "again", "begun", "marked", "released"]


class RubricLevel(TypedDict):
    key: str
    name: str
    # Out of 100.
    worth: float


class RubricCriterion(TypedDict):
    key: str
    name: str
    # What work looks like at each level, by the level's key.
    descriptions: dict[str, str]


class Rubric(TypedDict):
    levels: list[RubricLevel]
    criteria: list[RubricCriterion]


class RemarkView(TypedDict):
    id: str
    text: str
    author: str
    isMine: bool
    isReleased: bool
    attempt: str | None
    line: int | None
    block: int | None


class ReviewView(TypedDict):
    state: MarkingState
    levels: dict[str, str]
    remarks: list[RemarkView]
    # How the grade is made up with these levels, in words.
    sum: str


class HistoryStep(TypedDict):
    """A submission, or a state of the workspace that was saved along the way."""

    kind: Literal["attempt", "copy"]
    id: str
    when: str
    words: str
    counts: bool


class ChallengeHistory(TypedDict):
    title: str
    # Newest first.
    steps: list[HistoryStep]


class MarkingSheet(TypedDict):
    review: ReviewView
    challenges: list[ChallengeHistory]
    newestAttempt: str | None


class ShownWork(TypedDict):
    challenge: PublicChallenge
    context: str
    # An attempt has a program, and a copy has blocks.
    program: dict[str, Any] | None
    blocks: dict[str, Any] | None
    verdicts: list[WorldResult]


class QueueEntry(TypedDict):
    id: int
    name: str
    state: MarkingState


class PhraseView(TypedDict):
    id: int
    text: str


class PhraseList(TypedDict):
    items: list[PhraseView]


class QueueSetup(TypedDict):
    # Below `/api/v1/`.
    path: str
    students: list[QueueEntry]
    rubric: Rubric | None
    phrases: list[PhraseView]
    maxLength: int
