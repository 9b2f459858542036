"""Whether a challenge teaches as it says. Publishing asks less; shipped ones meet it all."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from simulator.challenge import Challenge
from simulator.diagnosis.slips import known_slips, slip_like
from simulator.language.reading import nodes_of
from simulator.protocol import Problem
from simulator.run import replay
from simulator.wording import Words, gettext_noop, problem, say

_INSIDE = ("body", "elifs", "else")
_MARKS = ("sourceBlockId", "line")

_STARTER_STAR = gettext_noop("The starter earns a star as it stands.")
_LAZY_PASSES = gettext_noop('The lazy answer "{name}" earns two stars or more.')
_LAZY_INVALID = gettext_noop('The lazy answer "{name}" does not start. {cause}')
_SLIP_INVALID = gettext_noop("Slip {number} does not start. {cause}")
_SLIP_RIGHT = gettext_noop("Slip {number} earns three stars in the shown worlds.")
_SLIP_ALIKE = gettext_noop("Slip {number} behaves like an earlier one, so its hint is never given.")
_NOT_SHUFFLED = gettext_noop("The starter must have just the reference's blocks, in another order.")
_NO_PREDICTION = gettext_noop("The work is to predict, but there is no prediction.")


def check_lesson(challenge: Challenge) -> list[Problem]:
    """For a challenge that `check_challenge` has passed."""
    return [*_check_work(challenge), *_check_lazy(challenge), *_check_slips(challenge)]


def _check_work(challenge: Challenge) -> Iterator[Problem]:
    if any(replay(c, c.starter).summary()["stars"] for c in {challenge, challenge.shown()}):
        yield problem("starter-earns-star", say(_STARTER_STAR))
    if challenge.work == "predict" and not challenge.prediction:
        yield problem("no-prediction", say(_NO_PREDICTION))
    if challenge.work == "order":
        starter, reference = (
            Counter(_statements(nodes_of(program, challenge.vocabulary)))
            for program in (challenge.starter, challenge.reference)
        )
        if starter != reference:
            yield problem("starter-not-shuffled", say(_NOT_SHUFFLED))


def _check_lazy(challenge: Challenge) -> Iterator[Problem]:
    for lazy in challenge.lazy:
        run = replay(challenge, lazy.program)
        if run.errors:
            words = say(_LAZY_INVALID, name=lazy.name, cause=_cause(run.errors))
            yield problem("lazy-invalid", words)
        elif run.summary()["stars"] > 1:
            yield problem("lazy-passes", say(_LAZY_PASSES, name=lazy.name))


def _check_slips(challenge: Challenge) -> Iterator[Problem]:
    for place, slip in enumerate(challenge.slips):
        run, number = replay(challenge.shown(), slip.program), place + 1
        if run.errors:
            words = say(_SLIP_INVALID, number=number, cause=_cause(run.errors))
            yield problem("slip-invalid", words)
        elif run.summary()["stars"] == 3:
            yield problem("slip-right", say(_SLIP_RIGHT, number=number))
        elif slip_like(run, known_slips(challenge)) != place:
            yield problem("slip-alike", say(_SLIP_ALIKE, number=number))


def _cause(errors: list[Problem]) -> Words:
    return Words(errors[0]["template"], errors[0]["values"])


def _statements(nodes: list[Any]) -> Iterator[str]:
    """Each without those inside it, since a block may be shuffled into a loop or out of one."""
    for node in nodes:
        if node.get("type") != "comment":
            own = {key: value for key, value in node.items() if key not in _INSIDE + _MARKS}
            yield json.dumps(own, sort_keys=True)
        for key in _INSIDE:
            yield from _statements(node.get(key, []))
