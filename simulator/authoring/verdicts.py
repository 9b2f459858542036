"""How a draft's reference does in each of its worlds."""

from typing import Literal

from typing_extensions import TypedDict

from simulator.authoring.hooks import Json
from simulator.authoring.making import check_target, playable
from simulator.authoring.publishing import NOTHING_TO_DO, reference_problems
from simulator.authoring.settings import Setting, alone_in, settings_of
from simulator.challenge import load_challenge
from simulator.errors import BadChallenge
from simulator.protocol import Problem
from simulator.run import replay
from simulator.scoring import shown_score
from simulator.wording import gettext_noop, problem, say

Standing = Literal["passes", "fails", "broken", "untried"]

_PASSES = gettext_noop("The reference does the whole job here.")
_SHORT = gettext_noop("The reference does {progress}% of the job here.")
_UNTRIED = gettext_noop("There is no reference to try here yet.")
_UNFAIR = gettext_noop(
    "Test uses the shown worlds only, and they take longer than the rest, so there the reference "
    "misses the third star. Show a quicker world, or hide a slower one."
)


class Verdict(TypedDict):
    standing: Standing
    cause: Problem


class Verdicts(TypedDict):
    worlds: list[Verdict]
    # What stops publishing, of the checks on the reference and the worlds.
    failures: list[Problem]
    # What does not.
    advice: list[Problem]


def judge_worlds(document: Json) -> Verdicts:
    """Raises BadChallenge only if the worlds cannot be told apart."""
    worlds = [_verdict_in(document, setting) for setting in settings_of(document)]
    failures = check_target(document)
    return {"worlds": worlds, "failures": failures, "advice": [] if failures else _advice(document)}


def _verdict_in(document: Json, setting: Setting) -> Verdict:
    try:
        challenge = alone_in(document, setting)
    except BadChallenge as bad:
        return {"standing": "broken", "cause": bad.problems[0]}
    if not document.get("reference"):
        return {"standing": "untried", "cause": problem("no-reference", say(_UNTRIED))}
    result = replay(challenge, document["reference"]).summary()
    if problems := reference_problems(result):
        return {"standing": "fails", "cause": problems[0]}
    if challenge.idle_completion >= 100:
        return {"standing": "fails", "cause": problem("reference-idle", say(NOTHING_TO_DO))}
    if result["progress"] < 100 - 1e-6:
        words = say(_SHORT, progress=shown_score(result["progress"]))
        return {"standing": "fails", "cause": problem("reference-completion", words)}
    return {"standing": "passes", "cause": problem("reference-passes", say(_PASSES))}


def _advice(document: Json) -> list[Problem]:
    try:
        shown = load_challenge(playable(document)).shown()
    except BadChallenge:
        return []
    # With unsound weights there is no score to speak of, and a check says so.
    if not shown.scoring.reference_program_cost:
        return []
    stars = replay(shown, shown.reference).summary()["stars"]
    return [problem("shown-worlds-slow", say(_UNFAIR))] if stars < 3 else []
