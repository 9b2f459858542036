"""When requests arrived, and which submissions this process has yet to answer."""

import socket
import struct
import sys
import threading
from datetime import datetime, timedelta

from django.http import HttpRequest
from django.utils import timezone

# A request that is stuck for longer stops holding up deadlines.
LONGEST_HOLD = timedelta(minutes=2)

# In Linux's `struct tcp_info`: the milliseconds since data last came, in clock ticks of up to 10.
_LAST_DATA_RECEIVED = struct.Struct("52xI")
_TICK_MS = 10

_unanswered: dict[object, datetime] = {}
_lock = threading.Lock()


def arrival_of(request: HttpRequest) -> datetime:
    """When the request's body was complete, as stamped at the ASGI edge."""
    stamp: datetime | None = getattr(request, "scope", {}).get("arrived_at")
    return stamp or timezone.now()


def last_heard_at(connection: socket.socket) -> datetime:
    """When its last bytes came, which a busy process may read much later. Never too early."""
    waited_ms = 0
    if sys.platform == "linux":
        info = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _LAST_DATA_RECEIVED.size)
        waited_ms = max(0, _LAST_DATA_RECEIVED.unpack(info)[0] - _TICK_MS)
    return timezone.now() - timedelta(milliseconds=waited_ms)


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
        now = timezone.now()
        return min((at for at in _unanswered.values() if at > now - LONGEST_HOLD), default=now)
