"""What a rig supplies. Programs, scoring and playback know rigs through this alone.

A replay asks for three things, each dearer than the last: `read_block` for every block, `plan`
for the unrolled commands, and `Plan.sweep` to carry them out. A program that works its commands
out as it goes gives them one at a time to a `State`, which it can sense, and which ends as a plan.
Waits, loops and variables never reach a rig.
"""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from simulator.authoring.hooks import Author
from simulator.document import Document
from simulator.protocol import Pose
from simulator.wording import Words

World = TypeVar("World", bound=Document)
Command = TypeVar("Command")


class Call(NamedTuple):
    """A block as Python writes it."""

    name: str
    # The block's keys in the IR, in the order of the call's values.
    keys: tuple[str, ...] = ()
    # Those among them that are not numbers.
    choices: tuple[str, ...] = ()


class Reading(NamedTuple):
    value: float | bool | str
    # The two ends of what was measured, in the rig's own coordinates, for a scene to draw.
    span: Sequence[Sequence[float]] = ()


class Motion(NamedTuple):
    """How one command looks when it is played."""

    # (ms since the command began, pose), at least one, the last where the command ends.
    # The pose changes linearly up to each, starting from where the command before left it.
    keyframes: list[tuple[float, Pose]]
    # The log's line, such as `shoulder → 72°`.
    words: Words
    # What the rig decided for itself, shown while the block is selected.
    note: Words | None = None
    # The log's line as a student reads it, such as `Shoulder turned to 72°.`
    plain: Words | None = None


class Remark(NamedTuple):
    """One piece of feedback after a run."""

    code: str
    words: Words
    source_block_id: str | None = None


class Event(NamedTuple):
    command: int
    # Since that command began.
    at_ms: float
    kind: str
    data: dict[str, Any]
    # From this instant on. Completion changes at events and nowhere else.
    completion: float


class Refused(NamedTuple):
    command: int
    # A code such as `head-clearance`, and the same in words for the log.
    reason: str
    label: Words
    # What happened and what to try, for the student.
    words: Words
    # More keys for the result's `refusal`.
    details: dict[str, Any]


class Sweep(Protocol):
    """Commands as they were carried out, up to the last safe pose if one was refused."""

    @property
    def completion(self) -> float: ...

    @property
    def refused(self) -> Refused | None: ...

    def result_keys(self) -> dict[str, Any]:
        """What the rig adds to a result."""

    def motions(self) -> list[Motion]:
        """One for each command that began. Asked for only to play or inspect a run."""

    def events(self) -> list[Event]:
        """In order of time. Asked for only to play a run."""


class Plan(Protocol):
    """Commands as they would go if none were refused."""

    @property
    def durations_ms(self) -> Sequence[float]:
        """One for each command."""

    def sweep(self) -> Sweep: ...


class State(ABC, Generic[Command]):
    """A rig part-way through a program, as if no command so far will be refused."""

    @abstractmethod
    def advance(self, command: Command) -> None:
        """Raises BadCommand as `Rig.plan` would, and is then as it was."""

    @abstractmethod
    def plan(self) -> Plan:
        """Of every command that it has taken."""

    def sense(self, sensor: str, argument: str) -> Reading:
        """`sensor` is one of the rig's, and `argument` one of its choices."""
        raise NotImplementedError

    def read(self, sensor: str, argument: str) -> Reading:
        """Rounded, so that every processor takes the same branch. Adding 0 turns -0.0 into 0.0."""
        value, span = self.sense(sensor, argument)
        return Reading(round(float(value), 3) + 0 if isinstance(value, float) else value, span)


class _Replanning(State[Command]):
    def __init__(self, rig: "Rig[Any, Command]") -> None:
        self._rig = rig
        self._commands: list[Command] = []

    def advance(self, command: Command) -> None:
        self._rig.check([*self._commands, command])
        self._commands.append(command)

    def plan(self) -> Plan:
        return self._rig.plan(self._commands)


class Rig(ABC, Generic[World, Command]):
    """A machine in one world. It is shared between runs, so it keeps nothing of any."""

    world_model: ClassVar[type[Document]]
    block_types: ClassVar[tuple[str, ...]]
    # By block type.
    calls: ClassVar[Mapping[str, Call]] = {}
    # By name, what each may be asked about; None if it takes nothing.
    sensors: Mapping[str, tuple[str, ...] | None] = {}

    def __init__(self, world: World) -> None:
        """May raise BadChallenge for a world that fits its model but cannot be played."""
        self.world = world

    @property
    def listed_sensors(self) -> Mapping[str, tuple[str, ...] | None]:
        """Those of `sensors` that are worth showing unasked, in order."""
        return self.sensors

    @classmethod
    def author(cls) -> Author:
        """`AUTHOR` in the `authoring` module beside the rig's class. A replay never loads it."""
        package = cls.__module__.rpartition(".")[0]
        found: Author = importlib.import_module(f"{package}.authoring").AUTHOR
        return found

    @property
    @abstractmethod
    def initial_pose(self) -> Pose: ...

    @abstractmethod
    def read_block(self, block_type: str, node: Mapping[str, Any]) -> Command:
        """Raises BadBlock. `block_type` is one of the rig's; the rest of `node` is unchecked."""

    @abstractmethod
    def plan(self, commands: Sequence[Command]) -> Plan:
        """Raises BadCommand. With no commands, its sweep is the result of doing nothing."""

    def start(self) -> State[Command]:
        """A rig with sensors supplies its own, which does not plan from the start each time."""
        return _Replanning(self)

    def check(self, commands: Sequence[Command]) -> None:
        """Raises just what `plan` would. It runs in the web process, so a rig may do less."""
        self.plan(commands)

    def feedback(self, sweep: Sweep, block_ids: Sequence[str]) -> list[Remark]:
        """What to tell the student after one of this rig's sweeps. Asked for only to play a run.

        `block_ids` has the id of each command's block.
        """
        return []

    @abstractmethod
    def draw(self, result: Mapping[str, Any] | None) -> str:
        """An SVG of the world after a result, or with None, as it should end up."""
