"""Why something could not be stored: a restore, a full disk, or a database that is away."""

import errno
import logging
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from django.db import DatabaseError, InterfaceError, OperationalError, connection, transaction
from django.utils.translation import gettext as _

from common.errors import Busy, Rejection
from common.write_pause import WritesPaused

# SQLite says FULL only for some of its files, and never for a quota or a limit on a file's size.
DISK_FULL_CODES = ("53100", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_WRITE")
# Room for the largest save.
PROBE_BYTES = 2**20
# A failed write counts for this long, since a probe cannot meet every limit that a write can.
REMEMBERED_S = 10

logger = logging.getLogger(__name__)
_full_until = 0.0


def storage_failure(error: BaseException | None) -> Rejection | None:
    """None if the error has nothing to do with storage."""
    if known := known_cause(error):
        return known
    if not _is_from_database(error):
        return None
    logger.error("The database failed a request: %s", type([*_chain(error)][-1]).__name__)
    message = _("The server's database is not answering. Try again in a moment.")
    return Rejection("no-database", message, status=503)


def known_cause(error: BaseException | None) -> Rejection | None:
    """A restore, a long wait for another writer, or a full disk."""
    global _full_until
    causes, is_database = list(_chain(error)), _is_from_database(error)
    if any(isinstance(cause, WritesPaused) for cause in causes):
        message = _("The server is restoring a backup. Try again in a moment.")
        return Rejection("restoring", message, status=503)
    if "SQLITE_BUSY" in map(_code_of, causes):
        return Busy()
    if any(map(_says_no_space, causes)) or (is_database and sqlite_lacks_room()):
        if is_database:
            _full_until = time.monotonic() + REMEMBERED_S
        logger.error("A request failed because a disk is full")
        message = _("The server's disk is full, so nothing was stored. Tell your teacher.")
        return Rejection("no-space", message, status=507)
    return None


def is_disk_full() -> bool:
    """Whether the database's disk refuses a write. It finds out by trying one."""
    return time.monotonic() < _full_until or sqlite_lacks_room() or _postgresql_lacks_room()


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _says_no_space(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return _code_of(error) in DISK_FULL_CODES


def _code_of(error: BaseException) -> str | None:
    return getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", None)


def _is_from_database(error: BaseException | None) -> bool:
    return any(isinstance(cause, OperationalError | InterfaceError) for cause in _chain(error))


def sqlite_lacks_room() -> bool:
    if connection.vendor != "sqlite":
        return False
    try:
        with tempfile.TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as file:
            # Random, or a disk that compresses would find room for it.
            file.write(os.urandom(PROBE_BYTES))
    except OSError as error:
        return _says_no_space(error)
    return False


def _postgresql_lacks_room() -> bool:
    """Its disk is on another host. A result that outgrows `work_mem` goes to a file there."""
    if connection.vendor != "postgresql":
        return False
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute("SELECT count(*) FROM generate_series(1, 20000)")
    except DatabaseError as error:
        return any(map(_says_no_space, _chain(error)))
    return False
