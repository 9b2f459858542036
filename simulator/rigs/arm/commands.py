"""The arm's blocks. Each reads itself from the IR and turns into single-joint moves."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from simulator.errors import BadBlock
from simulator.fields import read_number
from simulator.rigs.arm.kinematics import MAX_MOVE_DEG, Angles, Move
from simulator.rigs.arm.world import ArmWorld
from simulator.wording import Words, excerpt, gettext_noop, say


class Route:
    """The moves of a program so far, and where they leave the arm."""

    def __init__(self, world: ArmWorld) -> None:
        self.world = world
        self.angles: Angles = tuple(joint.initial_deg for joint in world.joints)
        self.moves: list[Move] = []
        # By move.
        self.commands: list[int] = []
        # By command; the last is the one being planned.
        self.durations_ms: list[float] = []

    def turn(self, joint: int, to_deg: float) -> None:
        """Adds a turn to the command being planned. A turn of 0° is no move."""
        travel = to_deg - self.angles[joint]
        if abs(travel) > MAX_MOVE_DEG:
            self.turn(joint, self.angles[joint] + math.copysign(MAX_MOVE_DEG / 2, travel))
            self.turn(joint, to_deg)
        elif travel:
            move = Move(self.angles, joint, to_deg)
            self.moves.append(move)
            self.commands.append(len(self.durations_ms) - 1)
            self.durations_ms[-1] += self.duration_ms(joint, travel)
            self.angles = move.end

    def duration_ms(self, joint: int, travel_deg: float) -> float:
        return abs(travel_deg) / self.world.joints[joint].speed_deg_per_sec * 1000


class Command(Protocol):
    def extend(self, route: Route) -> None:
        """Adds this command's moves, or raises BadCommand."""

    def words(self, world: ArmWorld) -> Words:
        """The log's line."""


class SetJointAngle(NamedTuple):
    joint: int
    angle_deg: float

    def extend(self, route: Route) -> None:
        route.turn(self.joint, self.angle_deg)

    def words(self, world: ArmWorld) -> Words:
        joint_id = world.joints[self.joint].id
        return say(gettext_noop("{joint} → {angle}°"), joint=joint_id, angle=self.angle_deg)


class BlockReader:
    def __init__(self, world: ArmWorld) -> None:
        self._joints = world.joints
        self._index_of = {joint.id: index for index, joint in enumerate(world.joints)}
        self._angle_names = [
            say(gettext_noop("The angle for {joint}"), joint=joint.name) for joint in world.joints
        ]

    def set_joint_angle(self, node: Mapping[str, Any]) -> Command:
        index = self._joint(node.get("jointId"))
        joint, what = self._joints[index], self._angle_names[index]
        angle = read_number(node.get("angleDeg"), joint.min_deg, joint.max_deg, what, "°")
        return SetJointAngle(index, angle)

    def _joint(self, joint_id: object) -> int:
        if isinstance(joint_id, str) and joint_id in self._index_of:
            return self._index_of[joint_id]
        template = gettext_noop('This arm has no joint called "{name}". Pick one of: {joints}.')
        names = ", ".join(joint.name for joint in self._joints)
        raise BadBlock("unknown-joint", say(template, name=excerpt(joint_id), joints=names))


READERS: dict[str, Callable[[BlockReader, Mapping[str, Any]], Command]] = {
    "set-joint-angle": BlockReader.set_joint_angle,
}
