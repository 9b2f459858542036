"""Carrying out a route, up to the last safe pose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from simulator.rig import Event, Motion, Refused
from simulator.rigs.cords import refusals
from simulator.rigs.cords.commands import (
    CLAW_MS,
    GRIP,
    RELEASE,
    Command,
    describe_move,
    narrate_move,
)
from simulator.rigs.cords.contact import Legs, Obstacles
from simulator.rigs.cords.overload import first_overload
from simulator.rigs.cords.poses import poses_along
from simulator.rigs.cords.tidying import Layout, Tally, Tidying
from simulator.rigs.cords.world import GAP, HANG, TOUCH, CordsWorld, Triple
from simulator.wording import Words, gettext_noop, say

# A refused move ends this far short of the trouble, in metres.
_BACK_OFF = 1e-4


@dataclass(frozen=True)
class CordsPlan:
    world: CordsWorld
    tidying: Tidying
    obstacles: Obstacles
    commands: Sequence[Command]
    # The start, then the knot's place after each command.
    points: list[Triple]

    @cached_property
    def durations_ms(self) -> list[float]:
        pace = 1000 / self.world.gripper.speed
        return [
            CLAW_MS if command.type in (GRIP, RELEASE) else pace * math.dist(*ends)
            for command, ends in zip(self.commands, pairwise(self.points), strict=True)
        ]

    def sweep(self) -> "CordsSweep":
        layouts, refused = self._handle_things()
        points = self.points[: len(layouts)]
        legs = legs_of(self.world, points, layouts)
        share = 0.0
        if len(layouts) > 1 and (trouble := self._first_trouble(legs, layouts)):
            refused, share = trouble
        if refused is None:
            return CordsSweep(self, points, layouts, None)
        last = refused.command
        start, end = np.array(self.points[last : last + 2])
        length = math.dist(start, end)
        share = max(0, share - _BACK_OFF / length) if length else 0
        x, y, z = (start + share * (end - start)).tolist()
        kept = layouts[: last + 1]
        return CordsSweep(self, [*points[: last + 1], (x, y, z)], [*kept, kept[-1]], refused)

    def _handle_things(self) -> tuple[list[Layout], Refused | None]:
        """The layout at the start and after each command, until a release from too high."""
        layouts = [self.tidying.start]
        for index, command in enumerate(self.commands):
            layout, knot = layouts[-1], self.points[index]
            if command.type == GRIP:
                layout = self.tidying.grip(layout, knot)
            elif command.type == RELEASE and (thing := layout.held) is not None:
                layout = self.tidying.release(layout, knot)
                landing = layout.bases[thing]
                if knot[2] - HANG - landing[2] > GAP + TOUCH:
                    return layouts, refusals.for_fall(self.world, index, thing, knot, landing)
            layouts.append(layout)
        return layouts, None

    def _first_trouble(self, legs: Legs, layouts: list[Layout]) -> tuple[Refused, float] | None:
        contact = self.obstacles.first_contact(legs)
        overload = first_overload(legs, self.world.size, self.world.limit_n)
        if contact and not (overload and overload[:2] < contact[:2]):
            held = layouts[contact.leg + 1].held
            return refusals.for_contact(self.world, contact, held), contact.share
        if overload is None:
            return None
        leg, share, _ = overload
        knot = legs.starts[leg] + share * (legs.ends[leg] - legs.starts[leg])
        lifted = layouts[leg + 1].held if self.commands[leg].type == GRIP else None
        return refusals.for_overload(self.world, overload, knot, lifted), share


def legs_of(world: CordsWorld, points: list[Triple], layouts: list[Layout]) -> Legs:
    """From each point to the next, with the things as they are at that next one."""
    knots, after = np.array(points, dtype=np.float64), layouts[1:]
    held = np.array([-1 if each.held is None else each.held for each in after], dtype=np.int64)
    # An empty gripper's -1 picks the last load, which is none.
    loads = np.array([*(thing.mass_kg for thing in world.things), 0.0])
    bases = np.array([each.bases for each in after], dtype=np.float64)
    shape = (len(after), len(world.things), 3)
    return Legs(
        knots[:-1], knots[1:], world.gripper.mass_kg + loads[held], held, bases.reshape(shape)
    )


@dataclass(frozen=True)
class CordsSweep:
    plan: CordsPlan
    # Each holds the start, then the outcome of every command that began.
    points: list[Triple]
    layouts: list[Layout]
    refused: Refused | None

    @property
    def grip_cost(self) -> float:
        return self.plan.world.empty_grip_cost or 0

    @cached_property
    def charged_grips(self) -> set[int]:
        """The commands that gripped and picked nothing up, in a room where that has a cost."""
        if not self.grip_cost:
            return set()
        executed = self.layouts[:-1] if self.refused else self.layouts
        return {
            index
            for index, (before, after) in enumerate(pairwise(executed))
            if before is after and self.plan.commands[index].type == GRIP
        }

    @property
    def completion(self) -> float:
        return self._charged(self.plan.tidying.tally(self.layouts[-1]), len(self.charged_grips))

    def _charged(self, tally: Tally, empty_grips: int) -> float:
        return max(0.0, tally.completion - empty_grips * self.grip_cost)

    def result_keys(self) -> dict[str, Any]:
        layout, (x, y, z) = self.layouts[-1], self.points[-1]
        things = [list(base) for base in layout.bases]
        if layout.held is not None:
            things[layout.held] = [x, y, z - HANG]
        keys: dict[str, Any] = {"gripper": [x, y, z], "things": things, "held": layout.held}
        if self.grip_cost:
            keys["emptyGrips"] = len(self.charged_grips)
        return keys

    def motions(self) -> list[Motion]:
        plan, motions = self.plan, []
        legs = legs_of(plan.world, self.points, self.layouts)
        for index, poses in enumerate(poses_along(plan.world, legs)):
            ms = 1000 * math.dist(*self.points[index : index + 2]) / plan.world.gripper.speed
            if plan.commands[index].type in (GRIP, RELEASE):
                ms = CLAW_MS
            keyframes = [(ms * (step / len(poses)), pose) for step, pose in enumerate(poses, 1)]
            motions.append(Motion(keyframes, self._describe(index), plain=self._narrate(index)))
        return motions

    def events(self) -> list[Event]:
        events, empty_grips = [], 0
        for index, (before, after) in enumerate(pairwise(self.layouts)):
            if before is after and index not in self.charged_grips:
                continue
            tally, kind = self.plan.tidying.tally(after), self.plan.commands[index].type
            data: dict[str, Any] = {"placed": tally.placed, "disturbed": tally.disturbed}
            if before is after:
                kind, empty_grips = "empty-grip", empty_grips + 1
            elif before.held is None:
                data["thing"] = after.held
            else:
                data |= {"thing": before.held, "at": list(after.bases[before.held])}
            events.append(Event(index, CLAW_MS, kind, data, self._charged(tally, empty_grips)))
        return events

    def _narrate(self, index: int) -> Words:
        kind, (before, after) = self.plan.commands[index].type, self.layouts[index : index + 2]
        if kind not in (GRIP, RELEASE):
            return narrate_move(self.plan.points[index + 1])
        if before.held is None and after.held is not None:
            template, thing = gettext_noop("The gripper picked up {thing}."), after.held
        elif before.held is not None and after.held is None:
            template, thing = gettext_noop("The gripper put down {thing}."), before.held
        elif index in self.charged_grips:
            template = gettext_noop("The gripper picked nothing up. That costs {cost} points.")
            return say(template, cost=self.grip_cost)
        elif kind == GRIP:
            return say(gettext_noop("The gripper picked nothing up."))
        else:
            return say(gettext_noop("The gripper had nothing to put down."))
        return say(template, thing=self.plan.world.name_of(thing))

    def _describe(self, index: int) -> Words:
        kind, (before, after) = self.plan.commands[index].type, self.layouts[index : index + 2]
        if kind not in (GRIP, RELEASE):
            return describe_move(self.plan.points[index + 1])
        action = say(gettext_noop("grip") if kind == GRIP else gettext_noop("release"))
        if self.refused and self.refused.command == index:
            return action
        if index in self.charged_grips:
            template = gettext_noop("grip · empty · costs {cost} points")
            return say(template, cost=self.grip_cost)
        thing = after.held if kind == GRIP else before.held
        if before is after or thing is None:
            return say(gettext_noop("{action} · nothing happened"), action=action)
        name = self.plan.world.name_of(thing)
        return say(gettext_noop("{action} · {thing}"), action=action, thing=name)
