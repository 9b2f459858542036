"""What a workbench and the engine say to each other, whatever carries the messages.

The browser's types are generated from these (`make types`).
"""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema
from pydantic.alias_generators import to_camel
from typing_extensions import TypedDict

from simulator.document import Whole

PlaybackState = Literal["idle", "running", "paused", "completed", "stopped", "error"]

# A rig's named coordinates. Each changes linearly from one frame to the next.
Pose = dict[str, float]

LogLevel = Literal["info", "success", "error"]


class Translatable(TypedDict, total=False):
    """What `simulator.translate` needs to put a `message` or `text` into another language."""

    template: str
    values: dict[str, Any]


class Sentence(Translatable):
    message: str


class Problem(Translatable):
    code: str
    message: str
    sourceBlockId: NotRequired[str]
    # In a program given as Python, from 1.
    line: NotRequired[int]


class Metrics(TypedDict):
    sourceBlockCount: int
    # With several worlds, a mean. A browser is sent it rounded, and exact under the next key.
    executedCommandCount: Annotated[int | float, WithJsonSchema({"type": "integer"})]
    meanExecutedCommandCount: NotRequired[float]
    estimatedDurationMs: float


class Score(TypedDict):
    completion: float
    efficiency: float
    time: float
    final: float


class Refusal(Translatable):
    """Rigs add keys of their own, such as the arm's `jointId` and `safeAngleDeg`."""

    reason: str
    sourceBlockId: str
    message: str
    line: NotRequired[int]
    part: NotRequired[str]
    obstacle: NotRequired[str]
    point: NotRequired[list[float]]


class WorldResult(TypedDict):
    """A student is sent only the first three keys of a hidden world."""

    # Its place among the challenge's worlds, from 0.
    world: int
    hidden: bool
    passed: bool
    outcome: NotRequired[Literal["completed", "refused"]]
    completion: NotRequired[float]
    progress: NotRequired[float]
    printed: NotRequired[list[str]]
    refusal: NotRequired[Refusal]


class Result(TypedDict):
    """A replay's result. Rigs add keys of their own, such as the arm's `cut`."""

    outcome: Literal["completed", "refused", "invalid"]
    completion: float
    progress: float
    beatsIdle: bool
    stars: int
    score: Score | None
    metrics: Metrics | None
    refusal: NotRequired[Refusal]
    errors: NotRequired[list[Problem]]
    # In the first world.
    printed: NotRequired[list[str]]
    worlds: NotRequired[list[WorldResult]]
    # Progress beyond the starter's, 0 to 100.
    gain: NotRequired[float]
    conceptsUsed: NotRequired[list[str]]


class SensorReading(TypedDict):
    sensor: str
    # As Python writes it, such as `tension("A")`.
    call: str
    value: str
    # The two ends of what was measured, in the rig's own coordinates.
    span: NotRequired[list[list[float]]]


class TraceStep(TypedDict):
    """The moment before a statement runs. A loop's heading has one for each pass."""

    # Null in the last step, which shows how the run ended.
    sourceBlockId: str | None
    line: NotRequired[int]
    executedCommandCount: int
    printedCount: int
    # Inside a call: of which function, and how many calls deep.
    function: NotRequired[str]
    depth: NotRequired[int]
    # What has changed since the step before, as Python shows it. Null for what is out of sight.
    variables: NotRequired[dict[str, str | None]]
    sensors: NotRequired[dict[str, str | None]]
    # What this statement goes on to read.
    readings: NotRequired[list[SensorReading]]


class Faces(TypedDict):
    """The face of a program that it was not sent in."""

    python: NotRequired[str]
    nodes: NotRequired[list[dict[str, Any]]]
    # By block id.
    lines: dict[str, int]


class RigEvent(TypedDict):
    """Something that happens at an instant. The arm's is `cut`, with `{"voxels": [[i, j, k]]}`."""

    atMs: float
    kind: str
    data: dict[str, Any]


class Frame(TypedDict):
    """The world at `atMs` of the run, with the events since the frame before."""

    atMs: float
    pose: Pose
    # The command in progress, or the one that ends here; null in a run's first frame.
    sourceBlockId: str | None
    # Where the program is Python.
    line: NotRequired[int]
    executedCommandCount: int
    completion: float
    events: list[RigEvent]


