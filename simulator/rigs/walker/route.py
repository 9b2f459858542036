"""Carrying out commands, up to the first that is refused."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from typing import NamedTuple

from simulator.rig import Refused
from simulator.rigs.walker import refusals
from simulator.rigs.walker.commands import Command, SetLength, Turn
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage.jams import Jam
from simulator.rigs.walker.world import Log, WalkerWorld, WalkGoal

# How far short of a jam or a log the crank stops.
_MARGIN_DEG = 0.0005


class Move(NamedTuple):
    """Where a command left the crank and the beast."""

    command: int
    crank_deg: float
    distance: float


@dataclass
class Spell:
    """The time spent with one leg: the command that built it, then the turns made with it."""

    leg: Leg
    # The first spell's command is -1.
    start: Move
    turns: list[Move] = field(default_factory=list)

    @property
    def end(self) -> Move:
        return self.turns[-1] if self.turns else self.start

    @property
    def arc(self) -> tuple[float, float]:
        angles = [move.crank_deg for move in (self.start, *self.turns)]
        return min(angles), max(angles)


def follow(
    world: WalkerWorld, leg: Leg, commands: Sequence[Command]
) -> tuple[list[Spell], Refused | None]:
    spells = [Spell(leg, Move(-1, 0.0, 0.0))]
    for _, group in groupby(enumerate(commands), key=lambda pair: type(pair[1])):
        turns = []
        for index, command in group:
            if isinstance(command, Turn):
                turns.append((index, command.by_deg))
            elif refused := _rebuild(spells, index, command):
                return spells, refused
        if turns and (refused := _turn(world, spells[-1], turns)):
            return spells, refused
    return spells, None


def _rebuild(spells: list[Spell], index: int, command: SetLength) -> Refused | None:
    spell = spells[-1]
    here = spell.end._replace(command=index)
    leg = spell.leg.with_length(command.bar, command.length)
    if jam := leg.first_jam(here.crank_deg):
        return refusals.unassembled(index, command, leg, jam, here.crank_deg)
    spells.append(Spell(leg, here))
    return None


def _turn(world: WalkerWorld, spell: Spell, turns: list[tuple[int, float]]) -> Refused | None:
    leg, start = spell.leg, spell.start.crank_deg
    angles = list(accumulate((by_deg for _, by_deg in turns), initial=start))
    jams: dict[bool, Jam | None] = {}
    if not leg.gait:
        # One search each way serves every turn, however many there are.
        for furthest in {min(angles), max(angles)} - {start}:
            jams[furthest > start] = leg.first_jam(start, furthest - start)
    goal = world.goal
    rate = leg.advance_per_deg if isinstance(goal, WalkGoal) else 0
    for (index, by_deg), angle in zip(turns, angles[1:], strict=True):
        here, way, refused = spell.end, math.copysign(1, by_deg), None
        jam = jams.get(by_deg > 0) if by_deg else None
        if jam and way * (angle - jam.crank_deg) >= 0:
            angle = _short_of(jam.crank_deg, here.crank_deg, way)
            refused = refusals.jammed(index, leg, jam, angle)
        elif isinstance(goal, WalkGoal) and (met := _log_met(goal, leg, here, rate * by_deg)):
            angle = _short_of(here.crank_deg + way * met[0] / abs(rate), here.crank_deg, way)
            refused = refusals.tripped(index, leg, met[1], angle)
        spell.turns.append(Move(index, angle, here.distance + rate * (angle - here.crank_deg)))
        if refused:
            return refused
    return None


def _short_of(limit_deg: float, from_deg: float, way: float) -> float:
    return from_deg + way * max(way * (limit_deg - from_deg) - _MARGIN_DEG, 0)


def _log_met(goal: WalkGoal, leg: Leg, here: Move, advance: float) -> tuple[float, Log] | None:
    """The first log too high for the feet that pass over it, and how far away it is."""
    met = []
    for log in goal.driftwood:
        ahead = math.copysign(1, advance) * (log.at - here.distance)
        gap = max(ahead - goal.reach, 0)
        if ahead > -goal.reach and gap < abs(advance) and leg.lift < log.height:
            met.append((gap, log))
    return min(met, key=lambda pair: pair[0], default=None)
