"""When requests arrived, and which submissions this process has yet to answer."""

import socket
import struct
import sys
import threading
import time
from collections import deque
from datetime import datetime, timedelta

from django.http import HttpRequest
from django.utils import timezone

from common import clock

# A request that is stuck for longer stops holding up deadlines.
LONGEST_HOLD = timedelta(minutes=2)

KERNEL_STAMPS = sys.platform == "linux"
# In Linux's `struct tcp_info`: the milliseconds since data last came, in clock ticks of up to 10.
_LAST_DATA_RECEIVED = struct.Struct("52xI")
_TICK_MS = 10

# Elsewhere, all that is known of some bytes is that they were not there when the event loop last
# looked. A new connection takes one look to accept and another to read, so a stamp goes back two.
LOOK_EVERY_S = 0.025
_LOOKS_TO_READ = 2
# The older ones cover the turns of the loop between reading a submission and holding it.
_looks: deque[float] = deque(maxlen=8)

_unanswered: dict[object, datetime] = {}
_lock = threading.Lock()


def arrival_of(request: HttpRequest) -> datetime:
    """When the request's body was complete, as stamped at the ASGI edge."""
    scope = getattr(request, "scope", {})
    stamp: datetime | None = scope.get("arrived_at")
    if stamp and "clock_moved" in scope:
        # If the clock has jumped since, so has the deadline.
        stamp += clock.moved() - scope["clock_moved"]
    return stamp or timezone.now()


def note_look() -> None:
    """The event loop is about to ask which sockets have something to read."""
    _looks.append(time.monotonic())


def _time_of_look(index: int) -> datetime:
    waited_s = time.monotonic() - _looks[max(index, -len(_looks))] if _looks else 0
    # After a longer silence the deadlines move instead.
    return timezone.now() - timedelta(seconds=min(waited_s, clock.LEAST_SLEEP_S))


def last_heard_at(connection: socket.socket) -> datetime:
    """When its last bytes came, which a busy process may read much later.

    By the kernel's stamp it is never too early. Without one, the sender has the benefit of the
    doubt: it is the earliest that they can have come.
    """
    if sys.platform == "linux" and KERNEL_STAMPS:
        info = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _LAST_DATA_RECEIVED.size)
        waited_ms = max(0, _LAST_DATA_RECEIVED.unpack(info)[0] - _TICK_MS)
        return timezone.now() - timedelta(milliseconds=waited_ms)
    return _time_of_look(-1 - _LOOKS_TO_READ)


def stamp_and_hold(ticket: object, heard_at: datetime | None = None) -> datetime:
    """Under the lock, so that `answered_until` cannot pass a stamp that it has not seen."""
    with _lock:
        stamp = _unanswered[ticket] = heard_at or timezone.now()
    return stamp


def release(ticket: object) -> None:
    with _lock:
        _unanswered.pop(ticket, None)


def answered_until() -> datetime:
    """Every submission that this process stamped before this time has been answered."""
    with _lock:
        now = _time_of_look(0)
        held = [at for at in _unanswered.values() if at > now - LONGEST_HOLD]
        return min(now, clock.unsettled_since() or now, *held)
