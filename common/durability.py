from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction


@contextmanager
def repeatable_transaction() -> Iterator[None]:
    """For work that a sweep would do again: SQLite commits it without waiting for the disk.

    Only a power cut can lose it, and then whole, and only until the next ordinary commit.
    """
    may_relax = connection.vendor == "sqlite" and not connection.in_atomic_block
    if may_relax:
        _set_synchronous("NORMAL")
    try:
        with transaction.atomic():
            yield
    finally:
        if may_relax:
            _set_synchronous("FULL")


def _set_synchronous(level: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA synchronous={level}")
