"""Swapping every row of the database for a backup's."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.db import connection, models, transaction

from operations.backups.tables import columns_of, file_name_of, tables_after

ROWS_AT_ONCE = 200


@contextmanager
def sole_writer() -> Iterator[None]:
    """A transaction beside which others can read, and nobody can write."""
    # On SQLite, every transaction is one.
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            names = map(connection.ops.quote_name, connection.introspection.table_names())
            cursor.execute(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
        yield


def replace_rows(archive: ZipFile, manifest: dict[str, Any]) -> None:
    """Call it as the sole writer. Foreign keys are checked at the commit, so any order will do."""
    tables = tables_after(manifest["migrations"])
    with connection.cursor() as cursor:
        for model in tables:
            # TRUNCATE would shut out readers too.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
    for model in tables:
        if _insert(archive, model) != manifest["rows"][file_name_of(model)]:
            raise BadZipFile(f"{file_name_of(model)} has lost rows")
        _advance_sequence(model)


def _insert(archive: ZipFile, model: type[models.Model]) -> int:
    columns = columns_of(model)
    for field in columns.values():
        if isinstance(field, models.DateField):
            field.auto_now = field.auto_now_add = False
    count = 0
    with archive.open(file_name_of(model)) as file:
        while rows := [json.loads(line) for line in islice(file, ROWS_AT_ONCE)]:
            model._base_manager.bulk_create(
                model(**{name: field.to_python(row[name]) for name, field in columns.items()})
                for row in rows
            )
            count += len(rows)
    return count


def _advance_sequence(model: type[models.Model]) -> None:
    """Never back: a rollback would not undo that, and an open page's id would name a new row."""
    key = model._meta.auto_field
    if key is None or connection.vendor != "postgresql":
        return
    highest = model._base_manager.aggregate(highest=models.Max("pk"))["highest"]
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT setval(s, GREATEST(nextval(s), %s)) FROM pg_get_serial_sequence(%s, %s) s",
            [highest, connection.ops.quote_name(model._meta.db_table), key.column],
        )
