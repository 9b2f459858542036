"""The arm's blocks. Each reads itself from the IR and turns into single-joint moves."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from simulator.errors import BadBlock, BadCommand
from simulator.language.fields import read_number
from simulator.rig import Call
from simulator.rigs.arm.joint_names import joint_name, listed
from simulator.rigs.arm.move_tool import MoveTool
from simulator.rigs.arm.route import Route
from simulator.rigs.arm.world import ArmWorld
from simulator.wording import Words, excerpt, gettext_noop, say

# Sums of turns are rounded to this many decimals, so that ten turns of 0.1° make exactly 1°.
_ANGLE_DECIMALS = 9


class Command(Protocol):
    def extend(self, route: Route) -> None:
        """Adds this command's moves, or raises BadCommand."""

    def words(self, route: Route, index: int) -> Words:
        """The log's line for this command, which is the route's at `index`."""

    def plain(self, route: Route, index: int) -> Words:
        """The same line as a student reads it."""


class SetJointAngle(NamedTuple):
    joint: int
    angle_deg: float

    def extend(self, route: Route) -> None:
        route.turn(self.joint, self.angle_deg)

    def words(self, route: Route, index: int) -> Words:
        joint_id = route.world.joints[self.joint].id
        return say(gettext_noop("{joint} → {angle}°"), joint=joint_id, angle=self.angle_deg)

    def plain(self, route: Route, index: int) -> Words:
        name = joint_name(route.world.joints[self.joint].name)
        return say(gettext_noop("{joint} turned to {angle}°."), joint=name, angle=self.angle_deg)


class TurnJoint(NamedTuple):
    joint: int
    by_deg: float

    def extend(self, route: Route) -> None:
        if not self.by_deg:
            return
        joint, start = route.world.joints[self.joint], route.angles[self.joint]
        angle = round(start + self.by_deg, _ANGLE_DECIMALS)
        nearest = min(joint.max_deg, max(joint.min_deg, angle))
        if abs(angle - nearest) > 10**-_ANGLE_DECIMALS:
            template = gettext_noop(
                "{joint} would turn from {start}° to {angle}°, but it only goes from {low}° to "
                "{high}°. Turn it less, or start from another angle."
            )
            limits = {"low": joint.min_deg, "high": joint.max_deg}
            words = say(template, joint=joint_name(joint.name), start=start, angle=angle, **limits)
            raise BadCommand(route.command, "out-of-range", words)
        route.turn(self.joint, nearest)

    def words(self, route: Route, index: int) -> Words:
        return say(
            gettext_noop("{joint} by {turn}° → {angle}°"),
            joint=route.world.joints[self.joint].id,
            turn=f"{self.by_deg + 0:+.10g}",
            angle=route.angles_after(index)[self.joint],
        )

    def plain(self, route: Route, index: int) -> Words:
        return say(
            gettext_noop("{joint} turned by {turn}°, to {angle}°."),
            joint=joint_name(route.world.joints[self.joint].name),
            turn=self.by_deg,
            angle=round(route.angles_after(index)[self.joint], 2),
        )


class SetCutter(NamedTuple):
    on: bool

    def extend(self, route: Route) -> None:
        route.switch_cutter(self.on)

    def words(self, route: Route, index: int) -> Words:
        return say(gettext_noop("cutter on") if self.on else gettext_noop("cutter off"))

    def plain(self, route: Route, index: int) -> Words:
        on, off = gettext_noop("The cutter is on."), gettext_noop("The cutter is off.")
        return say(on if self.on else off)


class BlockReader:
    def __init__(self, world: ArmWorld) -> None:
        self._joints = world.joints
        self._index_of = {joint.id: index for index, joint in enumerate(world.joints)}
        self._angle_names = [
            say(gettext_noop("The angle for {joint}"), joint=joint_name(joint.name))
            for joint in world.joints
        ]
        self._turn_names = [
            say(gettext_noop("The turn for {joint}"), joint=joint_name(joint.name))
            for joint in world.joints
        ]

    def set_joint_angle(self, node: Mapping[str, Any]) -> Command:
        index = self._joint(node.get("jointId"))
        joint, what = self._joints[index], self._angle_names[index]
        angle = read_number(node.get("angleDeg"), joint.min_deg, joint.max_deg, what, "°")
        return SetJointAngle(index, angle)

    def turn_joint(self, node: Mapping[str, Any]) -> Command:
        index = self._joint(node.get("jointId"))
        span = round(self._joints[index].max_deg - self._joints[index].min_deg, _ANGLE_DECIMALS)
        turn = read_number(node.get("byDeg"), -span, span, self._turn_names[index], "°")
        return TurnJoint(index, turn)

    def set_cutter(self, node: Mapping[str, Any]) -> Command:
        if isinstance(on := node.get("on"), bool):
            return SetCutter(on)
        template = gettext_noop("The cutter can only be on or off. Pick one of the two.")
        raise BadBlock("not-on-or-off", say(template))

    def _joint(self, joint_id: object) -> int:
        if isinstance(joint_id, str) and joint_id in self._index_of:
            return self._index_of[joint_id]
        template = gettext_noop('This arm has no joint called "{name}". Pick one of: {joints}.')
        names = listed([joint_name(joint.name) for joint in self._joints])
        raise BadBlock("unknown-joint", say(template, name=excerpt(joint_id), joints=names))


READERS: dict[str, Callable[[BlockReader, Mapping[str, Any]], Command]] = {
    "set-joint-angle": BlockReader.set_joint_angle,
    "turn-joint": BlockReader.turn_joint,
    "set-cutter": BlockReader.set_cutter,
    "move-tool": lambda _, node: MoveTool.read(node),
}
CALLS = {
    "set-joint-angle": Call("set_joint", ("jointId", "angleDeg"), choices=("jointId",)),
    "turn-joint": Call("turn_joint", ("jointId", "byDeg"), choices=("jointId",)),
    "set-cutter": Call("set_cutter", ("on",), choices=("on",)),
    "move-tool": Call("move_tool", ("x", "y", "z")),
}
