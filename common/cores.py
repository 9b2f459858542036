"""Keeping a web process's threads on one core, on Linux.

They take turns at the GIL anyway, and passing it between cores adds a quarter to a request's cost.
"""

import os
import random
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

# What is started at first, such as the teacher's browser, would inherit the one core.
SETTLE_S = 10
LOOK_EVERY_S = 1
# The share of a core that is worth moving for.
WORTH_MOVING = 0.25

ALLOWED = os.sched_getaffinity(0) if sys.platform == "linux" else set[int]()


def keep_to_one_core() -> None:
    if len(ALLOWED) > 1:
        threading.Thread(target=_keep, name="cores", daemon=True).start()


def use_cores(cores: set[int]) -> None:
    """For every thread of this process, and so for whatever they start."""
    if sys.platform == "linux":
        for thread in os.listdir("/proc/self/task"):
            # The thread may have ended, or the core been taken from us.
            with suppress(OSError):
                os.sched_setaffinity(int(thread), cores)


def roomiest(idle: dict[int, float], current: int | None, own: float) -> int:
    """Given the share of each core that was idle, and the share that we used of ours.

    >>> roomiest({0: 0.0, 1: 0.9}, 0, own=1.0), roomiest({0: 0.0, 1: 0.9}, 0, own=0.5)
    (0, 1)
    """
    return max(idle, key=lambda core: idle[core] + (own + WORTH_MOVING) * (core == current))


def _keep() -> None:
    time.sleep(SETTLE_S)
    core = None
    with suppress(OSError):
        while before := _idle_seconds():
            used = time.process_time()
            time.sleep(LOOK_EVERY_S)
            own = (time.process_time() - used) / LOOK_EVERY_S
            idle = {n: (s - before.get(n, s)) / LOOK_EVERY_S for n, s in _idle_seconds().items()}
            # Two processes that share a core must not both leave it every time.
            if core is None or random.random() < 0.5:
                core = roomiest(idle, core, own)
            use_cores({core})
    use_cores(ALLOWED)


def _idle_seconds() -> dict[int, float]:
    """By core, counting time spent waiting for a disk."""
    rows = {row[0]: row for row in map(str.split, Path("/proc/stat").read_text().splitlines())}
    found = {core: rows[name] for core in ALLOWED if (name := f"cpu{core}") in rows}
    # The kernel reports hundredths of a second.
    return {core: (int(row[4]) + int(row[5])) / 100 for core, row in found.items()}
