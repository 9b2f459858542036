from contextlib import suppress

from django.db import DatabaseError, connection


def fold_in_log() -> None:
    """Leaves everything in the one SQLite file, for someone who copies it after stopping."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA busy_timeout=2000")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
