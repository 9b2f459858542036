"""The arm part-way through a program, and what its sensors read there."""

import math

import numpy as np

from simulator.errors import BadCommand
from simulator.rig import Reading, State
from simulator.rigs.arm.commands import Command
from simulator.rigs.arm.kinematics import Floats, Move
from simulator.rigs.arm.move_tool import MAX_TOOL_MOVES, MoveTool, too_many
from simulator.rigs.arm.route import Route
from simulator.rigs.arm.sweep import ArmPlan, Geometry
from simulator.rigs.arm.world import Head

NO_HAIR = 99
_NEWTON_STEPS = 50


class ArmState(State[Command]):
    def __init__(self, geometry: Geometry, route: Route) -> None:
        self._geometry, self._route = geometry, route
        self._commands: list[Command] = []
        self._tool_moves = 0
        self._tip: list[float] | None = None
        self._standing: _StandingHair | None = None

    def advance(self, command: Command) -> None:
        if isinstance(command, MoveTool):
            self._tool_moves += 1
            if self._tool_moves > MAX_TOOL_MOVES:
                raise too_many(len(self._commands), self._tool_moves)
        self._route.durations_ms.append(0.0)
        try:
            command.extend(self._route)
        except BadCommand:
            self._route.durations_ms.pop()
            raise
        self._commands.append(command)
        self._tip = None

    def plan(self) -> ArmPlan:
        return ArmPlan(self._geometry, self._route, self._commands)

    def sense(self, sensor: str, argument: str) -> Reading:
        route = self._route
        if sensor == "joint_angle":
            ids = [joint.id for joint in route.world.joints]
            return Reading(route.angles[ids.index(argument)])
        if sensor == "hair_cut":
            return Reading(self._hair().cut_count)
        tip = self._tip = self._tip or self._geometry.chain.tip(route.angles)
        if sensor == "head_distance":
            nearest = nearest_on_head(route.world.head, tip)
        elif sensor != "hair_distance":
            axis = "xyz".index(sensor[-1])
            return Reading(tip[axis], ([0.0 if n == axis else tip[n] for n in range(3)], tip))
        elif not (nearest := self._hair().nearest(tip)):
            return Reading(NO_HAIR)
        return Reading(math.dist(tip, nearest), (tip, nearest))

    def _hair(self) -> "_StandingHair":
        self._standing = self._standing or _StandingHair(self._geometry)
        self._standing.follow(self._route)
        return self._standing


class _StandingHair:
    """Cut only when a sensor asks, and then only by the moves made since it last did."""

    def __init__(self, geometry: Geometry) -> None:
        self._geometry = geometry
        self._centres, squares = geometry.lattice.centres
        # Each centre's |c|², and infinity once it is cut.
        self._squares: Floats = squares.copy()
        self._followed = self.cut_count = 0
        self._made: set[Move] = set()

    def follow(self, route: Route) -> None:
        made = zip(route.moves[self._followed :], route.cutting[self._followed :], strict=True)
        self._followed = len(route.moves)
        moves = [move for move, cutting in made if cutting and move not in self._made]
        if not moves:
            return
        self._made.update(moves)
        chain, _, _, cutter = self._geometry
        arcs = chain.arcs(moves) if len(moves) > 1 else chain.tip_arc(moves[0])
        if blocks := cutter.blocks(arcs, np.ones(len(moves), dtype=np.float64)):
            cut = cutter.cut(blocks)
            self.cut_count += int(np.count_nonzero(self._squares[cut] < np.inf))
            self._squares[cut] = np.inf

    def nearest(self, point: list[float]) -> list[float]:
        """Empty if none stands."""
        if self.cut_count == len(self._squares):
            return []
        # |c - p|² less |p|², which is the same for all.
        found = (self._squares - np.multiply(2.0, point) @ self._centres).argmin()
        centre: list[float] = self._centres[:, found].tolist()
        return centre


def nearest_on_head(head: Head, point: list[float]) -> list[float]:
    """The point itself, if it is inside.

    The nearest point is r² p / (t + r²) on each axis, for the t that puts it on the surface.
    Newton's method climbs to that t from below, and never passes it.
    """
    axes = [(r, at - centre) for r, at, centre in zip(head.radii, point, head.center, strict=True)]
    t = max(0.0, *(r * abs(p) - r * r for r, p in axes))
    for _ in range(_NEWTON_STEPS):
        terms = [((r * p / (t + r * r)) ** 2, t + r * r) for r, p in axes]
        excess = sum(square for square, _ in terms) - 1
        if excess < 1e-12:
            break
        t += excess / sum(2 * square / below for square, below in terms)
    return [c + r * r * p / (t + r * r) for c, (r, p) in zip(head.center, axes, strict=True)]
