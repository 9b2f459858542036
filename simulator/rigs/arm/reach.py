"""Inverse kinematics: the angles that put the tip on a point.

Damped least squares runs from the poses of a fixed grid whose tips are nearest the point. Whether
a point can be reached depends on those alone, and so never on where the arm stands.
"""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from simulator.rigs.arm.kinematics import TIP, Angles, Chain, Flags, Floats
from simulator.rigs.arm.world import ArmWorld

_TOLERANCE = 2e-4
_GRID_SIDE = 5
_SEEDS = 20
_MOST_STEPS = 20
# After this many steps, one answer is enough.
_ENOUGH_STEPS = 6
# As shares of the arm's length. A point out of reach needs more, and has it adjusted as it goes.
_DAMPING = 0.03
_FAR_DAMPING = 0.4
_FAR_STEPS = 28
# Rounded angles are the same on every processor.
_ANGLE_DECIMALS = 3
_IDENTITY = np.eye(3, dtype=np.float64)


class Reach:
    def __init__(self, world: ArmWorld, chain: Chain) -> None:
        self._chain = chain
        self._length = world.arm.upper_arm + world.arm.forearm + world.arm.tool
        self._shoulder = (0, world.arm.shoulder_height, 0)
        self._low_deg = np.array([joint.min_deg for joint in world.joints], dtype=np.float64)
        self._high_deg = np.array([joint.max_deg for joint in world.joints], dtype=np.float64)
        self._low, self._high = np.radians(self._low_deg), np.radians(self._high_deg)

    def reaches(self, point: Floats) -> bool:
        if self._is_beyond_full_stretch(point):
            return False
        return any(arrived.any() for _, arrived in self._approach(self._seeds(point), point))

    def poses(self, point: Floats, start: Angles) -> Floats:
        """Poses in degrees with the tip on the point, some close to `start`; none if too far."""
        if self._is_beyond_full_stretch(point):
            return np.empty((0, 5), dtype=np.float64)
        seeds, here = self._seeds(point), np.radians(np.array([start], dtype=np.float64))
        starts = np.concatenate([seeds, here, (seeds[:3] + 2 * here) / 3])
        found = starts[:0]
        for step, (radians, arrived) in enumerate(self._approach(starts, point)):
            if arrived[: len(seeds)].any():
                found = radians[arrived]
                if step >= _ENOUGH_STEPS or arrived.all():
                    break
        degrees = np.degrees(found)
        rounded = degrees.round(_ANGLE_DECIMALS).clip(self._low_deg, self._high_deg)
        return np.where(np.abs(degrees - start) < 10**-_ANGLE_DECIMALS, start, rounded + 0.0)

    def nearest(self, point: Floats) -> list[float]:
        """A point that `reaches` accepts, as near as can be, in centimetres where that works."""
        seeds = self._seeds(point)
        radians = self._strain(seeds, point)
        tips = self._tips(radians)
        best = int(np.linalg.norm(tips - point, axis=1).round(6).argmin())
        edge = tips[best]

        # Rounding can push a point on the edge out of reach, so some further in are tried too.
        inward = (edge - point) / max(float(np.linalg.norm(edge - point)), 1e-30)
        to_middle = (self._low + self._high) / 2 - radians[best]
        eased = self._tips(radians[best] + to_middle * np.array([[0.01], [0.03]]))
        inside = np.concatenate([[edge], eased]) + inward * np.array([[[0.003]], [[0.012]]])
        rounded = inside.reshape(-1, 3).round(2)
        rounded = rounded[np.linalg.norm(rounded - point, axis=1).round(6).argsort(kind="stable")]
        # The last is a seed's own tip, which cannot fail.
        options = np.concatenate([rounded, [edge.round(4)], self._tips(seeds[:1]).round(4)])
        starts = np.concatenate([self._seeds(option)[:6] for option in options])
        for _, arrived in self._approach(starts, options.repeat(6, axis=0)):
            if arrived[:6].any():
                break
        return [float(x) + 0 for x in options[arrived.argmax() // 6]]

    def _is_beyond_full_stretch(self, point: Floats) -> bool:
        return math.dist(point, self._shoulder) > self._length + 2 * _TOLERANCE

    @cached_property
    def _grid(self) -> tuple[Floats, Floats]:
        levels = np.linspace(self._low, self._high, _GRID_SIDE).T.tolist()
        axes = np.meshgrid(*(sorted(set(level)) for level in levels), indexing="ij")
        radians = np.stack(axes, axis=-1).reshape(-1, 5)
        return radians, self._tips(radians).T.copy()

    def _seeds(self, point: Floats) -> Floats:
        radians, tips = self._grid
        # Whole numbers, so that ties fall the same way on every processor.
        squared = (((tips - point[:, None]) ** 2).sum(axis=0) * 1e9).astype(np.int64)
        keys = squared * len(radians) + np.arange(len(radians), dtype=np.int64)
        if len(keys) > _SEEDS:
            keys = np.partition(keys, _SEEDS)[:_SEEDS]
        seeds: Floats = radians[np.resize(np.sort(keys), _SEEDS) % len(radians)]
        return seeds

    def _tips(self, radians: Floats) -> Floats:
        return self._chain.points(np.degrees(radians))[:, TIP]

    def _approach(self, radians: Floats, points: Floats) -> Iterator[tuple[Floats, Flags]]:
        """The poses at each step, and which have arrived. Those then stay as they are."""
        for _ in range(_MOST_STEPS):
            tips, jacobians = self._chain.tips_and_jacobians(radians)
            error = points - tips
            arrived = (error * error).sum(axis=1) <= _TOLERANCE**2
            yield radians, arrived
            error[arrived] = 0
            radians = self._step(radians, error, jacobians, _DAMPING)

    def _strain(self, radians: Floats, point: Floats) -> Floats:
        """Each pose, brought as near to a point out of reach as it will go."""
        best, least = radians, np.full(len(radians), np.inf)
        best_tips, best_jacobians = self._chain.tips_and_jacobians(best)
        damping = np.full(len(radians), _FAR_DAMPING)
        for _ in range(_FAR_STEPS):
            radians = self._step(best, point - best_tips, best_jacobians, damping)
            tips, jacobians = self._chain.tips_and_jacobians(radians)
            distance = np.linalg.norm(point - tips, axis=1).round(9)
            nearer = distance < least
            best, least = np.where(nearer[:, None], radians, best), np.minimum(distance, least)
            best_tips[nearer], best_jacobians[nearer] = tips[nearer], jacobians[nearer]
            damping *= np.where(nearer, 0.7, 2.5)
        return best

    def _step(
        self, radians: Floats, error: Floats, jacobians: Floats, damping: Floats | float
    ) -> Floats:
        size = np.sqrt((error * error).sum(axis=1)) * (damping * self._length) + 1e-9
        damper, wanted = size[:, None, None] * _IDENTITY, error[:, :, None]
        turn = _least_turn(jacobians, damper, wanted)
        # A joint that would push against its limit is held, and the others are solved again.
        held = ((radians <= self._low) & (turn < 0)) | ((radians >= self._high) & (turn > 0))
        if held.any():
            turn = _least_turn(jacobians * ~held[:, :, None], damper, wanted)
        turned: Floats = np.minimum(np.maximum(radians + turn, self._low), self._high)
        return turned


def _least_turn(jacobians: Floats, damper: Floats, wanted: Floats) -> Floats:
    turn: Floats = jacobians @ np.linalg.solve(jacobians.mT @ jacobians + damper, wanted)
    return turn[:, :, 0]
