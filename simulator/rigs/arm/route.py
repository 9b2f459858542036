"""The single-joint moves that a program comes down to."""

import math
from bisect import bisect_right

from simulator.protocol import Pose
from simulator.rigs.arm.kinematics import MAX_MOVE_DEG, Angles, Move
from simulator.rigs.arm.navigator import Navigator
from simulator.rigs.arm.world import CUTTER_KEY, ArmWorld


def pose_of(world: ArmWorld, angles: Angles, cutter_on: bool) -> Pose:
    pose = {joint.id: angle for joint, angle in zip(world.joints, angles, strict=True)}
    pose[CUTTER_KEY] = float(cutter_on)
    return pose


class Route:
    """The moves of a program so far, and where they leave the arm."""

    def __init__(self, world: ArmWorld, navigator: Navigator) -> None:
        self.world, self.navigator = world, navigator
        self.start = world.initial_angles
        self.angles = self.start
        self.cutter_on = world.cutter_on
        self.moves: list[Move] = []
        # By move.
        self.commands: list[int] = []
        self.cutting: list[bool] = []
        # By command; the last is the one being planned.
        self.durations_ms: list[float] = []
        # The commands that switch the cutter, and whether they switch it on.
        self.switches: dict[int, bool] = {}

    @property
    def command(self) -> int:
        """The index of the command being planned."""
        return len(self.durations_ms) - 1

    def turn(self, joint: int, to_deg: float) -> None:
        """Adds a turn to the command being planned. A turn of 0° is no move."""
        travel = to_deg - self.angles[joint]
        if abs(travel) > MAX_MOVE_DEG:
            self.turn(joint, self.angles[joint] + math.copysign(MAX_MOVE_DEG / 2, travel))
            self.turn(joint, to_deg)
        elif travel:
            move = Move(self.angles, joint, to_deg)
            self.moves.append(move)
            self.commands.append(self.command)
            self.cutting.append(self.cutter_on)
            self.durations_ms[-1] += self.duration_ms(joint, travel)
            self.angles = move.end

    def switch_cutter(self, on: bool) -> None:
        self.cutter_on = self.switches[self.command] = on

    def angles_after(self, command: int) -> Angles:
        made = bisect_right(self.commands, command)
        return self.moves[made - 1].end if made else self.start

    def duration_ms(self, joint: int, travel_deg: float) -> float:
        return abs(travel_deg) / self.world.joints[joint].speed_deg_per_sec * 1000
