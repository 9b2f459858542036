"""Where the class can reach this laptop now. It asks the system, and calls nobody."""

import time

from django.conf import settings

from common.addresses import lan_hosts

MOVE_SHOWN_S = 1800

_shared_port: int | None = None
_moved_at: float | None = None


def share(port: int) -> None:
    """Says that the server listens on every network."""
    global _shared_port
    _shared_port = port


def is_shared() -> bool:
    return _shared_port is not None


def class_addresses() -> list[str]:
    """The likeliest first."""
    if _shared_port is None:
        return []
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    return [f"http://{host}:{_shared_port}" for host in lan_hosts()]


def note_move() -> None:
    global _moved_at
    _moved_at = time.monotonic()


def has_moved() -> bool:
    """Whether an address that the class was given has gone in this lesson."""
    return _moved_at is not None and time.monotonic() - _moved_at < MOVE_SHOWN_S
