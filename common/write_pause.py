"""Refusing every write at once, in every process, for as long as a restore runs.

The sign is a lock that the system lets go of when its holder dies: a file's beside SQLite, and an
advisory one in PostgreSQL. It only makes refusals quick. What keeps a write that slips past it
from being lost is the restore's own hold on the tables.
"""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from django.db import DatabaseError, OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from filelock import FileLock, Timeout

ADVISORY_KEY = int.from_bytes(b"rigroom")
# For those who are already queueing for SQLite's write lock to have their turn.
GRACE_S = 0.5

_WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE|BEGIN IMMEDIATE)\b", re.IGNORECASE)
_is_the_pauser = ContextVar("is_the_pauser", default=False)


class WritesPaused(OperationalError):
    """To code that does not know it, this is a database that is away for a moment."""


def guard_writes(connection: BaseDatabaseWrapper, **signal: object) -> None:
    """Receives `connection_created`."""
    if _refuse_if_paused not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _refuse_if_paused)


def _refuse_if_paused(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    is_write = _WRITE.match(sql) or " FOR UPDATE" in sql or " FOR NO KEY UPDATE" in sql
    if is_write and not _is_the_pauser.get() and _is_paused():
        raise WritesPaused("A backup is being restored. Try again in a moment.")
    return execute(sql, *arguments)


def _is_paused() -> bool:
    if connection.vendor == "sqlite":
        return os.path.exists(_marker_name()) and not _clear_if_abandoned()
    # Kept until the transaction ends, so a pause waits for those that have begun to write.
    if any(hook[1] is _has_asked for hook in connection.run_on_commit):
        return False
    ask = "SELECT pg_try_advisory_xact_lock_shared(%s)"
    with connection.wrap_database_errors:
        may_write = connection.connection.execute(ask, [ADVISORY_KEY]).fetchone()[0]
    if may_write and connection.in_atomic_block:
        connection.on_commit(_has_asked)
    return not may_write


def _has_asked() -> None:
    """Marks a transaction that has the lock. Django drops it whenever PostgreSQL drops that."""


@contextmanager
def writes_paused() -> Iterator[None]:
    """Only the caller may write meanwhile. It first waits for any other pause to end."""
    token = _is_the_pauser.set(True)
    try:
        with _pause_sqlite() if connection.vendor == "sqlite" else _pause_postgresql():
            yield
    finally:
        _is_the_pauser.reset(token)


@contextmanager
def _pause_sqlite() -> Iterator[None]:
    with _file_lock():
        _marker().touch()
        try:
            time.sleep(GRACE_S)
            yield
        finally:
            _marker().unlink(missing_ok=True)


def _marker() -> Path:
    """Writers try the lock only when this exists, or they would take each other for a restore."""
    return Path(_marker_name())


def _marker_name() -> str:
    return f"{connection.settings_dict['NAME']}-restoring"


def _file_lock() -> FileLock:
    return FileLock(f"{_marker()}.lock")


def _clear_if_abandoned() -> bool:
    try:
        with _file_lock().acquire(blocking=False):
            _marker().unlink(missing_ok=True)
    except Timeout:
        return False
    return True


@contextmanager
def _pause_postgresql() -> Iterator[None]:
    with connection.cursor() as cursor:
        # If this host vanishes, PostgreSQL notices in half a minute and not in two hours.
        cursor.execute("SET tcp_keepalives_idle = 10")
        cursor.execute("SET tcp_keepalives_interval = 5")
        cursor.execute("SET tcp_keepalives_count = 4")
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_KEY])
    try:
        yield
    finally:
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_KEY])
