"""What the walker's recipes share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from simulator.rigs.walker.authoring import AUTHOR, BLOCKS, make_world, turn
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage import PRESETS, Linkage
from simulator.rigs.walker.world import MAX_TURNS
from tools.course.recipe import Json, Setting, rehearse

Ranges = Mapping[str, tuple[float, float]]


def turns(count: int) -> Json:
    return {"type": "repeat", "count": count, "body": [turn()]}


def tracing(linkage: Linkage, ranges: Ranges, reference: Sequence[Json]) -> Json:
    world = make_world(linkage, ranges)
    return AUTHOR.with_target(world, rehearse("walker", world, BLOCKS, reference))


def walking(
    linkage: Linkage, ranges: Ranges, flag: int, most: int, logs: Sequence[tuple[int, int]] = ()
) -> Json:
    driftwood = [{"at": at, "height": height} for at, height in logs]
    goal = {"kind": "walk", "flag": flag, "driftwood": driftwood}
    return make_world(linkage, ranges, goal=goal, maxTurns=most)


def shore(
    flag: int,
    ranges: Ranges | None = None,
    logs: Sequence[tuple[int, int]] = (),
    overhangs: Sequence[tuple[int, int]] = (),
    leg: Linkage = PRESETS["jansen"],
    **rules: Any,
) -> Json:
    """A long beach, walked briskly by a beast that reaches a round 100 each way."""
    goal = walking(leg, {}, flag, MAX_TURNS, logs)["goal"] | {"reach": 100, **rules}
    if overhangs:
        goal["overhangs"] = [{"at": at, "room": room} for at, room in overhangs]
    return make_world(leg, ranges or {}, goal=goal, crankSpeedDegPerSec=240)


def hiding(shown: int, *settings: Setting) -> list[Setting]:
    """All but the first `shown` are hidden."""
    return [replace(setting, hidden=n >= shown) for n, setting in enumerate(settings)]


def lift_with(**lengths: float) -> float:
    return Leg(PRESETS["jansen"].resized(lengths), ()).lift
