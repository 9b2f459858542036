"""What a turn of the crank does on a beach: how far it goes, what it uses, and what stops it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from simulator.protocol import Pose
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.world import Air, Goal, Log, Overhang, WalkGoal

# Rounding must not stop a walk that has exactly enough air.
_LAST_BREATH = 1e-6


class Move(NamedTuple):
    """Where a command left the crank and the beast."""

    command: int
    crank_deg: float
    distance: float
    furthest: float = 0.0
    air_used: float = 0.0


START = Move(-1, 0.0, 0.0)


class Stop(NamedTuple):
    """How many degrees into a turn the beast is stopped, and by what. None is the wall."""

    after_deg: float
    cause: Log | Overhang | Air | None


def advance_per_deg(goal: Goal, leg: Leg) -> float:
    return leg.advance_per_deg * (1 - goal.slip) if isinstance(goal, WalkGoal) else 0


def turned(goal: Goal, leg: Leg, here: Move, command: int, to_deg: float) -> Move:
    by_deg, used = to_deg - here.crank_deg, here.air_used
    distance = here.distance + advance_per_deg(goal, leg) * by_deg
    if isinstance(goal, WalkGoal) and goal.air and by_deg:
        used += goal.air.per_start + leg.lift * abs(by_deg) / 360
    return Move(command, to_deg, distance, max(here.furthest, distance), used)


def air_left(air: Air, here: Move) -> float:
    return max(air.amount - here.air_used, 0.0)


def first_stop(goal: WalkGoal, leg: Leg, here: Move, by_deg: float) -> Stop | None:
    return min(_stops(goal, leg, here, by_deg), key=lambda stop: stop.after_deg, default=None)


def _stops(goal: WalkGoal, leg: Leg, here: Move, by_deg: float) -> Iterator[Stop]:
    rate = advance_per_deg(goal, leg)
    advance = rate * by_deg
    too_high = [log for log in goal.driftwood if leg.lift < log.height]
    too_low = [overhang for overhang in goal.overhangs if leg.lift > overhang.room]
    obstacles: list[Log | Overhang] = [*too_high, *too_low]
    for obstacle in obstacles:
        ahead = math.copysign(1, advance) * (obstacle.at - here.distance)
        gap = max(ahead - goal.reach, 0)
        if ahead > -goal.reach and gap < abs(advance):
            yield Stop(gap / abs(rate), obstacle)
    if goal.wall and advance > (gap := max(goal.flag + goal.wall - here.distance, 0)):
        yield Stop(gap / abs(rate), None)
    if goal.air and by_deg:
        left = air_left(goal.air, here) - goal.air.per_start
        if leg.lift * abs(by_deg) / 360 > left + _LAST_BREATH:
            yield Stop(360 * left / leg.lift if left > 0 else 0, goal.air)


def overhang_hit(goal: Goal, leg: Leg, distance: float) -> Overhang | None:
    """The overhang that this leg's sails would strike where the beast stands."""
    if not isinstance(goal, WalkGoal):
        return None
    above = (each for each in goal.overhangs if abs(each.at - distance) < goal.reach)
    return next((each for each in above if leg.lift > each.room), None)


def gauges(goal: Goal, leg: Leg, here: Move) -> Pose:
    """What a pose adds for the rules that this beach has."""
    shown: Pose = {}
    if isinstance(goal, WalkGoal):
        if goal.overhangs:
            shown["lift"] = leg.lift
        if goal.air:
            shown["air"] = round(air_left(goal.air, here), 3)
        if goal.and_back:
            shown["homeward"] = float(goal.is_homeward(here.furthest))
    return shown
