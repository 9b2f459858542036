"""The playback state machine. It is handed controls and a clock, and returns messages."""

import math
from collections.abc import Callable

from pydantic import TypeAdapter, ValidationError

from simulator.challenge import Challenge
from simulator.complaints import as_pydantic_has_it
from simulator.counts import with_whole_count
from simulator.errors import BadControl, problems_of
from simulator.playback.playhead import Playhead
from simulator.playback.recording import Recording
from simulator.protocol import (
    Control,
    EngineMessage,
    ErrorMessage,
    Frame,
    FramesMessage,
    LogLine,
    LogMessage,
    PlaybackState,
    Pose,
    RestoreControl,
    SpeedControl,
    StateMessage,
    TraceMessage,
    WorldControl,
)
from simulator.wording import gettext_noop, log_line, problem, say
from simulator.worlds import no_such_world

FRAME_INTERVAL_S = 0.1
# Command boundaries that come closer together than this travel in one message.
MIN_INTERVAL_S = 0.02
MAX_LOG_LINES = 50
_CLOCK_SLACK_S = 1e-6

_CONTROLS: TypeAdapter[Control] = TypeAdapter(Control)
_WRONG_STATE = {
    "pause": gettext_noop("Nothing is running, so there is nothing to pause."),
    "resume": gettext_noop("Nothing is paused, so there is nothing to resume."),
    "stop": gettext_noop("Nothing is running, so there is nothing to stop."),
    "step": gettext_noop("Pause the run first, then step."),
    "inspect": gettext_noop("Playback cannot inspect a program."),
}
# Each line of the log: as scripts know it, and as a student reads it.
_NOTES = {
    "run": (gettext_noop("run started · challenge {slug}"), gettext_noop("The run started.")),
    "test": (gettext_noop("test started · challenge {slug}"), gettext_noop("The test started.")),
    "paused": (gettext_noop("run paused"), gettext_noop("The run is paused.")),
    "resumed": (gettext_noop("run resumed"), gettext_noop("The run carries on.")),
    "stopped": (
        gettext_noop("run stopped · no score"),
        gettext_noop("You stopped the run, so it has no score."),
    ),
    "reset": (gettext_noop("world reset"), gettext_noop("Everything is back where it started.")),
}


def parse_control(value: object) -> Control:
    """Reads decoded JSON, or raises BadControl.

    >>> parse_control({"type": "speed", "speed": 2}).speed
    2.0
    """
    try:
        return _CONTROLS.validate_python(value)
    except ValidationError as error:
        raise BadControl(problems_of(error, "bad-control", words=as_pydantic_has_it)) from None


