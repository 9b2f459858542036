"""Recent recordings, so that a viewer who polls is not given a new replay for each poll."""

import threading
from collections import OrderedDict
from dataclasses import replace

from challenges.replays import jobs
from challenges.replays.requests import Replayer
from common.json_text import encode_json
from simulator import Recording

MAX_RECORDINGS = 256
# Keyframes and events, at about half a kilobyte each.
MAX_MOMENTS = 100_000

_lock = threading.Lock()
# The least recently used first.
_kept: OrderedDict[tuple[jobs.Stage, str, int], Recording] = OrderedDict()


def kept_recording(replayer: Replayer, program: object, world: int, traced: bool) -> Recording:
    """A trace is large and is sent only once, so it is not kept."""
    key = (replayer.stage, encode_json(program), world)
    with _lock:
        if not traced and key in _kept:
            _kept.move_to_end(key)
            return _kept[key]
    recording = replayer.start(jobs.recording, program, world, traced).result()
    if recording.result["outcome"] != "invalid":
        with _lock:
            _kept[key] = replace(recording, trace=None)
            _kept.move_to_end(key)
            while len(_kept) > MAX_RECORDINGS or (len(_kept) > 1 and _moments() > MAX_MOMENTS):
                _kept.popitem(last=False)
    return recording


def _moments() -> int:
    return sum(len(each.keyframes) + len(each.events) for each in _kept.values())
