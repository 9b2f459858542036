import json
import os
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, models, transaction
from django.db.migrations.executor import MigrationExecutor

from config import environment
from config.backups import FORMAT, MANIFEST
from config.backups.tables import (
    Migration,
    applied_migrations,
    columns_of,
    file_name_of,
    tables_after,
    unknown_migrations,
)
from config.backups.writing import write_safety_backup
from config.data_folder import replace_secret_key

ROWS_AT_ONCE = 200
DAMAGE = (BadZipFile, EOFError, KeyError, TypeError, ValueError, ValidationError, zlib.error)


def restore_backup(path: Path, *, replace: bool, say: Callable[[str], None]) -> None:
    """All the rows change in one transaction, so a running server sees the old or the new."""
    try:
        with ZipFile(path) as archive:
            manifest = _manifest_of(archive)
            if _has_people():
                if not replace:
                    raise CommandError(
                        "This installation has people in it, and a restore replaces everything. "
                        "Add --replace if you mean that: it is backed up first."
                    )
                say(f"What was here is backed up in {write_safety_backup('restore')}")
            _load(archive, manifest, path)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except DAMAGE as error:
        raise CommandError(f"{path} is not a whole Rigroom backup ({error}).") from error
    except DatabaseError as error:
        raise CommandError(f"The database refused the backup's rows: {error}") from error
    say(f"Restored {sum(manifest['rows'].values())} rows from {manifest['madeAt'][:16]} UTC.")
    _adopt_key(manifest["secretKey"], path, say)


def _manifest_of(archive: ZipFile) -> dict[str, Any]:
    manifest = dict(json.loads(archive.read(MANIFEST)))
    manifest["migrations"] = sorted(map(tuple, manifest["migrations"]))
    if manifest["format"] > FORMAT or unknown_migrations(manifest["migrations"]):
        raise CommandError("This backup was made by a newer release of Rigroom: upgrade first.")
    if damaged := archive.testzip():
        raise BadZipFile(f"{damaged} is damaged")
    return manifest


def _has_people() -> bool:
    if "accounts_user" not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM accounts_user LIMIT 1")
        return cursor.fetchone() is not None


def _load(archive: ZipFile, manifest: dict[str, Any], path: Path) -> None:
    migrations: list[Migration] = manifest["migrations"]
    if set(applied_migrations()) <= set(migrations):
        _migrate_up_to(migrations)
        _replace_rows(archive, manifest)
        call_command("migrate", verbosity=0)
        return
    # This database is ahead of the backup, and migrations only go forward.
    with tempfile.TemporaryDirectory() as folder, ZipFile(_upgraded(path, folder)) as upgraded:
        call_command("migrate", verbosity=0)
        _replace_rows(upgraded, _manifest_of(upgraded))


def _migrate_up_to(migrations: list[Migration]) -> None:
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(migrations, plan)


def _upgraded(path: Path, folder: str) -> Path:
    """Restores into an empty installation, which migrates it, and backs that up."""
    upgraded = Path(folder) / "upgraded.zip"
    scratch = os.environ | {"RIGROOM_DATA_DIR": folder, "DATABASE_URL": "", "REDIS_URL": ""}
    for arguments in (["restore", str(path)], ["backup", str(upgraded)]):
        command = [sys.executable, "-m", "config", *arguments]
        done = subprocess.run(command, env=scratch, capture_output=True, text=True)
        if done.returncode:
            raise CommandError(done.stderr.strip().removeprefix("CommandError: "))
    return upgraded


@transaction.atomic
def _replace_rows(archive: ZipFile, manifest: dict[str, Any]) -> None:
    tables = tables_after(manifest["migrations"])
    names = [model._meta.db_table for model in tables]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), names))
    # Foreign keys are checked at the commit, so the order does not matter.
    for model in tables:
        if _insert(archive, model) != manifest["rows"][file_name_of(model)]:
            raise BadZipFile(f"{file_name_of(model)} has lost rows")
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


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


def _adopt_key(key: str, path: Path, say: Callable[[str], None]) -> None:
    if key == settings.SECRET_KEY:
        return
    if environment.text("RIGROOM_SECRET_KEY"):
        say(
            "RIGROOM_SECRET_KEY is not the key that this backup was made with, so everyone must "
            f"sign in again. To keep sign-ins, set it to `secretKey` in {MANIFEST} inside {path}."
        )
    else:
        replace_secret_key(settings.DATA_DIR, key)
        say("The backup's secret key is now this installation's. If it is running, restart it.")
