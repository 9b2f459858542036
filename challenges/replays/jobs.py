"""What runs in the pool's processes. Arguments are JSON text, which is cheap and safe to send."""

import json
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

import simulator
from common.cores import use_cores
from common.priority import give_way
from simulator.diagnosis.examples import Found, mistake_in
from simulator.protocol import InspectionMessage, Problem, Result

# Of what one world printed. Results are read by the hundred, and a replay gives the rest back.
MAX_STORED_LETTERS = 4000


def prepare_process(cores: set[int] | None = None) -> None:
    """`cores` replaces the one that it may have inherited from the web process."""
    if cores:
        use_cores(cores)
    # Ctrl+C reaches the whole group, and the web process is the one to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Poses that are already streaming matter more than the next replay.
    give_way()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def timed(call: Callable[[], Any]) -> tuple[Any, float]:
    """With the seconds of CPU that it took, which a busy machine does not add to."""
    before = time.process_time()
    return call(), time.process_time() - before


@lru_cache(maxsize=16)
def _challenge(document: str) -> simulator.Challenge:
    return simulator.load_challenge(json.loads(document))


class Stage(NamedTuple):
    """A challenge as someone may play it."""

    document: str
    # The hidden worlds that take part.
    opened: tuple[int, ...] = ()


@lru_cache(maxsize=32)
def _shown(document: str | Stage) -> simulator.Challenge:
    stage = Stage(document) if isinstance(document, str) else document
    return _challenge(stage.document).shown(stage.opened)


@lru_cache(maxsize=16)
def _first_world_alone(document: str) -> simulator.Challenge:
    challenge = _challenge(document)
    return replace(challenge, worlds=challenge.worlds[:1])


def summary(document: str, program: str) -> Result:
    """The result in every world, as it is stored: without the rig's own keys, or long printing."""
    found = simulator.replay(_challenge(document), json.loads(program)).summary()
    for part in (found, *found.get("worlds", [])):
        if "printed" in part:
            part["printed"] = _beginning_of(part["printed"])
    return found


def _beginning_of(lines: list[str]) -> list[str]:
    fitting = sum(letters <= MAX_STORED_LETTERS for letters in accumulate(map(len, lines)))
    return lines if fitting == len(lines) else [*lines[:fitting], "…"]


def problems(stage: Stage, program: str) -> list[Problem]:
    return simulator.check_program(_challenge(stage.document), json.loads(program))


def result(document: str | Stage, program: str) -> dict[str, Any]:
    run = simulator.replay(_shown(document), json.loads(program))
    return dict(simulator.with_whole_count(run.to_json()))


def diagnosis(stage: Stage, program: str, failed_hidden: bool) -> Problem | None:
    return simulator.diagnose(_challenge(stage.document), json.loads(program), failed_hidden)


def mistake(document: str, program: str, failed_hidden: bool) -> Found | None:
    return mistake_in(_challenge(document), json.loads(program), failed_hidden)


def recording(
    document: str | Stage, program: str, world: int = 0, traced: bool = False
) -> simulator.Recording:
    return simulator.record(_shown(document), json.loads(program), world, traced)


def inspection(
    document: str | Stage,
    program: str,
    block_id: str | None,
    request_id: int,
    with_paths: bool,
    world: int = 0,
    with_faces: bool = False,
) -> InspectionMessage:
    return simulator.inspect_program(
        _shown(document), json.loads(program), block_id, request_id, with_paths, world, with_faces
    )


def picture(document: str, program: str | None) -> str:
    """The first world after the program, or as it should end up."""
    challenge = _first_world_alone(document)
    if program is None:
        return simulator.draw(challenge, None)
    return simulator.draw(challenge, simulator.replay(challenge, json.loads(program)).to_json())
