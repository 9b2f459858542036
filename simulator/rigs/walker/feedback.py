"""What to tell a student about a drawing or a walk."""

from collections.abc import Iterator, Sequence

import numpy as np

from simulator.rig import Remark
from simulator.rigs.walker.route import Spell
from simulator.rigs.walker.sweep import WalkerSweep
from simulator.rigs.walker.walking import advance_per_deg
from simulator.rigs.walker.world import WalkGoal
from simulator.wording import gettext_noop, say

_GOOD_ENOUGH = 99
# Differences under this share of the target's size go unmentioned.
_NOTICEABLE = 0.03

_WORDS = {
    "not-turned": gettext_noop("The foot never moved. Turn the crank."),
    "changed-late": gettext_noop(
        "A length was set after the last turn, so it made no difference. Set it first, then turn."
    ),
    "open-path": gettext_noop("This leg turned only {angle}°. A whole footpath takes 360°."),
    "stride": gettext_noop("Your stride is {yours} long. The target's is {wanted}."),
    "lift": gettext_noop("Your foot lifts {yours}. The target's lifts {wanted}."),
    "too-high": gettext_noop("Your path sits {gap} too high."),
    "too-low": gettext_noop("Your path sits {gap} too low."),
    "too-far-left": gettext_noop("Your path sits {gap} too far left."),
    "too-far-right": gettext_noop("Your path sits {gap} too far right."),
    "shape": gettext_noop("The size and place are close. Try small changes to match the shape."),
    "rocking": gettext_noop("This leg jams somewhere in its turn, so it cannot walk. Mend it."),
    "backward": gettext_noop("The beast walked away from the flag. Turn the crank the other way."),
    "short": gettext_noop("The flag is {gap} further on. Each whole turn walks {step}."),
    "past": gettext_noop("The beast walked {gap} past the flag. Fewer turns would be quicker."),
    "overshot": gettext_noop(
        "The beast stopped {gap} past the flag. It must stop within {within} of it."
    ),
    "not-there": gettext_noop("The beast turned back {gap} short of the flag. Go all the way."),
    "not-home": gettext_noop(
        "The beast reached the flag, but ended {gap} from home. It must stop within {within}."
    ),
    "back-feet": gettext_noop(
        "The log was already behind the beast's middle, but its feet reach {reach} each way."
    ),
    "air": gettext_noop("The walk used {used} of the {amount} air."),
}
_HOME = gettext_noop("The beast reached the flag and came home.")
_TRACED = gettext_noop("Your footpath matches the target.")
_ARRIVED = gettext_noop("The beast reached the flag.")


def _remark(code: str, block_id: str | None = None, **values: float) -> Remark:
    rounded = {name: round(float(value), 1) for name, value in values.items()}
    return Remark(code, say(_WORDS[code], **rounded), block_id)


def remarks(sweep: WalkerSweep, block_ids: Sequence[str]) -> Iterator[Remark]:
    """A refusal explains itself, unless the log that tripped the beast looked to be past."""
    if sweep.refused:
        log_at, goal = sweep.refused.details.get("driftwoodAt"), sweep.world.goal
        if isinstance(goal, WalkGoal) and log_at and 0 < sweep.end.distance - log_at < goal.reach:
            yield _remark("back-feet", block_ids[sweep.refused.command], reach=goal.reach)
        return
    if sweep.drawn is None:
        yield _remark("not-turned")
        return
    last, goal = sweep.spells[-1], sweep.world.goal
    if last is not sweep.drawn:
        yield _remark("changed-late", block_ids[last.start.command])
    last_turn = block_ids[sweep.drawn.end.command]
    if isinstance(goal, WalkGoal):
        yield _on_walk(sweep.drawn, goal, last_turn)
        if goal.air:
            yield _remark("air", used=sweep.end.air_used, amount=goal.air.amount)
    elif sweep.completion >= _GOOD_ENOUGH:
        yield Remark("perfect", say(_TRACED))
    elif (turned := sweep.drawn.arc[1] - sweep.drawn.arc[0]) < 359.9:
        yield _remark("open-path", last_turn, angle=turned)
    elif len(sweep.target):
        yield from list(_on_drawing(sweep)) or [_remark("shape")]


def _on_walk(spell: Spell, goal: WalkGoal, last_turn: str) -> Remark:
    end = spell.end
    step, left = abs(360 * advance_per_deg(goal, spell.leg)), goal.flag - end.distance
    if goal.is_homeward(end.furthest):
        if goal.completion_at(end.distance, end.furthest) == 100:
            return Remark("perfect", say(_HOME))
        return _remark("not-home", last_turn, gap=abs(end.distance), within=goal.stop_within or 0)
    if goal.and_back and end.furthest > max(end.distance, 0):
        return _remark("not-there", gap=goal.flag - end.furthest)
    if goal.completion_at(spell.end.distance) == 100 and goal.stop_within:
        return Remark("perfect", say(_ARRIVED))
    if left < 0 and goal.stop_within:
        return _remark("overshot", last_turn, gap=-left, within=goal.stop_within)
    if left <= 0:
        past = _remark("past", last_turn, gap=-left)
        return past if -left > step > 0 else Remark("perfect", say(_ARRIVED))
    if not spell.leg.gait:
        return _remark("rocking", last_turn)
    if spell.end.distance < 0:
        return _remark("backward", last_turn)
    return _remark("short", gap=max(left, 0.1), step=step)


def _on_drawing(sweep: WalkerSweep) -> Iterator[Remark]:
    for size, over, under, yours, wanted in (
        ("stride", "too-far-right", "too-far-left", sweep.trace.real, sweep.target.real),
        ("lift", "too-high", "too-low", sweep.trace.imag, sweep.target.imag),
    ):
        noticeable = _NOTICEABLE * np.ptp(wanted)
        shift = (yours.min() + yours.max() - wanted.min() - wanted.max()) / 2
        if abs(np.ptp(yours) - np.ptp(wanted)) > noticeable:
            yield _remark(size, yours=np.ptp(yours), wanted=np.ptp(wanted))
        elif abs(shift) > noticeable:
            yield _remark(over if shift > 0 else under, gap=abs(shift))
