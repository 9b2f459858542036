"""Where the arm is, and the circles that its points follow while one joint turns."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.rigs.arm.world import ArmWorld

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Angles = tuple[float, ...]

SHOULDER, ELBOW, WRIST, TIP = range(4)
# A longer turn is made of several moves: the clearance test needs tan(sweep / 4) to stay small.
MAX_MOVE_DEG = 200.0

_PIVOT_OF_JOINT = np.array([SHOULDER, SHOULDER, SHOULDER, ELBOW, WRIST], dtype=np.intp)
# By joint and point: 1 if the joint carries the point.
_CARRIES = (np.arange(4) > _PIVOT_OF_JOINT[:, None]).astype(np.float64)[:, :, None]
_IDENTITY = np.eye(3, dtype=np.float64)
# `(a @ _CROSS).reshape(3, 3)` is the matrix that takes a row vector r to a × r.
_CROSS = np.cross(_IDENTITY[:, None], _IDENTITY[None, :]).reshape(3, 9)
# From a circle's points at 0°, 90° and -90°, to its centre, u and v.
_CIRCLE_THROUGH = np.array([[0, 0.5, 0.5], [1, -0.5, -0.5], [0, 0.5, -0.5]], dtype=np.float64)


class Move(NamedTuple):
    """One joint turning, from the pose `start` to the angle `to_deg`."""

    start: Angles
    joint: int
    to_deg: float

    @property
    def from_deg(self) -> float:
        return self.start[self.joint]

    @property
    def end(self) -> Angles:
        return (*self.start[: self.joint], self.to_deg, *self.start[self.joint + 1 :])


class Arcs(NamedTuple):
    """Each point of each move is at `centre + u cos θ + v sin θ`, as θ goes from -half to half."""

    # Indexed by move, point (SHOULDER to TIP) and axis.
    centre: Floats
    u: Floats
    v: Floats
    # In radians, by move.
    half: Floats
    joint: Indices

    def some(self, moves: slice) -> "Arcs":
        return Arcs._make(values[moves] for values in self)


class Chain:
    def __init__(self, world: ArmWorld) -> None:
        axes = ["xyz".index(joint.axis) for joint in world.joints]
        self._axes = _IDENTITY[axes]
        # From the wrist inwards: each joint, the link after it, and the two axes that it mixes.
        links = (0.0, 0.0, world.arm.upper_arm, world.arm.forearm, world.arm.tool)
        self._inwards = [(n, links[n], (axes[n] + 1) % 3, (axes[n] + 2) % 3) for n in range(5)][
            ::-1
        ]
        self._height = world.arm.shoulder_height
        # Rodrigues: R = a aᵀ + (I - a aᵀ) cos θ + [a]× sin θ.
        self._along = self._axes[:, :, None] * self._axes[:, None, :]
        self._across = _IDENTITY - self._along
        self._skew = (self._axes @ _CROSS).reshape(5, 3, 3).transpose(0, 2, 1).copy()
        arm = world.arm
        self._lengths = np.array([[arm.upper_arm], [arm.forearm], [arm.tool]], dtype=np.float64)
        self._shoulder = np.array([0, arm.shoulder_height, 0], dtype=np.float64)

    def points(self, poses: Sequence[Angles] | Floats) -> Floats:
        """The shoulder, elbow, wrist and tip in each pose."""
        return self._points(self._frames(np.radians(np.array(poses, dtype=np.float64))))

    def tip(self, angles: Angles) -> list[float]:
        """For one pose, plain floats are several times quicker than arrays."""
        at = [0.0, 0.0, 0.0]
        for joint, link, a, b in self._inwards:
            at[0] += link
            cos, sin = math.cos(turn := math.radians(angles[joint])), math.sin(turn)
            at[a], at[b] = at[a] * cos - at[b] * sin, at[a] * sin + at[b] * cos
        at[1] += self._height
        return at

    def tip_arc(self, move: Move) -> Arcs:
        """`arcs` of one move, with the tip alone as its last point."""
        half = (move.to_deg - move.from_deg) / 2
        before, after = move.start[: move.joint], move.start[move.joint + 1 :]
        midway, quarter = move.from_deg + half, math.copysign(90, half)
        tips = [self.tip((*before, midway + turn, *after)) for turn in (0, quarter, -quarter)]
        centre, u, v = (_CIRCLE_THROUGH @ tips)[:, None, None]
        half_turn = np.array([math.radians(abs(half))], dtype=np.float64)
        return Arcs(centre, u, v, half_turn, np.array([move.joint], dtype=np.intp))

    def arcs(self, moves: Sequence[Move]) -> Arcs:
        starts, joints, targets = zip(*moves, strict=True)
        return self.arcs_from(
            np.array(starts, dtype=np.float64),
            np.array(joints, dtype=np.intp),
            np.array(targets, dtype=np.float64),
        )

    def arcs_from(self, starts: Floats, joint: Indices, targets: Floats) -> Arcs:
        each = np.arange(len(joint), dtype=np.intp)
        midway = np.radians(starts)
        half = (np.radians(targets) - midway[each, joint]) / 2
        midway[each, joint] += half
        frames = self._frames(midway)
        points = self._points(frames)
        # Flipping the axis of a backward move lets θ always rise.
        axis = frames[each, joint] @ self._axes[joint, :, None]
        axis = axis.reshape(-1, 1, 3) * np.copysign(1.0, half)[:, None, None]
        cross = (axis @ _CROSS).reshape(-1, 3, 3)
        lever = (points - points[each, _PIVOT_OF_JOINT[joint], None]) * _CARRIES[joint]
        v = lever @ cross
        u = -(v @ cross)
        return Arcs(points - u, u, v, np.abs(half), joint)

    def tips_and_jacobians(self, radians: Floats) -> tuple[Floats, Floats]:
        """By pose: the tip, and by joint how far it moves for each radian."""
        frames = self._frames(radians)
        points = self._points(frames)
        axes = (frames @ self._axes[:, :, None]).reshape(-1, 3)
        levers = points[:, TIP, None] - points.take(_PIVOT_OF_JOINT, axis=1)
        jacobians = levers.reshape(-1, 1, 3) @ (axes @ _CROSS).reshape(-1, 3, 3)
        return points[:, TIP], jacobians.reshape(-1, 5, 3)

    def _frames(self, radians: Floats) -> Floats:
        """The orientation after each joint, by pose."""
        angle = radians[:, :, None, None]
        frames = self._along + self._across * np.cos(angle) + self._skew * np.sin(angle)
        for joint in range(1, 5):
            frames[:, joint] = frames[:, joint - 1] @ frames[:, joint]
        return frames

    def _points(self, frames: Floats) -> Floats:
        points = np.empty((len(frames), 4, 3), dtype=np.float64)
        points[:, SHOULDER] = self._shoulder
        points[:, ELBOW:] = frames[:, 2:, :, 0] * self._lengths
        return points.cumsum(axis=1)