class Playback:
    """One viewer's playback. Call `tick` when `seconds_until_due` says so.

    >>> from simulator import blank_document, load_challenge, record
    >>> room = load_challenge(blank_document("cords"))
    >>> playback = Playback.of(room, clock=lambda: 0.0)
    >>> recording = record(room, {"python": "grip()"})
    >>> messages = playback.handle(parse_control({"type": "run"}), recording)
    >>> playback.state, playback.seconds_until_due()
    ('running', 0.1)
    """

    def __init__(
        self, slug: str, initial_pose: Pose, idle_completion: float, clock: Callable[[], float]
    ) -> None:
        self.state: PlaybackState = "idle"
        self.world = 0
        # By world that may be watched: its first pose and idle completion.
        self._worlds = {0: (initial_pose, idle_completion)}
        self._slug = slug
        self._initial_pose = initial_pose
        self._idle_completion = idle_completion
        self._clock = clock
        self._speed = 1.0
        self._head: Playhead | None = None
        # While running: the keyframe to halt at, and what the clock read at the playhead's time.
        self._limit = 0
        self._read_at = 0.0
        # Whether the limit is a pause even at the last keyframe: statements may follow it.
        self._holds = False

    @classmethod
    def of(cls, challenge: Challenge, clock: Callable[[], float]) -> "Playback":
        playback = cls(challenge.slug, challenge.initial_pose, challenge.idle_completion, clock)
        playback.offer(challenge)
        return playback

    def offer(self, challenge: Challenge) -> None:
        """Lets this challenge's worlds be watched. A student's is `challenge.shown()`."""
        for world in challenge.worlds:
            self._worlds[world.number] = (world.machine.initial_pose, world.idle_completion)

    def snapshot(self) -> list[EngineMessage]:
        """Everything that a viewer with no earlier messages needs."""
        frames = []
        if self._head:
            frames = self._head.frames_so_far()
        return [self._fresh(frames), *self._trace(), self._state_message()]

    def needs_recording(self, control: Control) -> bool:
        """Whether `handle` must be given the recording of this control's program."""
        if control.type == "step":
            return self.state not in ("running", "paused")
        return control.type in ("run", "test", "restore")

    def handle(self, control: Control, recording: Recording | None = None) -> list[EngineMessage]:
        if self.needs_recording(control):
            if recording is None:
                raise TypeError(f"{control.type} needs a recording")
            return self._start(control, recording)
        if isinstance(control, SpeedControl):
            return self._change_speed(control.speed)
        if isinstance(control, WorldControl):
            if control.world not in self._worlds:
                return [ErrorMessage(type="error", control="world", errors=[no_such_world()])]
            self._head, self.state, self.world = None, "idle", control.world
            self._initial_pose, self._idle_completion = self._worlds[self.world]
            return self.snapshot()
        if control.type == "reset":
            self._head, self.state = None, "idle"
            return [self._fresh([]), _log([_note("reset")]), self._state_message()]
        head, until = self._head, getattr(control, "until", None)
        match control.type, self.state:
            case "pause", "running":
                return self._halt("paused")
            case "stop", "running" | "paused":
                return self._halt("stopped")
            case "resume", "paused" | "running" if head and until is not None:
                caught_up = self._catch_up()
                if self.state in ("completed", "error"):
                    return caught_up
                moves = [message for message in caught_up if message["type"] != "state"]
                return [*moves, self._play_until(head, until)]
            case "resume", "paused" if head:
                return [_log([_note("resumed")]), self._play(head.last)]
            case "step", "paused" if head:
                return [self._play(head.end_of_command(head.executed + 1))]
        refusal = problem("wrong-state", say(_WRONG_STATE[control.type]))
        return [ErrorMessage(type="error", control=control.type, errors=[refusal])]

    def tick(self) -> list[EngineMessage]:
        """What has become due. It is harmless to call early or late."""
        wait = self.seconds_until_due()
        return [] if wait is None or wait > _CLOCK_SLACK_S else self._catch_up()

    def seconds_until_due(self) -> float | None:
        """None when nothing will happen without a control."""
        if self.state != "running" or self._head is None:
            return None
        to_keyframe = (self._head.next_keyframe_ms() - self._head.at_ms) / 1000 / self._speed
        interval = min(FRAME_INTERVAL_S, max(MIN_INTERVAL_S, to_keyframe + _CLOCK_SLACK_S * 2))
        return max(0.0, self._read_at + interval - self._clock())

    def _start(self, control: Control, recording: Recording) -> list[EngineMessage]:
        if errors := recording.result.get("errors"):
            first = errors[0]
            words = say(gettext_noop("not started · the program has a mistake"))
            plain = say(gettext_noop("The run did not start, because the blocks have a mistake."))
            return [
                ErrorMessage(type="error", control=control.type, errors=errors),
                _log([log_line(words, "error", first.get("sourceBlockId"), plain)]),
            ]
        self._head = head = Playhead(recording, self._idle_completion)
        if isinstance(control, RestoreControl):
            frames = head.seek(control.at_ms, control.executed_command_count)
            has_ended = head.has_reached(head.last) and not head.gets_to(control.until)
            self.state = _ending(head) if has_ended else "paused"
            return [self._fresh(frames), *self._trace(), self._state_message()]
        if control.type == "test":
            frames = head.advance(math.inf, head.last)
            self.state = _ending(head)
            lines = [_note("test", slug=self._slug), *recording.lines, *recording.closing_lines]
            return [self._fresh(frames), *self._trace(), _log(lines), self._state_message()]
        if control.type == "run":
            playing = self._play_until(head, control.until)
        else:
            playing = self._play(head.end_of_command(1))
        started = _log([_note("run", slug=self._slug)])
        return [self._fresh([], animate=True), *self._trace(), started, playing]

    def _trace(self) -> list[TraceMessage]:
        return [trace] if self._head and (trace := self._head.recording.trace) else []

    def _play_until(self, head: Playhead, executed: int | None) -> StateMessage:
        if executed is None or not head.gets_to(executed):
            return self._play(head.last)
        return self._play(head.end_of_command(executed), holds=True)

    def _play(self, limit: int, holds: bool = False) -> StateMessage:
        self.state, self._limit, self._read_at = "running", limit, self._clock()
        self._holds = holds
        return self._state_message()

    def _catch_up(self) -> list[EngineMessage]:
        head = self._head
        if self.state != "running" or head is None:
            return []
        now, executed = self._clock(), head.executed
        frames = head.advance(head.at_ms + (now - self._read_at) * 1000 * self._speed, self._limit)
        self._read_at = now
        lines = head.recording.lines[executed : head.executed]
        if head.has_reached(head.last) and not self._holds:
            self.state = _ending(head)
            lines += head.recording.closing_lines
        elif head.has_reached(self._limit):
            self.state = "paused"
        messages: list[EngineMessage] = []
        if frames:
            messages.append(FramesMessage(type="frames", fresh=False, animate=True, frames=frames))
        if lines:
            messages.append(_log(lines))
        if self.state != "running":
            messages.append(self._state_message())
        return messages

    def _halt(self, state: PlaybackState) -> list[EngineMessage]:
        messages = self._catch_up()
        if self.state in ("completed", "error"):
            # The run had ended by the time that the control came.
            return messages
        self.state = state
        return [*messages, _log([_note(state)]), self._state_message()]

    def _change_speed(self, speed: float) -> list[EngineMessage]:
        messages = self._catch_up()
        self._speed = speed
        return [*messages, self._state_message()]

    def _fresh(self, frames: list[Frame], animate: bool = False) -> FramesMessage:
        first = Frame(
            atMs=0.0,
            pose=self._initial_pose,
            sourceBlockId=None,
            executedCommandCount=0,
            completion=self._idle_completion,
            events=[],
        )
        return FramesMessage(type="frames", fresh=True, animate=animate, frames=[first, *frames])

    def _state_message(self) -> StateMessage:
        head = self._head
        ended = self.state in ("completed", "error")
        message = StateMessage(
            type="state",
            state=self.state,
            atMs=head.at_ms if head else 0.0,
            durationMs=head.recording.keyframes[-1].at_ms if head else 0.0,
            speed=self._speed,
            completion=head.completion if head else self._idle_completion,
            result=with_whole_count(head.recording.result) if head and ended else None,
        )
        if head and ended:
            message["feedback"] = head.recording.feedback
        if self.world:
            message["world"] = self.world
        return message


def _ending(head: Playhead) -> PlaybackState:
    return "error" if head.recording.is_refused else "completed"


def _note(event: str, **values: str) -> LogLine:
    template, plain = _NOTES[event]
    return log_line(say(template, **values), plain=say(plain))


def _log(lines: list[LogLine]) -> LogMessage:
    """Keeps the start and the end of a long log, and says how much lay between."""
    if len(lines) > MAX_LOG_LINES:
        kept = MAX_LOG_LINES // 2 - 1
        gap = say(gettext_noop("… {count} more commands …"), count=len(lines) - 2 * kept)
        lines = [*lines[:kept], log_line(gap), *lines[-kept:]]
    return LogMessage(type="log", lines=lines)
