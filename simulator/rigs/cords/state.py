"""The gripper part-way through a program, and what its sensors read there."""

import numpy as np

from simulator.rig import Reading, State
from simulator.rigs.cords.commands import GRIP, RELEASE, Command, route
from simulator.rigs.cords.sweep import CordsPlan
from simulator.rigs.cords.tension import CORDS, shown_split
from simulator.rigs.cords.world import TOUCH, Box, thing_box


class CordsState(State[Command]):
    def __init__(self, at_rest: CordsPlan) -> None:
        self._at_rest, self._world, self._reach = at_rest, at_rest.world, at_rest.world.reach
        self._commands: list[Command] = []
        self._points = list(at_rest.points)
        self._layout = at_rest.tidying.start
        self._furniture = [piece.box for piece in self._world.furniture]

    def advance(self, command: Command) -> None:
        _, knot = route(self._points[-1], [command], self._reach)
        if command.type == GRIP:
            self._layout = self._at_rest.tidying.grip(self._layout, knot)
        elif command.type == RELEASE:
            self._layout = self._at_rest.tidying.release(self._layout, knot)
        self._commands.append(command)
        self._points.append(knot)

    def plan(self) -> CordsPlan:
        start = self._at_rest
        return CordsPlan(self._world, start.tidying, start.obstacles, self._commands, self._points)

    def sense(self, sensor: str, argument: str) -> Reading:
        world, knot, held = self._world, self._points[-1], self._layout.held
        load = 0 if held is None else world.things[held].mass_kg
        match sensor:
            case "holding":
                return Reading(held is not None)
            case "load_mass":
                return Reading(load)
            case "tension":
                cord, at = CORDS.index(argument), np.array(knot, dtype=np.float64)
                tension = shown_split(at, world.gripper.mass_kg + load, world.size)[cord]
                return Reading(float(tension), (knot, world.size.anchors[cord].tolist()))
            case "height_below" | "thing_below":
                top, kind = max(self._things_below(), default=(0, ""))
                height = max([top, *(b.high[2] for b in self._furniture if self._is_below(b))])
                value = height if sensor == "height_below" else kind
                return Reading(value, (knot, (knot[0], knot[1], max(height, self._lowest_seen))))
        axis = "xyz".index(sensor[-1])
        return Reading(knot[axis], ([0.0 if n == axis else knot[n] for n in range(3)], knot))

    def _things_below(self) -> list[tuple[float, str]]:
        boxes = ((thing, thing_box(base)) for thing, base in self._layout.standing())
        return [(b.high[2], self._world.things[n].kind) for n, b in boxes if self._is_below(b)]

    def _is_below(self, box: Box) -> bool:
        (x, y, z), (low, high) = self._points[-1], box
        is_within = (
            low[0] - TOUCH <= x <= high[0] + TOUCH and low[1] - TOUCH <= y <= high[1] + TOUCH
        )
        return is_within and self._lowest_seen - TOUCH <= high[2] <= z

    @property
    def _lowest_seen(self) -> float:
        sight = self._world.sensor_range
        return 0.0 if sight is None else round(self._points[-1][2] - sight, 9)
