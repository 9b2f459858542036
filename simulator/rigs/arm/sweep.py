"""Carrying out a route: how far the arm gets, what it cuts, and when."""

import itertools
import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from simulator.rig import Event, Motion, Refused, Remark
from simulator.rigs.arm import feedback, refusals
from simulator.rigs.arm.clearance import Clearance, Contact
from simulator.rigs.arm.commands import Command
from simulator.rigs.arm.cutting import Blocks, Cutter
from simulator.rigs.arm.hair import Lattice
from simulator.rigs.arm.kinematics import Chain, Floats, Indices, Move
from simulator.rigs.arm.move_tool import MoveTool
from simulator.rigs.arm.route import Route, pose_of
from simulator.rigs.arm.self_clearance import SelfClearance
from simulator.rigs.arm.world import CUTTER_KEY

# The arm stops this far short of contact, so that its last safe pose is plainly clear.
_STAND_OFF_DEG = 0.0004
# Voxels that fall within the same 10 ms of a command share an event.
_EVENT_MS = 10.0


class Geometry(NamedTuple):
    """What is worked out once for a world."""

    chain: Chain
    # The head, then the arm itself if the world asks for that.
    guards: Sequence[Clearance | SelfClearance]
    lattice: Lattice
    cutter: Cutter


class ArmPlan(NamedTuple):
    geometry: Geometry
    route: Route
    commands: Sequence[Command]

    @property
    def durations_ms(self) -> Sequence[float]:
        return self.route.durations_ms

    def sweep(self) -> "ArmSweep":
        return ArmSweep(self.geometry, self.route, self.commands)


