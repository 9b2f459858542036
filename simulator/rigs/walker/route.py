"""Carrying out commands, up to the first that is refused."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from simulator.rig import Refused
from simulator.rigs.walker import refusals
from simulator.rigs.walker.commands import Command, SetLength, Turn
from simulator.rigs.walker.leg import Built, Leg
from simulator.rigs.walker.linkage.jams import Jam
from simulator.rigs.walker.walking import START, Move, first_stop, overhang_hit, turned
from simulator.rigs.walker.world import WalkerWorld, WalkGoal

# How far short of a jam or an obstacle the crank stops.
_MARGIN_DEG = 0.0005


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
    world: WalkerWorld, leg: Leg, commands: Sequence[Command], built: Built | None = None
) -> tuple[list[Spell], Refused | None]:
    built = {} if built is None else built
    spells = [Spell(leg, START)]
    for _, group in groupby(enumerate(commands), key=lambda pair: type(pair[1])):
        turns = []
        for index, command in group:
            if isinstance(command, Turn):
                turns.append((index, command.by_deg))
            elif refused := _rebuild(world, spells, built, index, command):
                return spells, refused
        if turns and (refused := _turn(world, spells[-1], turns)):
            return spells, refused
    return spells, None


def _rebuild(
    world: WalkerWorld, spells: list[Spell], built: Built, index: int, command: SetLength
) -> Refused | None:
    spell = spells[-1]
    here = spell.end._replace(command=index)
    leg = spell.leg.with_length(command.bar, command.length, built)
    # A leg that turns fits together at every angle.
    if not leg.gait and (jam := leg.first_jam(here.crank_deg)):
        return refusals.unassembled(index, command, leg, jam, here.crank_deg)
    if overhang := overhang_hit(world.goal, leg, here.distance):
        return refusals.stopped(index, leg, overhang, here.crank_deg)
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
    for (index, by_deg), angle in zip(turns, angles[1:], strict=True):
        here, way, refused = spell.end, math.copysign(1, by_deg), None
        jam = jams.get(by_deg > 0) if by_deg else None
        if jam and way * (angle - jam.crank_deg) >= 0:
            angle = _short_of(jam.crank_deg, here.crank_deg, way)
            refused = refusals.jammed(index, leg, jam, angle)
        elif isinstance(goal, WalkGoal) and (stop := first_stop(goal, leg, here, by_deg)):
            angle = _short_of(here.crank_deg + way * stop.after_deg, here.crank_deg, way)
            refused = refusals.stopped(index, leg, stop.cause, angle)
        spell.turns.append(turned(goal, leg, here, index, angle))
        if refused:
            return refused
    return None


def _short_of(limit_deg: float, from_deg: float, way: float) -> float:
    return from_deg + way * max(way * (limit_deg - from_deg) - _MARGIN_DEG, 0)
