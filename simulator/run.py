"""Replay: a challenge and a program in, a Run out. No clock is read and nothing is kept."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from simulator.challenge import Challenge
from simulator.errors import BadCommand, BadProgram
from simulator.language.program import Program, Wait, read_program
from simulator.protocol import Metrics, Problem, Refusal, Result
from simulator.rig import Motion, Plan, Sweep
from simulator.scoring import progress_of, score_of, stars_of
from simulator.wording import gettext_noop, problem, say

# Raise it with any change that could alter a result: stored scores name the engine that made them.
ENGINE_VERSION = "1"


class Schedule(NamedTuple):
    """A valid program, with the rig's plan for it."""

    program: Program
    plan: Plan
    # For each of the rig's commands, its place among the program's steps, which include waits.
    step_of_command: list[int]
    duration_ms: float


@dataclass(frozen=True, eq=False)
class Run:
    challenge: Challenge
    # None when the program is invalid; the sweep is then that of doing nothing.
    schedule: Schedule | None
    sweep: Sweep
    errors: list[Problem]

    @property
    def metrics(self) -> Metrics | None:
        if self.schedule is None:
            return None
        program, _, step_of_command, duration_ms = self.schedule
        refused = self.sweep.refused
        executed = step_of_command[refused.command] if refused else len(program.steps)
        return Metrics(
            sourceBlockCount=program.block_count,
            executedCommandCount=executed,
            estimatedDurationMs=duration_ms,
        )

    def motions(self) -> list[Motion]:
        """One for each step that began, waits included."""
        if self.schedule is None:
            return []
        steps = self.schedule.program.steps
        if self.sweep.refused:
            steps = steps[: self.schedule.step_of_command[self.sweep.refused.command] + 1]
        of_rig = iter(self.sweep.motions())
        pose = self.challenge.initial_pose
        motions = []
        for block in steps:
            if isinstance(block.action, Wait):
                ms = block.action.duration_ms
                words = say(gettext_noop("wait {ms} ms"), ms=ms)
                plain = say(gettext_noop("The robot waited {ms} ms."), ms=ms)
                motions.append(Motion([(ms, pose)], words, plain=plain))
            else:
                motions.append(next(of_rig))
                pose = motions[-1].keyframes[-1][1]
        return motions

    def feedback(self) -> list[Problem]:
        """What went well or badly, and by which block. It costs more than the result does."""
        if self.schedule is None:
            return []
        steps = self.schedule.program.steps
        block_ids = [steps[step].id for step in self.schedule.step_of_command]
        return [
            problem(*remark) for remark in self.challenge.machine.feedback(self.sweep, block_ids)
        ]

    def to_json(self) -> Result:
        return cast(Result, {**self.summary(), **self.sweep.result_keys()})

    def summary(self) -> Result:
        """The result without the rig's own keys, such as the list of cut voxels."""
        completion, refused, metrics = self.sweep.completion, self.sweep.refused, self.metrics
        score = None
        if metrics and not refused:
            score = score_of(self.challenge.scoring, completion, metrics)
        progress = progress_of(completion, self.challenge.idle_completion)
        result = Result(
            outcome="completed" if score else "refused" if refused else "invalid",
            completion=completion,
            progress=progress,
            beatsIdle=progress > 0,
            stars=stars_of(progress, score),
            score=score,
            metrics=metrics,
        )
        if self.schedule is None:
            result["errors"] = self.errors
        elif refused:
            block = self.schedule.program.steps[self.schedule.step_of_command[refused.command]]
            named: dict[str, Any] = {"reason": refused.reason, "sourceBlockId": block.id}
            result["refusal"] = cast(Refusal, named | refused.details | refused.words.fields())
        return result


def replay(challenge: Challenge, program: object) -> Run:
    """Any value may be given as the program: what is not a valid one gives an invalid Run."""
    try:
        schedule = _schedule(challenge, program)
    except BadProgram as bad:
        return Run(challenge, None, challenge.machine.plan([]).sweep(), bad.problems)
    return Run(challenge, schedule, schedule.plan.sweep(), [])


def check_program(challenge: Challenge, program: object) -> list[Problem]:
    """Why a program would not start; empty if it would."""
    try:
        read = read_program(program, challenge.machine, challenge.blocks)
    except BadProgram as bad:
        return bad.problems
    steps = [step for step, block in enumerate(read.steps) if not isinstance(block.action, Wait)]
    try:
        challenge.machine.check([read.steps[step].action for step in steps])
    except BadCommand as bad:
        return [_on_its_pass(bad, read, steps[bad.index])]
    return []


def _schedule(challenge: Challenge, value: object) -> Schedule:
    program = read_program(value, challenge.machine, challenge.blocks)
    commands, step_of_command, waits = [], [], []
    for step, block in enumerate(program.steps):
        if isinstance(block.action, Wait):
            waits.append(block.action.duration_ms)
        else:
            commands.append(block.action)
            step_of_command.append(step)
    try:
        plan = challenge.machine.plan(commands)
    except BadCommand as bad:
        raise BadProgram([_on_its_pass(bad, program, step_of_command[bad.index])]) from None
    return Schedule(program, plan, step_of_command, math.fsum([*waits, *plan.durations_ms]))


def _on_its_pass(bad: BadCommand, program: Program, step: int) -> Problem:
    words = bad.words
    if passes := program.passes_at(step):
        which = say(gettext_noop("pass {number} of the repeat"), number=passes[-1])
        for number in reversed(passes[:-1]):
            template = gettext_noop("{inner}, in pass {number} of the repeat around it")
            which = say(template, inner=which, number=number)
        words = say(gettext_noop("On {which}: {problem}"), which=which, problem=words)
    return problem(bad.code, words, program.steps[step].id)
