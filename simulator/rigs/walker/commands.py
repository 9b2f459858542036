"""The walker's two blocks, and the limits on a program of them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from simulator.errors import BadBlock, BadCommand
from simulator.language.fields import read_number
from simulator.rig import Call
from simulator.rigs.walker.world import WalkerWorld
from simulator.wording import Words, excerpt, gettext_noop, say

SET_BAR_LENGTH = "set-bar-length"
TURN_CRANK = "turn-crank"
CALLS = {
    SET_BAR_LENGTH: Call("set_bar", ("barId", "length"), choices=("barId",)),
    TURN_CRANK: Call("turn_crank", ("byDeg",)),
}
# Each makes a new leg, whose whole turn must be proved.
MAX_CHANGES = 16


class SetLength(NamedTuple):
    bar: str
    length: float

    @property
    def words(self) -> Words:
        return say(gettext_noop("bar {bar} → {length}"), bar=self.bar, length=self.length)

    @property
    def plain(self) -> Words:
        template = gettext_noop("The length of bar {bar} is now {length}.")
        return say(template, bar=self.bar, length=self.length)


class Turn(NamedTuple):
    by_deg: float

    @property
    def words(self) -> Words:
        return say(gettext_noop("crank by {angle}°"), angle=self.by_deg)

    @property
    def plain(self) -> Words:
        return say(gettext_noop("The crank turned by {angle}°."), angle=self.by_deg)


Command = SetLength | Turn


def read_command(world: WalkerWorld, block_type: str, node: Mapping[str, Any]) -> Command:
    if block_type == TURN_CRANK:
        what = say(gettext_noop("The crank's turn"))
        return Turn(read_number(node.get("byDeg"), -360, 360, what, "°"))
    name = node.get("barId")
    bar = next((bar for bar in world.adjustable if bar.id == name), None)
    if bar is None:
        template = gettext_noop('You cannot change a bar called "{bar}" here. Pick another bar.')
        raise BadBlock("unknown-bar", say(template, bar=excerpt(name)))
    what = say(gettext_noop("The length of bar {bar}"), bar=bar.id)
    return SetLength(bar.id, read_number(node.get("length"), bar.min, bar.max, what))


class Timer:
    """Times commands in turn, and holds them to the limits."""

    def __init__(self, world: WalkerWorld) -> None:
        self.durations_ms: list[float] = []
        self._world, self._lengths = world, world.linkage.dimensions
        self._changes, self._turned = 0, 0.0

    def add(self, command: Command) -> None:
        world, index = self._world, len(self.durations_ms)
        if isinstance(command, Turn):
            self._turned += abs(command.by_deg)
            duration = 1000 * abs(command.by_deg) / world.crank_speed_deg_per_sec
        else:
            self._changes += 1
            travel = abs(command.length - self._lengths[command.bar])
            self._lengths[command.bar] = command.length
            duration = 1000 * travel / world.bar_speed_per_sec
        if self._turned > 360 * world.max_turns + 1e-6:
            template = gettext_noop(
                "The wind has run out. Whole turns of the crank allowed here: {turns}."
            )
            raise BadCommand(index, "too-many-turns", say(template, turns=world.max_turns))
        if self._changes > MAX_CHANGES:
            template = gettext_noop(
                "A program can set a length {most} times at most. A length stays once it is set."
            )
            raise BadCommand(index, "too-many-changes", say(template, most=MAX_CHANGES))
        self.durations_ms.append(duration)


def time_commands(world: WalkerWorld, commands: Sequence[Command]) -> list[float]:
    """Each command's duration. Raises BadCommand for the first one past a limit."""
    timer = Timer(world)
    for command in commands:
        timer.add(command)
    return timer.durations_ms
