"""The beast part-way through a program, and what its sensors read there."""

from simulator.rig import Reading, State
from simulator.rigs.walker.commands import Command, Timer, Turn
from simulator.rigs.walker.leg import Built, Leg
from simulator.rigs.walker.sweep import WalkerPlan
from simulator.rigs.walker.walking import START, air_left, turned
from simulator.rigs.walker.world import WalkerWorld, WalkGoal

NOTHING_AHEAD = 9999


class WalkerState(State[Command]):
    def __init__(self, world: WalkerWorld, leg: Leg) -> None:
        self._world, self._first_leg, self._leg = world, leg, leg
        self._timer = Timer(world)
        self._commands: list[Command] = []
        self._followed = 0
        self._here = START
        self._built: Built = {}

    def advance(self, command: Command) -> None:
        self._timer.add(command)
        self._commands.append(command)

    def plan(self) -> WalkerPlan:
        return WalkerPlan(
            self._world, self._first_leg, self._commands, self._timer.durations_ms, self._built
        )

    def sense(self, sensor: str, argument: str) -> Reading:
        self._follow()
        leg, here, goal = self._leg, self._here.distance, self._world.goal
        match sensor:
            case "bar_length":
                return Reading(float(leg.linkage.dimensions[argument]))
            case "would_jam":
                return Reading(leg.gait is None)
            case "step_lift":
                return Reading(leg.gait.lift if leg.gait else 0)
            case "step_length":
                travel = 360 * leg.advance_per_deg
                return Reading(travel, ((here, 0), (here + travel, 0)))
            case "flag_distance" if isinstance(goal, WalkGoal):
                return Reading(goal.flag - here, ((here, 0), (goal.flag, 0)))
            case "air_left":
                air = goal.air if isinstance(goal, WalkGoal) else None
                return Reading(air_left(air, self._here) if air else NOTHING_AHEAD)
            case "overhang_distance" | "overhang_room":
                return self._sense_overhang(sensor)
        logs = goal.driftwood if isinstance(goal, WalkGoal) else []
        log = min((log for log in logs if log.at > here), key=lambda log: log.at, default=None)
        if sensor == "log_height":
            return Reading(log.height, ((log.at, 0), (log.at, log.height))) if log else Reading(0)
        return Reading(log.at - here, ((here, 0), (log.at, 0))) if log else Reading(NOTHING_AHEAD)

    def _sense_overhang(self, sensor: str) -> Reading:
        here, goal = self._here.distance, self._world.goal
        overhangs = goal.overhangs if isinstance(goal, WalkGoal) else []
        ahead = [(each.at, each.room) for each in overhangs if each.at > here]
        if not ahead:
            return Reading(NOTHING_AHEAD)
        at, room = min(ahead)
        if sensor == "overhang_room":
            return Reading(room, ((at, 0), (at, room)))
        return Reading(at - here, ((here, 0), (at, 0)))

    def _follow(self) -> None:
        """A new leg is dear to prove, so that waits until a sensor asks."""
        for command in self._commands[self._followed :]:
            if not isinstance(command, Turn):
                self._leg = self._leg.with_length(command.bar, command.length, self._built)
            elif isinstance(self._world.goal, WalkGoal):
                to_deg = self._here.crank_deg + command.by_deg
                self._here = turned(self._world.goal, self._leg, self._here, 0, to_deg)
        self._followed = len(self._commands)
