"""Room on Python's stack for a program's own calls, while any thread is running one."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Enough for the deepest calls of the most deeply nested function. They are not on C's stack.
_PYTHON_FRAMES = 12_000

_lock = threading.Lock()
# The limit is the whole process's, so only the last run to end may lower it.
_limits_found: list[int] = []


@contextmanager
def headroom() -> Iterator[None]:
    with _lock:
        _limits_found.append(sys.getrecursionlimit())
        sys.setrecursionlimit(max(_limits_found[-1], _PYTHON_FRAMES))
    try:
        yield
    finally:
        with _lock:
            sys.setrecursionlimit(_limits_found.pop())


def on_a_wide_stack(work: Callable[[], object]) -> None:
    work()


# CPython maps and unmaps memory whenever a call crosses the end of a 16 kB piece of its stack,
# which can treble a recursion's time. A frame of just over 128 kB gets it a piece of 256 kB.
on_a_wide_stack.__code__ = on_a_wide_stack.__code__.replace(co_stacksize=16_400)
