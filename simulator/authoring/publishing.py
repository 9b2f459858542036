"""The checks that a challenge passes before students get it."""

from simulator.challenge import Challenge, load_challenge
from simulator.errors import BadChallenge
from simulator.protocol import Problem, Result
from simulator.run import replay
from simulator.scoring import shown_score
from simulator.wording import Words, gettext_noop, problem, say

_FULL = 100 - 1e-6

_NO_BRIEF = gettext_noop("There is no brief. Tell the students what to do.")
_NO_HINTS = gettext_noop("There are no hints. Write at least one, and leave none empty.")
_NO_REFERENCE = gettext_noop("There is no reference. Write a program that solves the challenge.")
_NO_STARTER = gettext_noop("There is no starter. Give the students at least one block.")
_IDLE = gettext_noop(
    "The reference does no better than doing nothing. Make it change something, "
    "then use its result as the target."
)
_SHORT_OF = {
    "completion": gettext_noop(
        "The reference scores {score} for completion, not 100: it does not reach the target. "
        "Change it, or use its result as the target."
    ),
    "efficiency": gettext_noop(
        "The reference scores {score} for efficiency, not 100: the reference cost is out of date. "
        "Use its result as the target again."
    ),
    "time": gettext_noop(
        "The reference scores {score} for time, not 100: the reference time is out of date. "
        "Use its result as the target again."
    ),
}
_STARTER_SOLVES = gettext_noop(
    "The starter already solves the challenge: it earns all three stars. "
    "Take blocks out, or change their numbers."
)


def check_challenge(document: object) -> list[Problem]:
    """Why a document cannot be published; empty if it can."""
    try:
        challenge = load_challenge(document)
    except BadChallenge as bad:
        return bad.problems
    return [*_check_words(challenge), *check_reference(challenge), *_check_starter(challenge)]


def reference_problems(result: Result) -> list[Problem]:
    """Why a reference with this result did not run to its end."""
    if refusal := result.get("refusal"):
        template = gettext_noop("The reference does not finish. {cause}")
        words = say(template, cause=Words(refusal["template"], refusal["values"]))
        return [problem("reference-refused", words, refusal["sourceBlockId"])]
    template = gettext_noop("The reference does not start. {cause}")
    return [_because("reference-invalid", template, error) for error in result.get("errors", [])]


def _check_words(challenge: Challenge) -> list[Problem]:
    problems = []
    if not challenge.brief.strip():
        problems.append(problem("no-brief", say(_NO_BRIEF)))
    if not challenge.hints or not all(hint.strip() for hint in challenge.hints):
        problems.append(problem("no-hints", say(_NO_HINTS)))
    return problems


def check_reference(challenge: Challenge) -> list[Problem]:
    """Why the target, cost and time are not what the reference makes in this world."""
    if challenge.reference is None:
        return [problem("no-reference", say(_NO_REFERENCE))]
    result = replay(challenge, challenge.reference).to_json()
    score = result["score"]
    if score is None:
        return reference_problems(result)
    if not result["beatsIdle"]:
        return [problem("reference-idle", say(_IDLE))]
    parts = {key: score[key] for key in ("completion", "efficiency", "time")}
    return [
        problem(f"reference-{part}", say(_SHORT_OF[part], score=shown_score(value)))
        for part, value in parts.items()
        if value < _FULL
    ]


def _check_starter(challenge: Challenge) -> list[Problem]:
    if challenge.starter is None:
        return [problem("no-starter", say(_NO_STARTER))]
    result = replay(challenge, challenge.starter).to_json()
    # A starter that is refused on the way, or solves it wastefully, is a lesson in mending it.
    if result["stars"] == 3:
        return [problem("starter-solves", say(_STARTER_SOLVES))]
    template = gettext_noop("The starter does not start. {cause}")
    return [_because("starter-invalid", template, error) for error in result.get("errors", [])]


def _because(code: str, template: str, error: Problem) -> Problem:
    words = say(template, cause=Words(error["template"], error["values"]))
    return problem(code, words, error.get("sourceBlockId"))
