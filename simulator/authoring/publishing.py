"""The checks that a challenge passes before students get it."""

from simulator.challenge import Challenge, in_world, load_challenge
from simulator.errors import BadChallenge
from simulator.language.program import Program, problem_in
from simulator.protocol import Problem, Result
from simulator.run import Run, replay, run_in_every_world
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
NOTHING_TO_DO = gettext_noop(
    "There is nothing to do here, so nobody could earn a star. Change this world, or remove it."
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
_UNUSED = gettext_noop(
    'A full mark needs "{concept}", but the reference does not use it. '
    "Use it there, or do not require it."
)
_ALIKE = gettext_noop(
    "The worlds are too alike: the reference's commands in world {number}, copied as plain "
    "numbers, would earn two stars. Make the worlds differ more."
)
_STARTER_SOLVES = gettext_noop(
    "The starter already solves the challenge: it earns all three stars. "
    "Take blocks out, or change their numbers."
)


def check_challenge(document: object) -> list[Problem]:
    """Why a document cannot be published; empty if it can.

    >>> from simulator import blank_document
    >>> [found["code"] for found in check_challenge(blank_document("arm"))]
    ['no-brief', 'no-hints', 'no-reference', 'no-starter']
    """
    try:
        challenge = load_challenge(document)
    except BadChallenge as bad:
        return bad.problems
    if challenge.is_free_play:
        words = say(gettext_noop("A challenge needs a score. Take freePlay out of its file."))
        return [problem("free-play", words)]
    return [*_check_words(challenge), *check_reference(challenge), *_check_starter(challenge)]


def reference_problems(result: Result) -> list[Problem]:
    """Why a reference with this result did not run to its end."""
    refusals = [world.get("refusal") for world in result.get("worlds", [])]
    for number, refusal in enumerate(refusals or [result.get("refusal")]):
        if refusal:
            template = gettext_noop("The reference does not finish. {cause}")
            words = say(template, cause=Words(refusal["template"], refusal["values"]))
            place = (refusal["sourceBlockId"], refusal.get("line"))
            found = [problem_in("reference-refused", words, *place)]
            return in_world(number, found) if "worlds" in result else found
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
    run = replay(challenge, challenge.reference)
    result = run.to_json()
    score = result["score"]
    if (problems := reference_problems(result)) or score is None:
        return problems
    if not result["beatsIdle"]:
        return [problem("reference-idle", say(_IDLE))]
    if problems := _check_each_world(run) if challenge.has_more_worlds else []:
        return problems
    parts = {key: score[key] for key in ("completion", "efficiency", "time")}
    problems = [
        problem(f"reference-{part}", say(_SHORT_OF[part], score=shown_score(value)))
        for part, value in parts.items()
        if value < _FULL
    ]
    unused = [each for each in challenge.requires if each not in result["conceptsUsed"]]
    problems += [problem("reference-lacks-concept", say(_UNUSED, concept=each)) for each in unused]
    return problems or _check_worlds_differ(run)


def _check_each_world(run: Run) -> list[Problem]:
    """Stars go by the worst world, which a mean would hide."""
    problems = []
    for each in run.worlds:
        if each.world.idle_completion >= _FULL:
            found = problem("reference-idle", say(NOTHING_TO_DO))
        elif each.sweep.completion < _FULL:
            words = say(_SHORT_OF["completion"], score=shown_score(each.sweep.completion))
            found = problem("reference-completion", words)
        else:
            continue
        problems += in_world(each.world.number, [found])
    return problems


def _check_worlds_differ(run: Run) -> list[Problem]:
    """One world's commands, written out with their numbers, must not serve for all."""
    for given in run.worlds if run.challenge.has_more_worlds else ():
        steps = given.schedule.program.steps
        copied = Program(steps, len(steps), steps, is_fixed=False)
        if Run(run.challenge, run_in_every_world(run.challenge, copied), []).summary()["stars"] > 1:
            return [problem("worlds-alike", say(_ALIKE, number=given.world.number + 1))]
    return []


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
    return problem_in(code, words, error.get("sourceBlockId"), error.get("line"))
