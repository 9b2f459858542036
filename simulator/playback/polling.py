"""Playback for a viewer with no open connection, such as one behind a proxy that blocks sockets.

The viewer keeps a Cursor and sends it back with each control. It gets the next few seconds of
messages, each with the time at which to act on it. The state machine is the ordinary one.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from simulator.challenge import Challenge
from simulator.playback.player import Playback
from simulator.playback.recording import Recording, record
from simulator.protocol import (
    Control,
    EngineMessage,
    PlainControl,
    PlaybackState,
    ProgramControl,
    RestoreControl,
    SpeedControl,
    WorldControl,
)

PLAY_AHEAD_S = 10

# Of a program in a world, with or without its trace.
Recorder = Callable[[object, int, bool], Recording]


class Cursor(TypedDict):
    state: PlaybackState
    atMs: Annotated[float, Field(ge=0, le=1e12)]
    executedCommandCount: Annotated[int, Field(ge=0, le=1_000_000)]
    speed: Annotated[float, Field(ge=0.5, le=4)]
    # Whether a running playback pauses at the end of its command.
    stepping: bool
    # That of the run's last `run` or `resume`.
    until: NotRequired[Annotated[int, Field(ge=0, le=1_000_000)]]
    world: NotRequired[Annotated[int, Field(ge=0, le=100)]]


class Cue(TypedDict):
    # Counted from the first cue.
    afterMs: float
    messages: list[EngineMessage]
    # Where the viewer stands once it has acted on these messages.
    cursor: Cursor


AT_REST = Cursor(state="idle", atMs=0, executedCommandCount=0, speed=1, stepping=False)


def play_ahead(
    challenge: Challenge,
    program: object,
    cursor: Cursor | None,
    control: Control | None,
    recorder: Recorder | None = None,
) -> list[Cue]:
    """`program` is that of the run at `cursor`. With no cursor, the first cue is a greeting.

    With no control the run simply goes on: ask again while the last cursor says `running`.
    A `recorder` that remembers saves replaying the program for each call.
    """
    recorder = recorder or partial(record, challenge)
    now = 0.0
    playback = Playback.of(challenge, lambda: now)
    if cursor:
        _restore(playback, recorder, program, cursor)
    # Restoring misses only when the run had nothing left to play, or its world has closed.
    asked_for = cursor and (cursor["state"], cursor.get("world", 0))
    messages = [] if asked_for == (playback.state, playback.world) else playback.snapshot()
    place = (cursor or AT_REST).copy()
    if control:
        needed = playback.needs_recording(control)
        asked = (
            getattr(control, "program", None),
            playback.world,
            getattr(control, "trace", False),
        )
        recording = recorder(*asked) if needed else None
        answer = playback.handle(control, recording)
        if control.type != "speed" and answer[0]["type"] != "error":
            _note_limit(place, control)
        messages += answer
    cues = [_cue(now, messages, place)]
    while now < PLAY_AHEAD_S and (wait := playback.seconds_until_due()) is not None:
        now += wait
        cues.append(_cue(now, playback.tick(), cues[-1]["cursor"]))
    return cues


def _note_limit(place: Cursor, control: Control) -> None:
    place["stepping"] = control.type == "step"
    if control.type not in ("pause", "stop"):
        place.pop("until", None)
    until = getattr(control, "until", None)
    if until is not None and control.type in ("run", "resume", "restore"):
        place["until"] = until


def _restore(playback: Playback, recorder: Recorder, program: object, cursor: Cursor) -> None:
    playback.handle(SpeedControl(type="speed", speed=cursor["speed"]))
    playback.handle(WorldControl(type="world", world=cursor.get("world", 0)))
    if cursor["state"] == "idle" or playback.world != cursor.get("world", 0):
        return
    restore = RestoreControl.model_validate({**cursor, "type": "restore", "program": program})
    playback.handle(restore, recorder(program, playback.world, False))
    if playback.state != "paused":
        return
    if cursor["state"] == "stopped":
        playback.handle(PlainControl(type="stop"))
    elif cursor["state"] == "running":
        resume = PlainControl(type="resume", until=cursor.get("until"))
        playback.handle(ProgramControl(type="step") if cursor["stepping"] else resume)


def _cue(now: float, messages: list[EngineMessage], before: Cursor) -> Cue:
    cursor = before.copy()
    for message in messages:
        if message["type"] == "frames":
            cursor["atMs"] = message["frames"][-1]["atMs"]
            cursor["executedCommandCount"] = message["frames"][-1]["executedCommandCount"]
        elif message["type"] == "state":
            cursor["state"], cursor["speed"] = message["state"], message["speed"]
            cursor.pop("world", None)
            if "world" in message:
                cursor["world"] = message["world"]
    return Cue(afterMs=now * 1000, messages=messages, cursor=cursor)
