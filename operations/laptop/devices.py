"""Which other devices have connected, which is the one proof that the class can. In memory only."""

import time
from ipaddress import ip_address

MOST_REMEMBERED = 2000
# An open page is heard from more often than this, but may keep one connection for a whole lesson.
REMEMBERED_S = 3600

_is_counting = False
# By this computer's address and the device's, oldest first.
_seen_at: dict[tuple[str, str], float] = {}


def start_counting() -> None:
    global _is_counting
    _is_counting = True


def is_counting() -> bool:
    return _is_counting


def note(device: str, reached: str) -> None:
    """This computer's own browser comes from the very address that it asks for."""
    if device == reached or ip_address(device).is_loopback:
        return
    _seen_at.pop((reached, device), None)
    _seen_at[reached, device] = time.monotonic()
    if len(_seen_at) > MOST_REMEMBERED:
        del _seen_at[next(iter(_seen_at))]


def count_at(address: str) -> int:
    since = time.monotonic() - REMEMBERED_S
    return sum(reached == address and at > since for (reached, _), at in _seen_at.copy().items())
