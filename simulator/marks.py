"""Marking by gain: what a student added to the starter, and whether they used the idea taught."""

from collections.abc import Collection, Sequence
from typing import cast

from simulator.challenge import Challenge
from simulator.protocol import Problem, Result
from simulator.run import starters_result
from simulator.scoring import gain_of, shown_score
from simulator.wording import Words, gettext_noop, problem, say

FULL_MARK = 100
# The most that a program earns without every concept that the challenge requires.
WITHOUT_CONCEPT = 70
_ROUNDING = 1e-9

_HOW_TO_SHOW = {
    "sequence": gettext_noop("use at least two commands in a row"),
    "coordinates": gettext_noop("move to a point with x, y and z"),
    "repeat": gettext_noop("use a repeat that goes round at least twice"),
    "variables": gettext_noop("set a variable and then use it"),
    "if": gettext_noop("use an if that is sometimes true and sometimes false"),
    "while": gettext_noop("use a while loop that goes round at least twice"),
    "for": gettext_noop("use a for loop with a named counter that goes round at least twice"),
    "functions": gettext_noop("make a function and call it"),
    "lists": gettext_noop("use a list"),
    "sensors": gettext_noop("read a sensor"),
    "feedback": gettext_noop(
        "read a sensor inside a loop, so that its value changes as the robot moves"
    ),
}
_UNFINISHED = gettext_noop("The run did not finish, so mend what stopped it and submit again.")
_NO_GAIN = gettext_noop(
    "This does no better than the program that you were given, so change one thing and test it."
)
_HELD = gettext_noop("The mark stops at {most} without this challenge's idea: {advice}.")
_WORLDS = gettext_noop(
    "Your program passes {passed} of {count} worlds, so watch one that it fails and mend that."
)
_PART = gettext_noop(
    "You did {gain}% of what was left to do, so compare your result with the goal to find the rest."
)
_POLISH = gettext_noop("The job is done, so now make your program shorter or quicker.")
_FULL = gettext_noop("You did the whole job.")
_FULL_WITH_IDEA = gettext_noop("You did the whole job, and used this challenge's idea.")


def lacking(requires: Sequence[str], used: Collection[str]) -> list[str]:
    """Debugging is something that the student does, so no run can lack it."""
    return [concept for concept in requires if concept in _HOW_TO_SHOW and concept not in used]


def mark_of(gain: float, requires: Sequence[str], used: Collection[str]) -> float | None:
    """Of a run that completed and beat doing nothing. None if it is no better than the starter.

    >>> mark_of(100, ["while"], ["while"]), mark_of(100, ["while"], []), mark_of(0, [], [])
    (100, 70, None)
    """
    if gain <= _ROUNDING:
        return None
    return min(gain, WITHOUT_CONCEPT) if lacking(requires, used) else gain


def gain_in(challenge: Challenge, progress: float, final_score: float) -> float:
    """For a result that has no `gain`: it is older than gains, or its challenge has no starter."""
    if challenge.starter is None:
        return progress
    result = cast(Result, {"progress": progress, "score": {"final": final_score}})
    return gain_of(result, starters_result(challenge))


def explain_mark(challenge: Challenge, result: Result) -> tuple[float | None, Problem]:
    """The mark, and one sentence that says why it is that and what to try next."""
    if (score := result["score"]) is None:
        return None, problem("unfinished", say(_UNFINISHED))
    gain = result.get("gain")
    if gain is None:
        gain = gain_in(challenge, result["progress"], score["final"])
    used = result.get("conceptsUsed", [])
    mark = mark_of(gain, challenge.requires, used) if result["beatsIdle"] else None
    if mark is None:
        return None, problem("no-gain", say(_NO_GAIN))
    if mark < gain:
        advice = say(_HOW_TO_SHOW[lacking(challenge.requires, used)[0]])
        return mark, problem("lacks-concept", say(_HELD, most=WITHOUT_CONCEPT, advice=advice))
    if mark >= FULL_MARK - _ROUNDING:
        return mark, problem("full", say(_FULL_WITH_IDEA if challenge.requires else _FULL))
    return mark, problem("part", _what_is_left(result, gain))


def _what_is_left(result: Result, gain: float) -> Words:
    passed = [world["passed"] for world in result.get("worlds", [])]
    if not all(passed):
        return say(_WORLDS, passed=sum(passed), count=len(passed))
    is_done = result["progress"] >= FULL_MARK - _ROUNDING
    return say(_POLISH) if is_done else say(_PART, gain=shown_score(gain))
