"""Replay: a challenge and a program in, a Run out. No clock is read and nothing is kept."""

from dataclasses import dataclass
from statistics import fmean
from typing import cast
from weakref import WeakKeyDictionary

from simulator.challenge import Challenge
from simulator.errors import BadProgram
from simulator.language.concepts import concepts_shown
from simulator.language.program import Program
from simulator.language.reading import read_program
from simulator.language.running.interpreter import Interpreter
from simulator.protocol import Metrics, Problem, Result, WorldResult
from simulator.rig import Motion, Sweep
from simulator.scoring import gain_of, is_passed, progress_of, score_of, stars_of
from simulator.world_run import Schedule, WorldRun, check_fixed, run_fixed, run_interpreted
from simulator.worlds import World

# Raise it with any change that could alter a result: stored scores name the engine that made them.
ENGINE_VERSION = "1"

_starters_results: WeakKeyDictionary[Challenge, Result] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Run:
    """A program in each of a challenge's worlds. What names no world is of the first."""

    challenge: Challenge
    # Empty when the program is invalid.
    worlds: list[WorldRun]
    errors: list[Problem]

    @property
    def schedule(self) -> Schedule | None:
        return self.worlds[0].schedule if self.worlds else None

    @property
    def sweep(self) -> Sweep:
        """That of doing nothing, when the program is invalid."""
        return self.worlds[0].sweep if self.worlds else self.challenge.machine.plan([]).sweep()

    @property
    def metrics(self) -> Metrics | None:
        if not self.challenge.has_more_worlds or not self.worlds:
            return self.worlds[0].metrics if self.worlds else None
        done = [run.metrics for run in self.worlds if not run.refused_block]
        share = len(self.worlds)
        return Metrics(
            sourceBlockCount=self.worlds[0].schedule.program.block_count,
            executedCommandCount=sum(each["executedCommandCount"] for each in done) / share,
            estimatedDurationMs=sum(each["estimatedDurationMs"] for each in done) / share,
        )

    def motions(self) -> list[Motion]:
        return self.worlds[0].motions() if self.worlds else []

    def feedback(self) -> list[Problem]:
        return self.worlds[0].feedback() if self.worlds else []

    def to_json(self) -> Result:
        return cast(Result, {**self.summary(), **self.sweep.result_keys()})

    def summary(self) -> Result:
        """The result without the rig's own keys, such as the list of cut voxels."""
        result = self._scored()
        if self.challenge.starter is not None:
            result["gain"] = gain_of(result, starters_result(self.challenge))
        if self.worlds:
            evidence = [seen for run in self.worlds for seen in run.evidence()]
            result["conceptsUsed"] = concepts_shown(evidence)
        return result

    def _scored(self) -> Result:
        (completion, progress, worst), metrics = self._standing(), self.metrics
        score = None
        if metrics and not all(run.refused_block for run in self.worlds):
            score = score_of(self.challenge.scoring, completion, metrics)
        result = Result(
            outcome="completed" if score else "refused" if self.worlds else "invalid",
            completion=completion,
            progress=progress,
            beatsIdle=progress > 0,
            stars=stars_of(worst, score),
            score=score,
            metrics=metrics,
        )
        if not self.worlds:
            result["errors"] = self.errors
            return result
        if not score and (refusal := self.worlds[0].refusal()):
            result["refusal"] = refusal
        if printed := self.worlds[0].effects.printed:
            result["printed"] = printed
        if self.challenge.has_more_worlds:
            result["worlds"] = [_result_in(run) for run in self.worlds]
        return result

    def _standing(self) -> tuple[float, float, float]:
        """The whole's completion and progress, and the worst world's progress."""
        if self.worlds and not self.challenge.has_more_worlds:
            # Even if it was refused: the completion is then provisional.
            completion = self.worlds[0].sweep.completion
            progress = progress_of(completion, self.challenge.idle_completion)
            return completion, progress, progress
        done = {
            run.world.number: run.sweep.completion for run in self.worlds if not run.refused_block
        }
        idle = {world.number: world.idle_completion for world in self.challenge.worlds}
        completions = idle | done
        progresses = [progress_of(completions[number], idle[number]) for number in idle]
        return fmean(completions.values()), fmean(progresses), min(progresses)


def replay(challenge: Challenge, program: object) -> Run:
    """Any value may be given as the program: what is not a valid one gives an invalid Run.

    >>> from simulator import blank_document, load_challenge
    >>> challenge = load_challenge(blank_document("cords") | {"blocks": ["print", "maths"]})
    >>> replay(challenge, {"python": "print(6 * 7)"}).to_json()["printed"]
    ['42']
    """
    try:
        return Run(challenge, run_in_every_world(challenge, _read(challenge, program)), [])
    except BadProgram as bad:
        return Run(challenge, [], bad.problems)


def check_program(challenge: Challenge, program: object) -> list[Problem]:
    """Why a program would not start; empty if it would. It is never run.

    >>> from simulator import blank_document, load_challenge
    >>> [error] = check_program(load_challenge(blank_document("cords")), {"python": "gripp()"})
    >>> error["line"], error["message"]
    (1, 'There is no function called "gripp" here. Did you mean "grip"?')
    """
    try:
        read = _read(challenge, program)
    except BadProgram as bad:
        return bad.problems
    return check_fixed(read, challenge.worlds[0]) if read.is_fixed else []


def run_in_every_world(challenge: Challenge, program: Program) -> list[WorldRun]:
    """Only the first world can make a program invalid, so that no other is given away."""
    runs = [run_fixed(program, challenge.worlds[0])] if program.is_fixed else []
    if others := challenge.worlds[len(runs) :]:
        interpreter = Interpreter(program, challenge.vocabulary)
        runs += [run_interpreted(program, interpreter, world) for world in others]
    return runs


def run_in_one_world(challenge: Challenge, program: object, world: World) -> WorldRun:
    """Raises BadProgram."""
    read = _read(challenge, program)
    if read.is_fixed and world.number == 0:
        return run_fixed(read, world)
    if read.is_fixed and (problems := check_fixed(read, challenge.worlds[0])):
        raise BadProgram(problems)
    return run_interpreted(read, Interpreter(read, challenge.vocabulary), world)


def _read(challenge: Challenge, program: object) -> Program:
    return read_program(program, *challenge.vocabulary)


def _result_in(run: WorldRun) -> WorldResult:
    refusal, completion = run.refusal(), run.sweep.completion
    progress = progress_of(completion, run.world.idle_completion)
    result = WorldResult(
        world=run.world.number,
        hidden=run.world.hidden,
        passed=not refusal and is_passed(progress),
        outcome="refused" if refusal else "completed",
        completion=completion,
        progress=progress,
    )
    if refusal:
        result["refusal"] = refusal
    if run.effects.printed:
        result["printed"] = run.effects.printed
    return result


def starters_result(challenge: Challenge) -> Result:
    if challenge not in _starters_results:
        _starters_results[challenge] = replay(challenge, challenge.starter)._scored()
    return _starters_results[challenge]
