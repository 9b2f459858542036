"""A program in one world: what it commands, how far the rig gets, and how that looks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from simulator.errors import BadCommand, BadProgram
from simulator.language.concepts import evidence_in
from simulator.language.program import Block, Program, Wait, problem_in
from simulator.language.running.interpreter import Interpreter
from simulator.language.running.session import Effects, Evidence
from simulator.protocol import Metrics, Problem, Refusal
from simulator.rig import Motion, Plan, Sweep
from simulator.wording import gettext_noop, problem, say
from simulator.worlds import World

_NO_EFFECTS = Effects([], [])


class Schedule(NamedTuple):
    """A valid program with its steps in one world, and the rig's plan for them."""

    program: Program
    plan: Plan
    # For each of the rig's commands, its place among the program's steps, which include waits.
    step_of_command: list[int]
    duration_ms: float


@dataclass(frozen=True, eq=False)
class WorldRun:
    world: World
    schedule: Schedule
    sweep: Sweep
    effects: Effects = _NO_EFFECTS

    @property
    def executed(self) -> int:
        """How many steps were carried out to their end."""
        refused = self.sweep.refused
        program, _, step_of_command, _ = self.schedule
        return step_of_command[refused.command] if refused else len(program.steps)

    @property
    def refused_block(self) -> Block | None:
        if self.sweep.refused:
            return self.schedule.program.steps[self.executed]
        return self.effects.fault.block if self.effects.fault else None

    @property
    def metrics(self) -> Metrics:
        return Metrics(
            sourceBlockCount=self.schedule.program.block_count,
            executedCommandCount=self.executed,
            estimatedDurationMs=self.schedule.duration_ms,
        )

    def refusal(self) -> Refusal | None:
        block, refused = self.refused_block, self.sweep.refused
        cause = refused or self.effects.fault
        if not (block and cause):
            return None
        named: dict[str, Any] = {"reason": cause.reason, "sourceBlockId": block.id}
        if block.line:
            named["line"] = block.line
        return cast(Refusal, named | (refused.details if refused else {}) | cause.words.fields())

    def evidence(self) -> list[Evidence]:
        program = self.schedule.program
        done = program.steps[: self.executed]
        shown = evidence_in(done, self.world.machine.calls, program.is_fixed)
        return [*self.effects.evidence, *shown]

    def motions(self) -> list[Motion]:
        """One for each step that began, waits included."""
        of_rig = iter(self.sweep.motions())
        pose = self.world.machine.initial_pose
        motions = []
        for block in self.schedule.program.steps[: self.executed + 1]:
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
        if self.effects.fault:
            return []
        steps = self.schedule.program.steps
        block_ids = [steps[step].id for step in self.schedule.step_of_command]
        return [problem(*remark) for remark in self.world.machine.feedback(self.sweep, block_ids)]


def run_fixed(program: Program, world: World) -> WorldRun:
    """Raises BadProgram: a fixed program's every command is known before it starts."""
    step_of_command, commands = _commands_among(program.steps)
    try:
        plan = world.machine.plan(commands)
    except BadCommand as bad:
        raise BadProgram([_on_its_pass(bad, program, step_of_command[bad.index])]) from None
    duration_ms = _duration_ms(program.steps, plan.durations_ms)
    return WorldRun(world, Schedule(program, plan, step_of_command, duration_ms), plan.sweep())


def check_fixed(program: Program, world: World) -> list[Problem]:
    """What `run_fixed` would raise, with less work."""
    step_of_command, commands = _commands_among(program.steps)
    try:
        world.machine.check(commands)
    except BadCommand as bad:
        return [_on_its_pass(bad, program, step_of_command[bad.index])]
    return []


def run_interpreted(program: Program, interpreter: Interpreter, world: World) -> WorldRun:
    steps, plan, effects = interpreter.run(world.machine, world.order)
    step_of_command, _ = _commands_among(steps)
    sweep, given, durations = plan.sweep(), steps, plan.durations_ms
    if refused := sweep.refused:
        # What the program went on to do, it would never have done.
        step = step_of_command[refused.command]
        effects = effects.before(step)
        given, durations = steps[: step + 1], durations[: refused.command + 1]
    ran = program._replace(steps=steps)
    schedule = Schedule(ran, plan, step_of_command, _duration_ms(given, durations))
    return WorldRun(world, schedule, sweep, effects)


def _commands_among(steps: Sequence[Block]) -> tuple[list[int], list[Any]]:
    places = [place for place, step in enumerate(steps) if type(step.action) is not Wait]
    return places, [steps[place].action for place in places]


def _duration_ms(steps: Sequence[Block], of_commands: Sequence[float]) -> float:
    waits = [step.action.duration_ms for step in steps if type(step.action) is Wait]
    return math.fsum([*waits, *of_commands])


def _on_its_pass(bad: BadCommand, program: Program, step: int) -> Problem:
    words = bad.words
    if passes := program.passes_at(step):
        which = say(gettext_noop("pass {number} of the repeat"), number=passes[-1])
        for number in reversed(passes[:-1]):
            template = gettext_noop("{inner}, in pass {number} of the repeat around it")
            which = say(template, inner=which, number=number)
        words = say(gettext_noop("On {which}: {problem}"), which=which, problem=words)
    block = program.steps[step]
    return problem_in(bad.code, words, block.id, block.line)
