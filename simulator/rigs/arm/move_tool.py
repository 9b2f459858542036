"""The `move-tool` block: the tip goes to a point, and the engine chooses the angles."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from simulator.errors import BadCommand
from simulator.language.fields import read_number
from simulator.rigs.arm.joint_names import joint_name, listed
from simulator.rigs.arm.reach import Reach
from simulator.rigs.arm.route import Route
from simulator.wording import Words, gettext_noop, say

MAX_TOOL_MOVES = 50
_FURTHEST = 100


class MoveTool(NamedTuple):
    x: float
    y: float
    z: float

    @classmethod
    def read(cls, node: Mapping[str, Any]) -> "MoveTool":
        return cls(
            *(
                read_number(node.get(axis), -_FURTHEST, _FURTHEST, _name_of(axis), " m")
                for axis in "xyz"
            )
        )

    def extend(self, route: Route) -> None:
        turns = route.navigator.turns(route.angles, np.array(self, dtype=np.float64))
        if turns is None:
            raise self._out_of_reach(route.navigator.reach, route.command)
        for joint, angle in turns:
            route.turn(joint, angle)

    def check(self, reach: Reach, index: int) -> None:
        """Raises what `extend` would, without looking for a route."""
        if not reach.reaches(np.array(self, dtype=np.float64)):
            raise self._out_of_reach(reach, index)

    def words(self, route: Route, index: int) -> Words:
        angles = _angles(route, index, [joint.id for joint in route.world.joints])
        template = gettext_noop("tool → x {x}, y {y}, z {z} · {angles}")
        return say(template, angles=angles, **self._asdict())

    def plain(self, route: Route, index: int) -> Words:
        template = gettext_noop("The cutter moved to x {x}, y {y}, z {z}. {note}")
        return say(template, note=self.note(route, index), **self._asdict())

    def note(self, route: Route, index: int) -> Words:
        angles = _angles(route, index, [joint_name(joint.name) for joint in route.world.joints])
        return say(gettext_noop("The robot chose these angles: {angles}."), angles=angles)

    def _out_of_reach(self, reach: Reach, index: int) -> BadCommand:
        x, y, z = reach.nearest(np.array(self, dtype=np.float64))
        template = gettext_noop(
            "The arm cannot stretch or bend to reach that point. "
            "The nearest point it can reach is x {x}, y {y}, z {z}."
        )
        return BadCommand(index, "unreachable", say(template, x=x, y=y, z=z))


def too_many(index: int, total: int) -> BadCommand:
    template = gettext_noop(
        "This program moves the tool to a point {total} times. The most is {limit}. "
        "Take some out, or repeat less."
    )
    words = say(template, total=total, limit=MAX_TOOL_MOVES)
    return BadCommand(index, "too-many-tool-moves", words)


def _name_of(axis: str) -> Words:
    return say(gettext_noop("The {axis} of the point"), axis=axis)


def _angles(route: Route, index: int, names: list[Words | str]) -> Words | str:
    chosen = zip(names, route.angles_after(index), strict=True)
    template = gettext_noop("{joint} {angle}°")
    return listed([say(template, joint=name, angle=round(angle, 1)) for name, angle in chosen])
