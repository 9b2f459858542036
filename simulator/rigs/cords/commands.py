"""The gripper's four blocks, and where a list of them would take it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from simulator.errors import BadCommand
from simulator.language.fields import read_number
from simulator.rig import Call
from simulator.rigs.cords.world import Box, Triple
from simulator.wording import Words, gettext_noop, say

MOVE_TO, MOVE_BY, GRIP, RELEASE = BLOCK_TYPES = ("move-to", "move-by", "grip", "release")
CALLS = {
    MOVE_TO: Call("move_to", ("x", "y", "z")),
    MOVE_BY: Call("move_by", ("x", "y", "z")),
    GRIP: Call("grip"),
    RELEASE: Call("release"),
}
# The time that the claws take to close or open.
CLAW_MS = 400.0

_VALUE_FOR = {axis: say(gettext_noop("The value for {axis}"), axis=axis) for axis in "xyz"}
_OUTSIDE = gettext_noop(
    "This move would take {axis} to {value} m. The gripper can only go from {low} to {high} m."
)


class Command(NamedTuple):
    type: str
    # The point of a `move-to`, or the offset of a `move-by`.
    vector: Triple = (0.0, 0.0, 0.0)


def read_command(block_type: str, node: Mapping[str, Any], reach: Box) -> Command:
    if block_type in (GRIP, RELEASE):
        return Command(block_type)
    values = []
    for axis, low, high in zip("xyz", *reach, strict=True):
        span = round(high - low, 9)
        limits = (low, high) if block_type == MOVE_TO else (-span, span)
        values.append(read_number(node.get(axis), *limits, _VALUE_FOR[axis], " m"))
    return Command(block_type, (values[0], values[1], values[2]))


def route(start: Triple, commands: Sequence[Command], reach: Box) -> list[Triple]:
    """The start, then the knot's place after each command. Raises BadCommand."""
    points = [start]
    for index, (block_type, vector) in enumerate(commands):
        point = vector if block_type == MOVE_TO else points[-1]
        if block_type == MOVE_BY:
            # Rounded, so that ten steps of 0.1 end exactly 1 further on.
            x, y, z = (round(at + by, 9) for at, by in zip(point, vector, strict=True))
            point = (x, y, z)
            for axis, value, low, high in zip("xyz", point, *reach, strict=True):
                if not low <= value <= high:
                    words = say(_OUTSIDE, axis=axis, value=value, low=low, high=high)
                    raise BadCommand(index, "out-of-range", words)
        points.append(point)
    return points


def describe_move(end: Triple) -> Words:
    x, y, z = (round(at, 3) for at in end)
    return say(gettext_noop("gripper → x {x}, y {y}, z {z}"), x=x, y=y, z=z)


def narrate_move(end: Triple) -> Words:
    template = gettext_noop("The gripper moved to x {x}, y {y}, z {z}.")
    return say(template, **describe_move(end).values)
