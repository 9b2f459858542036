"""What runs in the pool's processes. Arguments are JSON text, which is cheap and safe to send."""

import json
import multiprocessing
import os
import signal
import threading
from functools import lru_cache
from typing import Any

import simulator
from simulator.playback.polling import Cue, Cursor, play_ahead
from simulator.protocol import InspectionMessage, Result


def prepare_process() -> None:
    # Ctrl+C reaches the whole group, and the web process is the one to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Poses that are already streaming matter more than the next replay.
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


@lru_cache(maxsize=16)
def _challenge(document: str) -> simulator.Challenge:
    return simulator.load_challenge(json.loads(document))


def result(document: str, program: str) -> dict[str, Any]:
    return dict(simulator.replay(_challenge(document), json.loads(program)).to_json())


def summary(document: str, program: str) -> Result:
    return simulator.replay(_challenge(document), json.loads(program)).summary()


def recording(document: str, program: str) -> simulator.Recording:
    return simulator.record(_challenge(document), json.loads(program))


def inspection(
    document: str, program: str, block_id: str | None, request_id: int, with_paths: bool
) -> InspectionMessage:
    challenge = _challenge(document)
    return simulator.inspect_program(
        challenge, json.loads(program), block_id, request_id, with_paths
    )


def cues(document: str, program: str, cursor: Cursor | None, control: str) -> list[Cue]:
    sent = json.loads(control)
    parsed = None if sent is None else simulator.parse_control(sent)
    return play_ahead(_challenge(document), json.loads(program), cursor, parsed)


def picture(document: str, program: str | None) -> str:
    """The world after the program, or as it should end up."""
    outcome = None if program is None else result(document, program)
    return simulator.draw(_challenge(document), outcome)