class LogLine(Translatable):
    """The browser adds the time of day, because it knows the student's time zone."""

    level: LogLevel
    text: str
    sourceBlockId: str | None
    # What a student reads in place of `text`, which names things by their ids.
    plain: NotRequired[Sentence]


class StateMessage(TypedDict):
    """Sent on connecting and on every change, after the frames that lead up to it."""

    type: Literal["state"]
    state: PlaybackState
    atMs: float
    durationMs: float
    speed: float
    # Provisional unless the state is `completed`.
    completion: float
    # Set in `completed` and `error`.
    result: Result | None
    # With a result: what went well or badly, most useful first, some of it about one block.
    feedback: NotRequired[list[Problem]]
    # The world being watched, unless it is the first. The result is of every shown world.
    world: NotRequired[int]


class TraceMessage(TypedDict):
    """The whole of a run for a debugger, sent after its first frames if the control asked."""

    type: Literal["trace"]
    steps: list[TraceStep]
    # Whether steps are missing before the last: a long run is traced only at its start.
    isCutShort: bool
    printed: list[str]


class FramesMessage(TypedDict):
    type: Literal["frames"]
    # Forget earlier frames: a run starts, or the world was reset.
    fresh: bool
    # False when the frames are to be jumped over, as for Test.
    animate: bool
    frames: list[Frame]


class LogMessage(TypedDict):
    type: Literal["log"]
    lines: list[LogLine]


class Stroke(TypedDict):
    """The motion of one executed command."""

    start: Pose
    end: Pose


class InspectionMessage(TypedDict):
    """What can be said of a program while it is being edited."""

    type: Literal["inspection"]
    requestId: int
    errors: list[Problem]
    # Of the whole program, even if a block would be refused.
    metrics: Metrics | None
    # The distinct motions of the chosen block (of its body, for a repeat), up to any refusal.
    # Of a very long path, only the beginning.
    strokes: list[Stroke]
    # Where the rig stands after the chosen block, or after the program if none was chosen.
    endPose: Pose | None
    # What the rig decided for itself in the chosen block, such as the angles that reach a point.
    note: NotRequired[Problem]
    # Every sensor, as it reads at `endPose`.
    sensors: NotRequired[list[SensorReading]]
    faces: NotRequired[Faces]


class ErrorMessage(TypedDict):
    """A control was not carried out, and playback is as it was."""

    type: Literal["error"]
    # The `type` of the control, if it could be read.
    control: str | None
    errors: list[Problem]


EngineMessage = (
    StateMessage | FramesMessage | LogMessage | TraceMessage | InspectionMessage | ErrorMessage
)


class _Control(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, strict=True, frozen=True, allow_inf_nan=False
    )


CommandCount = Annotated[int, Field(ge=0, le=1_000_000), Whole]


class ProgramControl(_Control):
    """Run and Test start afresh in any state. Step reads the program unless a run is paused."""

    type: Literal["run", "step", "test"]
    program: Any = None
    trace: bool = False
    # For `run`: pause once this many commands are done, even if they are all that there are.
    until: CommandCount | None = None


class PlainControl(_Control):
    type: Literal["pause", "resume", "stop", "reset"]
    # For `resume`, as for `run`. With it, a run that is already playing may be given a new limit.
    until: CommandCount | None = None


class SpeedControl(_Control):
    type: Literal["speed"]
    speed: float = Field(ge=0.5, le=4)


class WorldControl(_Control):
    """Resets, and from then on plays and inspects in this world."""

    type: Literal["world"]
    world: Annotated[int, Field(ge=0, le=100), Whole]


class RestoreControl(_Control):
    """Takes up a run again after a lost connection: paused at `atMs`, earlier frames resent."""

    type: Literal["restore"]
    program: Any
    trace: bool = False
    at_ms: float = Field(ge=0)
    # From the last frame seen. It tells apart commands that take no time.
    executed_command_count: CommandCount | None = None
    # That of the last `run` or `resume`, so that a run paused after its last command stays so.
    until: CommandCount | None = None


class InspectControl(_Control):
    type: Literal["inspect"]
    request_id: Annotated[int, Field(ge=-(2**53), le=2**53), Whole]
    program: Any
    source_block_id: str | None = None
    faces: bool = False


Control = Annotated[
    ProgramControl | PlainControl | SpeedControl | WorldControl | RestoreControl | InspectControl,
    Field(discriminator="type"),
]
