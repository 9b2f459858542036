"""Choosing among the poses that reach a point, and the order in which the joints get there."""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from simulator.rigs.arm.clearance import Clearance
from simulator.rigs.arm.kinematics import MAX_MOVE_DEG, Angles, Chain, Flags, Floats, Indices
from simulator.rigs.arm.reach import Reach
from simulator.rigs.arm.self_clearance import SelfClearance
from simulator.rigs.arm.world import ArmWorld

_SHOULDER_JOINT, _ELBOW_JOINT = 2, 3
_GOALS = 6
# Poses in which every joint is within this of another's count as one.
_ALIKE_DEG = 8.0
# A turn takes a joint to its angle in the goal, or to one on the way round.
_GOAL, _DETOUR = 1, 2


class _Routes:
    """Routes as patterns, in order of preference. A move that several share is listed once."""

    def __init__(self, routes: Sequence[Sequence[tuple[int, int]]]) -> None:
        numbers: dict[tuple[int, ...], int] = {}
        rows = []
        for route in routes:
            stages, row = [0] * 5, []
            for joint, stage in route:
                row.append(numbers.setdefault((*stages, joint, stage), len(numbers)))
                stages[joint] = stage
            rows.append(row)
        moves = np.array(list(numbers), dtype=np.intp)
        self.moves_of_route = np.array(rows, dtype=np.intp)
        self.before, self.joint, self.after = moves[:, :5], moves[:, 5], moves[:, 6]


def _direct(order: Sequence[int]) -> list[tuple[int, int]]:
    return [(joint, _GOAL) for joint in order]


def _round_by(lifted: int, order: Sequence[int]) -> list[tuple[int, int]]:
    return [(lifted, _DETOUR), *_direct([j for j in order if j != lifted]), (lifted, _GOAL)]


_OUTWARD, _INWARD = (0, 1, 2, 3, 4), (4, 3, 2, 1, 0)
_BASE_FIRST = _Routes([_direct(_OUTWARD)])
_EVERY_ORDER = _Routes([_direct(order) for order in itertools.permutations(range(5))])
_SOME_ORDERS = _Routes([_direct(o) for o in (_OUTWARD, _INWARD, (2, 0, 1, 4, 3), (3, 4, 0, 1, 2))])
_DETOURS = _Routes(
    [_round_by(j, order) for j in (_SHOULDER_JOINT, _ELBOW_JOINT) for order in (_OUTWARD, _INWARD)]
)


class Navigator:
    def __init__(
        self, world: ArmWorld, chain: Chain, guards: Sequence[Clearance | SelfClearance]
    ) -> None:
        self.reach = Reach(world, chain)
        self._chain, self._guards = chain, guards
        self._speeds = np.array([joint.speed_deg_per_sec for joint in world.joints], np.float64)
        self._raised = np.array([joint.max_deg for joint in world.joints], dtype=np.float64)

    def turns(self, start: Angles, point: Floats) -> list[tuple[int, float]] | None:
        """Joints and their angles, in order; None for a point out of reach.

        If no route that is tried is clear, the plainest is given, for the sweep to refuse.
        """
        poses = self.reach.poses(point, start)
        if not len(poses):
            return None
        seconds = (np.abs(poses - start) / self._speeds).sum(axis=1)
        poses = poses[seconds.round(9).argsort(kind="stable")]
        points = self._chain.points(poses)
        clear = np.logical_and.reduce([guard.clear_poses(points) for guard in self._guards])
        goals = _distinct(poses[clear])
        for routes, tried in _attempts(goals):
            if turns := self._first_clear(start, routes, tried):
                return turns
        return list(enumerate((goals if len(goals) else poses)[0].tolist()))

    def _first_clear(
        self, start: Angles, routes: _Routes, goals: Floats
    ) -> list[tuple[int, float]] | None:
        # By goal, stage and joint.
        angles = np.empty((len(goals), 3, 5), dtype=np.float64)
        angles[:, 0], angles[:, _GOAL], angles[:, _DETOUR] = start, goals, self._raised
        starts = angles[:, routes.before, np.arange(5)].reshape(-1, 5)
        targets = angles[:, routes.after, routes.joint].ravel()
        joints = np.tile(routes.joint, len(goals))
        offsets = np.arange(len(goals), dtype=np.intp)[:, None, None] * len(routes.joint)
        open_routes = (routes.moves_of_route + offsets).reshape(-1, routes.moves_of_route.shape[1])
        clear = np.zeros(len(joints), dtype=np.bool_)
        for guard in self._guards:
            moves = np.bincount(open_routes.ravel()).nonzero()[0]
            clear[moves] = self._clear(guard, starts[moves], joints[moves], targets[moves])
            open_routes = open_routes[clear[open_routes].all(axis=1)]
            if not len(open_routes):
                return None
        chosen = open_routes[0]
        return list(zip(joints[chosen].tolist(), targets[chosen].tolist(), strict=True))

    def _clear(
        self, guard: Clearance | SelfClearance, starts: Floats, joints: Indices, targets: Floats
    ) -> Flags:
        each = np.arange(len(joints), dtype=np.intp)
        travel = targets - starts[each, joints]
        parts = max(1, math.ceil(np.abs(travel).max() / MAX_MOVE_DEG))
        clear = np.ones(len(joints), dtype=np.bool_)
        for _ in range(parts):
            ends = starts[each, joints] + travel / parts
            clear &= guard.plainly_clear(self._chain.arcs_from(starts, joints, ends))
            starts[each, joints] = ends
        return clear


def _distinct(poses: Floats) -> Floats:
    alike = np.abs(poses[:, None] - poses).max(axis=2) < _ALIKE_DEG
    kept: Floats = poses[~np.tril(alike, -1).any(axis=1)][:_GOALS]
    return kept


def _attempts(goals: Floats) -> Iterator[tuple[_Routes, Floats]]:
    if len(goals):
        yield _BASE_FIRST, goals[:1]
        yield _EVERY_ORDER, goals[:1]
        if len(goals) > 1:
            yield _SOME_ORDERS, goals[1:]
        yield _DETOURS, goals
