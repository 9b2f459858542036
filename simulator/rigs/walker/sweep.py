"""A walker's run: its completion, and how it looks when played."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from simulator.protocol import Pose
from simulator.rig import Event, Motion
from simulator.rigs.walker.commands import Command
from simulator.rigs.walker.leg import Built, Leg
from simulator.rigs.walker.linkage.mechanism import Points
from simulator.rigs.walker.overlap import as_points, overlap
from simulator.rigs.walker.route import Spell, follow
from simulator.rigs.walker.walking import Move, air_left, gauges
from simulator.rigs.walker.world import TraceGoal, WalkerWorld, WalkGoal

# Pins move in straight lines between keyframes.
_KEYFRAME_DEG = 10
# A growing drawing is compared with the target this often.
_COMPARE_DEG = 60


class _Key(NamedTuple):
    command: int
    at_ms: float
    pose: Pose
    furthest: float


class WalkerPlan(NamedTuple):
    world: WalkerWorld
    leg: Leg
    commands: Sequence[Command]
    durations_ms: Sequence[float]
    built: Built | None = None

    def sweep(self) -> "WalkerSweep":
        return WalkerSweep(self.world, self.leg, self.commands, self.durations_ms, self.built)


class WalkerSweep:
    def __init__(
        self,
        world: WalkerWorld,
        leg: Leg,
        commands: Sequence[Command],
        durations: Sequence[float],
        built: Built | None = None,
    ) -> None:
        self.world = world
        self._commands, self._durations = commands, durations
        self.spells, self.refused = follow(world, leg, commands, built)
        self.end = self.spells[-1].end
        # The drawing starts afresh when a new leg first moves.
        self.drawn = next((s for s in reversed(self.spells) if s.arc[0] < s.arc[1]), None)
        self.trace: Points = self.drawn.leg.trace(*self.drawn.arc) if self.drawn else as_points([])
        self.target = as_points(world.goal.path if isinstance(world.goal, TraceGoal) else [])
        if isinstance(world.goal, WalkGoal):
            self.completion = world.goal.completion_at(self.end.distance, self.end.furthest)
        else:
            self.completion = overlap(self.trace, self.target)

    def result_keys(self) -> dict[str, Any]:
        keys = {"lengths": dict(self.spells[-1].leg.lengths), "crankDeg": self.end.crank_deg}
        if isinstance(goal := self.world.goal, WalkGoal):
            air = {"airLeft": air_left(goal.air, self.end)} if goal.air else {}
            return keys | {"distance": self.end.distance} | air
        return keys | {"trace": [[at.real + 0.0, at.imag + 0.0] for at in self.trace.tolist()]}

    @cached_property
    def _keys(self) -> list[list[_Key]]:
        """For each spell, the pose as its leg is built and then those of its turns."""
        return [self._keys_of(spell) for spell in self.spells]

    def _keys_of(self, spell: Spell) -> list[_Key]:
        before = spell.start
        built_ms = self._durations[before.command] if before.command >= 0 else 0
        rows = [(built_ms, before)]
        for move in spell.turns:
            turn, advance = move.crank_deg - before.crank_deg, move.distance - before.distance
            ms = 1000 * abs(turn) / self.world.crank_speed_deg_per_sec
            steps = max(math.ceil(abs(turn) / _KEYFRAME_DEG), 1)
            for left in (step / steps for step in reversed(range(steps))):
                angle, distance = move.crank_deg - turn * left, move.distance - advance * left
                used = move.air_used - (move.air_used - before.air_used) * left
                place = Move(move.command, angle, distance, max(before.furthest, distance), used)
                rows.append((ms * (1 - left), place))
            before = move
        goal, leg = self.world.goal, spell.leg
        poses = leg.poses([at.crank_deg for _, at in rows], [at.distance for _, at in rows])
        return [
            _Key(at.command, ms, pose | gauges(goal, leg, at), at.furthest)
            for (ms, at), pose in zip(rows, poses, strict=True)
        ]

    def motions(self) -> list[Motion]:
        begun = self._commands[: self.refused.command + 1] if self.refused else self._commands
        motions = [Motion([], command.words, plain=command.plain) for command in begun]
        for keys in self._keys:
            for command, at_ms, pose, _ in keys:
                if command >= 0:
                    motions[command].keyframes.append((at_ms, pose))
        if motions and not motions[-1].keyframes:
            motions[-1].keyframes.append((0, self._keys[-1][-1].pose))
        return motions

    def events(self) -> list[Event]:
        events: list[Event] = []
        for spell, keys in zip(self.spells, self._keys, strict=True):
            completion = events[-1].completion if events else 0.0
            if keys[0].command >= 0:
                gait = _gait_data(spell.leg)
                events.append(Event(keys[0].command, keys[0].at_ms, "built", gait, completion))
            events += self._marks(spell, keys)
        return events

    def _marks(self, spell: Spell, keys: list[_Key]) -> Iterator[Event]:
        """`start` wipes the drawing, `mark` adds a point to it, and `step` only moves the beast."""
        goal, foot = self.world.goal, spell.leg.linkage.foot
        arc = spell.arc
        if arc[0] == arc[1]:
            return

        def point(pose: Pose) -> dict[str, float]:
            return {"crank": pose["crank"], "x": pose[f"{foot}.x"], "y": pose[f"{foot}.y"]}

        low = high = spell.start.crank_deg
        walks = isinstance(goal, WalkGoal)
        completion: float = 0
        if isinstance(goal, WalkGoal):
            completion = goal.completion_at(spell.start.distance, spell.start.furthest)
        compared = 0.0
        yield Event(keys[1].command, 0, "start", point(keys[0].pose), completion)
        for key in keys[1:]:
            angle = key.pose["crank"]
            grows = high - low < 360 - 1e-6 and not low <= angle <= high
            low, high = min(low, angle), max(high, angle)
            if isinstance(goal, WalkGoal):
                distance = spell.end.distance if key is keys[-1] else key.pose["distance"]
                completion = goal.completion_at(distance, key.furthest)
            elif grows and (
                high - low >= min(compared + _COMPARE_DEG, 360 - 1e-6) or (low, high) == arc
            ):
                compared = high - low
                completion = overlap(spell.leg.trace(low, high), self.target)
            if grows:
                yield Event(key.command, key.at_ms, "mark", point(key.pose), completion)
            elif walks:
                yield Event(key.command, key.at_ms, "step", {}, completion)


def _gait_data(leg: Leg) -> dict[str, Any]:
    if not leg.gait:
        return {"turns": False}
    per_turn = 360 * leg.advance_per_deg
    return {"turns": True, "stride": leg.gait.stride, "lift": leg.lift, "perTurn": per_turn}