class ArmSweep:
    def __init__(self, geometry: Geometry, route: Route, commands: Sequence[Command]) -> None:
        self._geometry, self._route, self._commands = geometry, route, commands
        self.refused: Refused | None = None
        # The moves as made: a refused one is shortened, and is the last.
        self._moves = route.moves
        # A move made again with the cutter as it was meets the same head and cuts nothing new.
        self._first_made: dict[tuple[Move, bool], int] = {}
        for index, made in enumerate(zip(route.moves, route.cutting, strict=True)):
            self._first_made.setdefault(made, index)
        self._distinct = [move for move, _ in self._first_made]
        self._blocks = self._carry_out() if route.moves else None
        self._cut: Indices = np.empty(0, dtype=np.intp)
        if self._blocks:
            self._cut = geometry.cutter.cut(self._blocks)
        self.completion = geometry.lattice.completion(self._cut)

    def result_keys(self) -> dict[str, Any]:
        return {"cut": list(self._cut_voxels)}

    @cached_property
    def _cut_voxels(self) -> list[list[int]]:
        """The result and the events share these, which are most of a recording's size."""
        return list(self._geometry.lattice.voxels.take(self._cut, axis=0).tolist())

    def motions(self) -> list[Motion]:
        route = self._route
        begun = self._commands[: self.refused.command + 1] if self.refused else self._commands
        motions = [
            Motion(
                [],
                command.words(route, index),
                command.note(route, index) if isinstance(command, MoveTool) else None,
                command.plain(route, index),
            )
            for index, command in enumerate(begun)
        ]
        for move, command, cutting, (_, end_ms) in zip(
            self._moves, route.commands, route.cutting, self._spans_ms(), strict=False
        ):
            motions[command].keyframes.append((end_ms, pose_of(route.world, move.end, cutting)))
        pose = pose_of(route.world, route.start, route.world.cutter_on)
        for index, (keyframes, *_) in enumerate(motions):
            if index in route.switches:
                pose = pose | {CUTTER_KEY: float(route.switches[index])}
            if not keyframes:
                keyframes.append((0.0, pose))
            pose = keyframes[-1][1]
        return motions

    def events(self) -> list[Event]:
        if not len(self._cut):
            return []
        lattice = self._geometry.lattice
        cut, command, at_ms = self._falls
        listed = dict(zip(self._cut.tolist(), self._cut_voxels, strict=True))
        voxels, completions = [listed[index] for index in cut.tolist()], lattice.completions(cut)
        changes = ((np.diff(command) != 0) | (np.diff(at_ms) != 0)).nonzero()[0] + 1
        bounds = [0, *changes.tolist(), len(cut)]
        return [
            Event(
                int(command[start]),
                float(at_ms[start]),
                "cut",
                {"voxels": voxels[start:end]},
                float(completions[end - 1]),
            )
            for start, end in itertools.pairwise(bounds)
        ]

    def feedback(self, block_ids: Sequence[str]) -> list[Remark]:
        cut, command, _ = self._falls
        cut_by = [block_ids[index] for index in command.tolist()]
        world, lattice = self._route.world, self._geometry.lattice
        return feedback.review(world, lattice, cut, cut_by, finished=not self.refused)

    @cached_property
    def _falls(self) -> tuple[Indices, Indices, Floats]:
        """The cut voxels in the order in which they fall, with the command and its time."""
        if self._blocks is None or not len(self._cut):
            return self._cut, self._cut, np.empty(0, dtype=np.float64)
        block = self._geometry.cutter.first_blocks(self._blocks, self._cut)
        order = block.argsort(kind="stable")
        block = block[order]
        return self._cut[order], *self._times(self._blocks.move[block], self._blocks.angle[block])

    def _carry_out(self) -> Blocks | None:
        arcs = self._geometry.chain.arcs(self._distinct)
        shares = np.array([cutting for _, cutting in self._first_made], dtype=np.float64)
        guards = self._geometry.guards
        if found := [
            (contact, guard) for guard in guards if (contact := guard.first_contact(arcs))
        ]:
            contact, guard = min(found, key=lambda each: each[0][:2])
            shares[contact.move] *= self._refuse(contact, guard)
            shares[contact.move + 1 :] = 0
        return self._geometry.cutter.blocks(arcs, shares)

    def _refuse(self, contact: Contact, guard: Clearance | SelfClearance) -> float:
        """Ends the run short of a contact, and gives the share of that move which is made."""
        move = self._distinct[contact.move]
        travel = move.to_deg - move.from_deg
        safe_travel = max(0.0, contact.share * abs(travel) - _STAND_OFF_DEG)
        held = Move(move.start, move.joint, move.from_deg + math.copysign(safe_travel, travel))
        index = self._moves.index(move)
        self._moves = [*self._moves[:index], held]

        joint = self._route.world.joints[move.joint]
        points = self._geometry.chain.points([held.end])[0]
        command = self._route.commands[index]
        chose_angles = isinstance(self._commands[command], MoveTool)
        self.refused = Refused(
            command,
            *refusals.reason_for(contact),
            words=refusals.explain(contact, joint.name, held.to_deg, chose_angles),
            details={
                "jointId": joint.id,
                "safeAngleDeg": held.to_deg,
                "part": contact.part,
                "obstacle": contact.obstacle,
                "point": guard.contact_point(points, contact),
            },
        )
        return safe_travel / abs(travel)

    def _spans_ms(self) -> list[tuple[float, float]]:
        """When each move starts and ends, counted from the start of its command."""
        spans, previous, end = [], -1, 0.0
        for move, command in zip(self._moves, self._route.commands, strict=False):
            start = end if command == previous else 0.0
            end = start + self._route.duration_ms(move.joint, move.to_deg - move.from_deg)
            spans.append((start, end))
            previous = command
        return spans

    def _times(self, distinct: Indices, angle: Floats) -> tuple[Indices, Floats]:
        """The command and its time at which the tip first reaches each θ of a distinct move."""
        made = np.array(list(self._first_made.values()), dtype=np.intp)[distinct]
        start, end = np.array(self._spans_ms(), dtype=np.float64)[made].T
        travel, ms_per_deg = np.array(
            [
                (abs(move.to_deg - move.from_deg), self._route.duration_ms(move.joint, 1))
                for move in self._distinct
            ],
            dtype=np.float64,
        )[distinct].T
        exact = start + (np.degrees(angle) + travel / 2) * ms_per_deg
        at_ms = np.minimum((np.floor(np.maximum(exact, start) / _EVENT_MS) + 1) * _EVENT_MS, end)
        return np.array(self._route.commands, dtype=np.intp)[made], at_ms
