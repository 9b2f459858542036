"""What the walker's recipes share."""

from collections.abc import Mapping, Sequence

from simulator.rigs.walker.authoring import AUTHOR, BLOCKS, make_world, turn
from simulator.rigs.walker.linkage import Linkage
from tools.course.recipe import Json, rehearse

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
