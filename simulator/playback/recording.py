"""A run laid out in time, as plain data that can be played without its challenge."""

from dataclasses import dataclass, field
from typing import NamedTuple

from simulator.challenge import Challenge
from simulator.protocol import LogLine, Pose, Problem, Result, RigEvent
from simulator.run import replay
from simulator.scoring import shown_score
from simulator.wording import Words, gettext_noop, log_line, say


class Keyframe(NamedTuple):
    at_ms: float
    pose: Pose
    # The step that leads here, and its block: -1 and None where the run starts.
    step: int
    source_block_id: str | None
    executed: int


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


def record(challenge: Challenge, program: object) -> Recording:
    run = replay(challenge, program)
    result = run.to_json()
    keyframes = [Keyframe(0.0, challenge.initial_pose, -1, None, 0)]
    if run.schedule is None:
        return Recording(result, keyframes, [], [], [])

    steps, refused, motions = run.schedule.program.steps, run.sweep.refused, run.motions()
    executed = len(motions) - 1 if refused else len(motions)
    starts, lines = [0.0], []
    for step, (block, motion) in enumerate(zip(steps, motions, strict=False)):
        for ms, pose in motion.keyframes:
            keyframes.append(Keyframe(starts[step] + ms, pose, step, block.id, step))
        starts.append(keyframes[-1].at_ms)
        if step < executed:
            keyframes[-1] = keyframes[-1]._replace(executed=step + 1)
            lines.append(log_line(motion.words, "info", block.id, motion.plain))

    events = []
    for event in run.sweep.events():
        step = run.schedule.step_of_command[event.command]
        at_ms = min(starts[step] + event.at_ms, starts[step + 1])
        sent = RigEvent(atMs=at_ms, kind=event.kind, data=event.data)
        events.append(TimedEvent(step, at_ms, sent, event.completion))

    closing = []
    if refused:
        block = steps[executed]
        template = gettext_noop("{command} refused · {reason} · holding last safe pose")
        held = say(template, command=motions[-1].words, reason=refused.label)
        state = say(gettext_noop("state → error (recoverable) · block {n}"), n=block.number)
        why = say(gettext_noop("Block {n} was refused. {why}"), n=block.number, why=refused.words)
        advice = say(gettext_noop("The robot is safe. Fix your blocks, then press Run again."))
        closing = [
            log_line(held, "error", block.id, why),
            log_line(state, "error", block.id, advice),
        ]
    elif result["score"]:
        final = f"{shown_score(result['score']['final']):.1f}"
        words = say(gettext_noop("run completed · score {score}"), score=final)
        closing = [log_line(words, "success", plain=_achievement(result, final))]
    return Recording(result, keyframes, events, lines, closing, run.feedback())


def _achievement(result: Result, final: str) -> Words:
    if not result["beatsIdle"]:
        return say(gettext_noop("The run finished, but none of the job is done yet."))
    template = gettext_noop("The run finished with {progress}% of the job done. Score: {score}.")
    return say(template, progress=f"{shown_score(result['progress']):.1f}", score=final)
