"""When requests arrived, and which submissions this process has yet to answer."""

import threading
from datetime import datetime, timedelta

from django.http import HttpRequest
from django.utils import timezone

# A request that is stuck for longer stops holding up deadlines.
LONGEST_HOLD = timedelta(minutes=2)

_unanswered: dict[object, datetime] = {}
_lock = threading.Lock()


def arrival_of(request: HttpRequest) -> datetime:
    """When the request's body was complete, as stamped at the ASGI edge."""
    stamp: datetime | None = getattr(request, "scope", {}).get("arrived_at")
    return stamp or timezone.now()


def stamp_and_hold(ticket: object) -> datetime:
    """Under the lock, so that `answered_until` cannot pass a stamp that it has not seen."""
    with _lock:
        stamp = _unanswered[ticket] = timezone.now()
    return stamp


def release(ticket: object) -> None:
    with _lock:
        _unanswered.pop(ticket, None)


def answered_until() -> datetime:
    """Every submission that this process stamped before this time has been answered."""
    with _lock:
        now = timezone.now()
        return min((at for at in _unanswered.values() if at > now - LONGEST_HOLD), default=now)
