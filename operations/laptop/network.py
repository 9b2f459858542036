"""Where the class can reach this laptop now. It asks the system, and calls nobody."""

from django.conf import settings

from common.addresses import lan_hosts

_shared_port: int | None = None
_has_moved = False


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
    global _has_moved
    _has_moved = True


def has_moved() -> bool:
    """Whether an address that the class was given has gone."""
    return _has_moved
