import base64
import itertools
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, models
from django.utils import timezone

from common.replacing import replace_file
from operations.backups import FORMAT, MANIFEST
from operations.backups.tables import (
    applied_migrations,
    columns_of,
    file_name_of,
    tables_after,
    unknown_migrations,
)


def default_backup_path(occasion: str) -> Path:
    folder = settings.DATA_DIR / "backups"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    stem = f"{timezone.now():%Y-%m-%d-%H%M%S}-{occasion}"
    paths = (folder / (f"{stem}-{n}.zip" if n > 1 else f"{stem}.zip") for n in itertools.count(1))
    return next(path for path in paths if not path.exists())


def write_safety_backup(before: str) -> Path:
    path = default_backup_path(f"before-{before}")
    write_backup(path)
    return path


def write_backup(path: Path) -> int:
    """Returns the number of rows. The file appears whole or not at all, for its owner only."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / "draft"
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with ZipFile(file, "w", ZIP_DEFLATED) as archive, _one_moment():
                    rows = _fill(archive)
                # It may be about to become the only copy.
                file.flush()
                os.fsync(file.fileno())
            replace_file(draft, path)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
    return rows


def _fill(archive: ZipFile) -> int:
    migrations = applied_migrations()
    if not migrations:
        raise CommandError("There is nothing to back up. Is RIGROOM_DATA_DIR the right folder?")
    if unknown_migrations(migrations):
        raise CommandError("This database belongs to a newer release of Rigroom: use that one.")
    counts = {file_name_of(model): _dump(archive, model) for model in tables_after(migrations)}
    manifest = {
        "format": FORMAT,
        "madeAt": timezone.now().isoformat(),
        "migrations": migrations,
        "rows": counts,
        # Sign-ins are signed with it, and a visitor's work is reached by no other way.
        "secretKey": settings.SECRET_KEY,
    }
    archive.writestr(MANIFEST, json.dumps(manifest, indent=1))
    return sum(counts.values())


def _dump(archive: ZipFile, model: type[models.Model]) -> int:
    count = 0
    with archive.open(file_name_of(model), "w", force_zip64=True) as file:
        for row in model._base_manager.order_by("pk").values(*columns_of(model)).iterator(200):
            file.write(f"{json.dumps(row, default=_as_text)}\n".encode())
            count += 1
    return count


def _as_text(value: Any) -> str:
    """What the field's `to_python` reads back. Django's own encoder would drop microseconds."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


@contextmanager
def _one_moment() -> Iterator[None]:
    """A snapshot that holds up no writer, as `atomic` would on SQLite."""
    if connection.in_atomic_block:
        # A restore, which has shut the writers out.
        yield
        return
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
