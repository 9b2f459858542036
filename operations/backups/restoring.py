import json
import os
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from common.storage import known_cause
from common.write_pause import writes_paused
from operations.backups import FORMAT, MANIFEST
from operations.backups.replacing import replace_rows, sole_writer
from operations.backups.tables import Migration, applied_migrations, unknown_migrations
from operations.backups.writing import write_safety_backup
from operations.data_folder import replace_secret_key

Say = Callable[[str], None]

DAMAGE = (BadZipFile, EOFError, KeyError, TypeError, ValueError, ValidationError, zlib.error)


def restore_backup(path: Path, *, replace: bool, say: Say) -> None:
    """A running server sees the old rows or the new, and refuses writes in between."""
    try:
        with ZipFile(path) as archive:
            manifest = _manifest_of(archive)
            _require_consent(replace)
            if set(applied_migrations()) <= set(manifest["migrations"]):
                _load(archive, manifest, replace, say)
            else:
                # This database is ahead of the backup, and migrations only go forward.
                with (
                    tempfile.TemporaryDirectory() as folder,
                    ZipFile(_upgraded(path, folder)) as upgraded,
                ):
                    _load(upgraded, _manifest_of(upgraded), replace, say)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except DAMAGE as error:
        raise CommandError(f"{path} is not a whole Rigroom backup ({error}).") from error
    except DatabaseError as error:
        if (failure := known_cause(error)) and failure.status == 507:
            raise CommandError(
                "The disk is too full for a restore. Make room and try again."
            ) from error
        raise CommandError(f"The database refused the backup's rows: {error}") from error
    say(f"Restored {sum(manifest['rows'].values())} rows from {manifest['madeAt'][:16]} UTC.")
    say("If Rigroom is running, everyone should reload their page.")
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


def _require_consent(replace: bool) -> None:
    if _has_people() and not replace:
        raise CommandError(
            "This installation has people in it, and a restore replaces everything. "
            "Add --replace if you mean that: it is backed up first."
        )


def _load(archive: ZipFile, manifest: dict[str, Any], replace: bool, say: Say) -> None:
    migrations: list[Migration] = manifest["migrations"]
    with writes_paused():
        if applied_migrations() != migrations:
            if _has_people():
                before = write_safety_backup("upgrade")
                say(f"Upgrading. Everything was first backed up to {before}")
            _migrate_up_to(migrations)
        # One transaction, so that no write can come between the safety backup and the swap.
        with sole_writer():
            _require_consent(replace)
            if _has_people():
                say(f"What was here is backed up in {write_safety_backup('restore')}")
            replace_rows(archive, manifest)
        call_command("migrate", verbosity=0)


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
        command = [sys.executable, "-P", "-m", "config", *arguments]
        done = subprocess.run(command, env=scratch, capture_output=True, errors="replace")
        if done.returncode:
            raise CommandError(done.stderr.strip().removeprefix("CommandError: "))
    return upgraded


def _adopt_key(key: str, path: Path, say: Say) -> None:
    if key == settings.SECRET_KEY:
        return
    if settings.GIVEN_SECRET_KEY:
        say(
            "RIGROOM_SECRET_KEY is not the key that this backup was made with, so everyone must "
            f"sign in again. To keep sign-ins, set it to `secretKey` in {MANIFEST} inside {path}."
        )
    else:
        replace_secret_key(settings.DATA_DIR, key)
        say("The backup's secret key is now this installation's. If it is running, restart it.")
