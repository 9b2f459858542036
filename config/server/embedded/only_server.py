"""One embedded server to a data folder. Two would each have their own sockets and deadlines."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from filelock import FileLock, Timeout


@contextmanager
def only_server() -> Iterator[None]:
    """The system lets go of the lock however this process ends."""
    lock = FileLock(settings.DATA_DIR / "server.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"Rigroom is already running on the data folder {settings.DATA_DIR}. "
            "A second server would not see the first one's live classes and rounds. "
            "Use that one, stop it first, or set RIGROOM_DATA_DIR to another folder."
        ) from None
    except OSError as error:
        raise CommandError(f"Cannot use {settings.DATA_DIR}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()
