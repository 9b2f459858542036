"""What to tell a student after a run."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from simulator.rig import Remark
from simulator.rigs.cords.commands import GRIP, RELEASE
from simulator.rigs.cords.sweep import CordsSweep
from simulator.rigs.cords.tidying import Layout
from simulator.rigs.cords.world import GAP, HANG, NEAR, Triple
from simulator.wording import Words, gettext_noop, say

_MOST_OF_A_KIND = 3

_PERFECT = gettext_noop("Everything is in its place.")
_FULL = gettext_noop("This grip did nothing: the gripper already held {thing}.")
_EMPTY = gettext_noop("This release did nothing: the gripper was empty.")
_NOTHING = gettext_noop("This grip found nothing.")
_MISSED = gettext_noop("This grip found nothing. To take {thing}, go to x {x}, y {y}, z {z}.")
_CHARGED = gettext_noop(
    "Grips that picked nothing up: {count}. Here each one costs {cost} points of completion."
)
_HELD = gettext_noop("The gripper is still holding {thing}. Release it.")
_DISTURBED = gettext_noop("You moved {thing}, which should stay where it was.")
_MISPLACED = gettext_noop(
    "You left {thing} in the wrong place. It belongs {distance} m away, at x {x}, y {y}."
)
_WAITING = gettext_noop("Still to tidy: {thing}.")


def remarks(sweep: CordsSweep, block_ids: Sequence[str]) -> list[Remark]:
    found = list(islice(_wasted_blocks(sweep, block_ids), _MOST_OF_A_KIND))
    if charged := sweep.charged_grips:
        words = say(_CHARGED, count=len(charged), cost=sweep.grip_cost)
        found.insert(0, Remark("empty-grips", words, block_ids[min(charged)]))
    if sweep.refused:
        return found
    if sweep.completion == 100:
        return [Remark("perfect", say(_PERFECT)), *found]
    return [*found, *islice(_untidy_things(sweep, block_ids), _MOST_OF_A_KIND)]


def _wasted_blocks(sweep: CordsSweep, block_ids: Sequence[str]) -> Iterator[Remark]:
    world, told = sweep.plan.world, set()
    executed = sweep.layouts[:-1] if sweep.refused else sweep.layouts
    for index, (before, after) in enumerate(pairwise(executed)):
        kind, block = sweep.plan.commands[index].type, block_ids[index]
        if kind not in (GRIP, RELEASE) or before is not after or block in told:
            continue
        told.add(block)
        if kind == RELEASE:
            yield Remark("empty-release", say(_EMPTY), block)
        elif before.held is not None:
            yield Remark("already-holding", say(_FULL, thing=world.name_of(before.held)), block)
        else:
            yield Remark("missed-grip", _miss(sweep, before, sweep.points[index]), block)


def _miss(sweep: CordsSweep, layout: Layout, knot: Triple) -> Words:
    world, placed = sweep.plan.world, sweep.plan.tidying.tally(layout).placed
    # A thing that should be left alone is named only if the grip was plainly meant for it.
    meant = [
        (thing, base)
        for thing, base in layout.standing()
        if (world.things[thing].goal and thing not in placed)
        or math.dist(base[:2], knot[:2]) <= 2 * NEAR
    ]
    if not meant:
        return say(_NOTHING)
    thing, (x, y, z) = min(meant, key=lambda each: math.dist(each[1], knot))
    x, y, z = (round(at, 2) for at in (x, y, z + HANG + GAP))
    return say(_MISSED, thing=world.name_of(thing), x=x, y=y, z=z)


def _untidy_things(sweep: CordsSweep, block_ids: Sequence[str]) -> Iterator[Remark]:
    world, tidying, layout = sweep.plan.world, sweep.plan.tidying, sweep.layouts[-1]
    tally = tidying.tally(layout)
    # For each thing that was handled, the last block that gripped or released it.
    handled = {
        after.held if before.held is None else before.held: block
        for (before, after), block in zip(pairwise(sweep.layouts), block_ids, strict=True)
        if before is not after
    }
    for thing in sorted(range(len(world.things)), key=lambda each: each not in handled):
        name, goal, block = world.name_of(thing), tidying.goals[thing], handled.get(thing)
        if thing in tally.disturbed:
            yield Remark("disturbed", say(_DISTURBED, thing=name), block)
        elif thing == layout.held:
            yield Remark("still-held", say(_HELD, thing=name), block)
        elif goal is None or thing in tally.placed:
            continue
        elif block is None:
            yield Remark("not-moved", say(_WAITING, thing=name))
        else:
            distance = round(math.dist(layout.bases[thing], goal), 2)
            words = say(_MISPLACED, thing=name, distance=distance, x=goal[0], y=goal[1])
            yield Remark("misplaced", words, block)
