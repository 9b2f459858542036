"""The likeliest reason why a program falls short, from what it does in the shown worlds alone."""

from collections.abc import Iterator, Sequence

from simulator.challenge import Challenge, in_world
from simulator.diagnosis.advice import ADVICE, OF_REFUSAL, OF_REMARK
from simulator.diagnosis.flow import Cause, Flow
from simulator.diagnosis.slips import KnownSlip, known_slips, slip_like
from simulator.language.program import problem_in
from simulator.protocol import Problem, Result
from simulator.run import Run, replay
from simulator.scoring import COMMAND_COST, is_passed, progress_of
from simulator.wording import excerpt, problem, say
from simulator.world_run import WorldRun


def diagnose(
    challenge: Challenge,
    program: object,
    failed_hidden: bool = False,
    slips: Sequence[KnownSlip] | None = None,
) -> Problem | None:
    """None for a program that does not start, whose errors say why, or that lacks nothing.

    No hidden world is run: `failed_hidden` says that a submission failed one. A slip's code is
    `slip-` and its number, and its hint is the author's text, with no template.

    >>> from simulator import load_challenge, surprise
    >>> diagnose(load_challenge(surprise(1, "cords")), {"python": "grip()"})["code"]
    'missed-grip'
    """
    run = replay(challenge.shown(), program)
    if not run.worlds:
        return None
    result = run.summary()
    if failed_hidden and result["stars"] >= 2:
        return _worded(Cause("hidden-world"))
    if result["stars"] == 3:
        is_lacking = not set(challenge.requires) <= set(result["conceptsUsed"])
        return _worded(Cause("idea-not-used")) if is_lacking else None
    slips = known_slips(challenge) if slips is None else slips
    if slips and (place := slip_like(run, slips)) is not None:
        return Problem(code=f"slip-{place + 1}", message=slips[place]["hint"])
    failed = [world for world in run.worlds if not is_passed(_progress(world))]
    if not failed and (cause := _waste(run, result)):
        return _worded(cause)
    if failed and (cause := next(_in_the_program(run, result, failed), None)):
        return _worded(cause)
    worst = failed[0] if failed else min(run.worlds, key=_progress)
    found = _worded(_in_the_world(worst))
    return in_world(worst.world.number, [found])[0] if len(run.worlds) > 1 else found


def _progress(run: WorldRun) -> float:
    return 0 if run.refused_block else progress_of(run.sweep.completion, run.world.idle_completion)


def _in_the_program(run: Run, result: Result, failed: list[WorldRun]) -> Iterator[Cause]:
    flow = Flow(run)
    yield from flow.stuck_loops()
    # What comes after a refusal never had its chance.
    all_finished = not any(world.refused_block for world in run.worlds)
    if all_finished:
        yield from flow.idle_parts()
    could_sense = len(run.worlds) > 1 and "sensors" in run.challenge.blocks
    is_blind = could_sense and "sensors" not in result["conceptsUsed"]
    if is_blind and (all_finished or len(failed) < len(run.worlds)):
        yield Cause("fixed-numbers")


def _in_the_world(run: WorldRun) -> Cause:
    if refusal := run.refusal():
        return Cause(OF_REFUSAL.get(refusal["reason"], "refused"), run.refused_block)
    blocks = {block.id: block for block in run.schedule.program.steps}
    remarks = {remark["code"]: remark for remark in reversed(run.feedback())}
    has_begun = _progress(run) > 0
    for remark, code in OF_REMARK.items():
        if remark in remarks:
            is_astray = remark == "overcut" and "missed" in remarks
            block = blocks.get(remarks[remark].get("sourceBlockId", ""))
            return Cause("wrong-place" if is_astray else code, block)
    return Cause("too-little" if has_begun else "no-effect")


def _waste(run: Run, result: Result) -> Cause | None:
    """What costs a passing program most, unless it is the last of the job itself."""
    score, metrics, scoring = result["score"], result["metrics"], run.challenge.scoring
    assert score
    assert metrics
    weights = scoring.weights
    of_job = weights.completion * (100 - score["completion"])
    of_cost = weights.efficiency * (100 - score["efficiency"])
    of_time = weights.time * (100 - score["time"])
    if of_job > max(of_cost, of_time):
        return None
    if of_time > of_cost:
        return Cause("too-slow")
    is_busy = COMMAND_COST * metrics["executedCommandCount"] > metrics["sourceBlockCount"]
    return Cause("too-many-steps" if is_busy else "too-many-blocks")


def _worded(cause: Cause) -> Problem:
    code, block, name = cause
    words = say(ADVICE[code], name=excerpt(name)) if name else say(ADVICE[code])
    return problem_in(code, words, block.id, block.line) if block else problem(code, words)
