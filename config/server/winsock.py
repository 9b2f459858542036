"""Winsock's `select` for any number of sockets.

Python's own raises beyond 512, the size that it was compiled with. Winsock has no such limit: its
set is a count followed by that many handles.
"""

import ctypes
import sys
from array import array
from collections.abc import Collection
from typing import Any

assert sys.platform == "win32"

_WORD = "Q" if sys.maxsize > 2**32 else "I"

_select = ctypes.WinDLL("ws2_32", use_last_error=True).select
_select.argtypes = [ctypes.c_int, *[ctypes.c_void_p] * 4]


def select(
    readers: Collection[int], writers: Collection[int], _: Any, timeout: float
) -> tuple[list[int], list[int], list[int]]:
    """As asyncio calls it. A connection that failed counts as writable."""
    sets = [array(_WORD, [len(each), *each]) for each in (readers, writers, writers)]
    wait = (ctypes.c_long * 2)(*divmod(round(timeout * 1e6), 10**6))
    if _select(0, *(each.buffer_info()[0] for each in sets), wait) < 0:
        raise ctypes.WinError(ctypes.get_last_error())
    readable, writable, failed = (each[1 : 1 + each[0]].tolist() for each in sets)
    return readable, writable + failed, []
