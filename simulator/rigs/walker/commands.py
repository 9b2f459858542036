"""The walker's two blocks, and the limits on a program of them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from simulator.errors import BadBlock, BadCommand
from simulator.language.fields import read_number
from simulator.rigs.walker.world import WalkerWorld
from simulator.wording import Words, excerpt, gettext_noop, say

SET_BAR_LENGTH = "set-bar-length"
TURN_CRANK = "turn-crank"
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


def time_commands(world: WalkerWorld, commands: Sequence[Command]) -> list[float]:
    """Each command's duration. Raises BadCommand for the first one past a limit."""
    lengths, changes, turned = world.linkage.dimensions, 0, 0.0
    durations = []
    for index, command in enumerate(commands):
        if isinstance(command, Turn):
            turned += abs(command.by_deg)
            durations.append(1000 * abs(command.by_deg) / world.crank_speed_deg_per_sec)
        else:
            changes += 1
            travel = abs(command.length - lengths[command.bar])
            lengths[command.bar] = command.length
            durations.append(1000 * travel / world.bar_speed_per_sec)
        if turned > 360 * world.max_turns + 1e-6:
            template = gettext_noop(
                "The wind has run out. Whole turns of the crank allowed here: {turns}."
            )
            raise BadCommand(index, "too-many-turns", say(template, turns=world.max_turns))
        if changes > MAX_CHANGES:
            template = gettext_noop(
                "A program can set a length {most} times at most. A length stays once it is set."
            )
            raise BadCommand(index, "too-many-changes", say(template, most=MAX_CHANGES))
    return durations
