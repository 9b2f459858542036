"""A run laid out in time, as plain data that can be played without its challenge."""

from dataclasses import dataclass, field
from typing import NamedTuple

from simulator.challenge import Challenge
from simulator.language.running.interpreter import Interpreter
from simulator.protocol import LogLine, Pose, Problem, Result, RigEvent, TraceMessage
from simulator.rig import Motion
from simulator.run import replay
from simulator.scoring import shown_score
from simulator.wording import Words, gettext_noop, log_line, say
from simulator.world_run import WorldRun


class Keyframe(NamedTuple):
    at_ms: float
    pose: Pose
    # The step that leads here, and its block: -1 and None where the run starts.
    step: int
    source_block_id: str | None
    executed: int
    line: int | None = None


class TimedEvent(NamedTuple):
    # With the time, the step puts events in order even among commands that take no time.
    step: int
    at_ms: float
    event: RigEvent
    completion: float


@dataclass(frozen=True)
class Recording:
    result: Result
    keyframes: list[Keyframe]
    events: list[TimedEvent]
    # One for each executed command.
    lines: list[LogLine]
    closing_lines: list[LogLine]
    feedback: list[Problem] = field(default_factory=list)
    trace: TraceMessage | None = None
    # Whether the world that is played ends in a refusal. The result is of every world.
    is_refused: bool = False


def record(
    challenge: Challenge, program: object, world: int = 0, traced: bool = False
) -> Recording:
    """Plays one world, with the result of all. A student's run takes `challenge.shown()`.

    Raises BadControl unless `world` numbers one of the challenge's.

    >>> from simulator import blank_document, load_challenge
    >>> recording = record(load_challenge(blank_document("cords")), {"python": "wait(250)"})
    >>> [key.at_ms for key in recording.keyframes], recording.lines[0]["text"]
    ([0.0, 250.0], 'wait 250 ms')
    """
    played = challenge.world_numbered(world)
    whole = replay(challenge, program)
    keyframes = [Keyframe(0.0, played.machine.initial_pose, -1, None, 0)]
    if not whole.worlds:
        return Recording(whole.to_json(), keyframes, [], [], [])

    run = next(each for each in whole.worlds if each.world is played)
    result = whole.to_json()
    steps, motions = run.schedule.program.steps, run.motions()
    starts, lines = [0.0], []
    for step, (block, motion) in enumerate(zip(steps, motions, strict=False)):
        for ms, pose in motion.keyframes:
            keyframes.append(Keyframe(starts[step] + ms, pose, step, block.id, step, block.line))
        starts.append(keyframes[-1].at_ms)
        if step < run.executed:
            keyframes[-1] = keyframes[-1]._replace(executed=step + 1)
            lines.append(log_line(motion.words, "info", block.id, motion.plain))

    events = []
    for event in run.sweep.events():
        step = run.schedule.step_of_command[event.command]
        at_ms = min(starts[step] + event.at_ms, starts[step + 1])
        sent = RigEvent(atMs=at_ms, kind=event.kind, data=event.data)
        events.append(TimedEvent(step, at_ms, sent, event.completion))

    closing = _closing_lines(run, result, motions)
    trace = _trace(challenge, run) if traced else None
    is_refused = run.refused_block is not None
    if challenge.is_free_play and not is_refused:
        closing = [log_line(say(gettext_noop("The run finished.")), "success")]
    feedback = [] if challenge.is_free_play else run.feedback()
    return Recording(result, keyframes, events, lines, closing, feedback, trace, is_refused)


def _closing_lines(run: WorldRun, result: Result, motions: list[Motion]) -> list[LogLine]:
    block, refused = run.refused_block, run.sweep.refused
    if block and (cause := refused or run.effects.fault):
        held = cause.words
        if refused:
            template = gettext_noop("{command} refused · {reason} · holding last safe pose")
            held = say(template, command=motions[-1].words, reason=refused.label)
        state = say(gettext_noop("state → error (recoverable) · block {n}"), n=block.number)
        why = say(gettext_noop("Block {n} was refused. {why}"), n=block.number, why=cause.words)
        if block.line:
            why = say(gettext_noop("Line {n} was refused. {why}"), n=block.line, why=cause.words)
        advice = say(gettext_noop("The robot is safe. Fix your blocks, then press Run again."))
        return [log_line(held, "error", block.id, why), log_line(state, "error", block.id, advice)]
    assert result["score"]
    final = f"{shown_score(result['score']['final']):.1f}"
    words = say(gettext_noop("run completed · score {score}"), score=final)
    return [log_line(words, "success", plain=_achievement(result, final))]


def _achievement(result: Result, final: str) -> Words:
    if not result["beatsIdle"]:
        return say(gettext_noop("The run finished, but none of the job is done yet."))
    template = gettext_noop("The run finished with {progress}% of the job done. Score: {score}.")
    return say(template, progress=f"{shown_score(result['progress']):.1f}", score=final)


def _trace(challenge: Challenge, run: WorldRun) -> TraceMessage:
    """Runs the program again, as far as it really got."""
    interpreter = Interpreter(run.schedule.program, challenge.vocabulary, traced=True)
    assert interpreter.tracer
    stop = {"most_steps": run.executed} if run.sweep.refused else {}
    interpreter.run(run.world.machine, run.world.order, **stop)
    steps = interpreter.tracer.finish(ran_to_its_end=run.refused_block is None)
    is_cut_short = interpreter.tracer.is_cut_short
    return TraceMessage(
        type="trace", steps=steps, isCutShort=is_cut_short, printed=run.effects.printed
    )
