"""The backups that a laptop makes by itself, of which it keeps the newest few."""

import logging
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from operations.backups.tables import applied_migrations
from operations.backups.writing import default_backup_path, write_backup

DAILY, BEFORE_UPGRADE = "daily", "before-upgrade"
KEPT = {DAILY: 7, BEFORE_UPGRADE: 3}
# Less than a day, or a laptop that is opened for the same lesson each day would miss every other.
DUE_AFTER = timedelta(hours=20)
LOOK_EVERY_S = 5
RETRY_AFTER_S = 3600

_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(KEPT)})(-\d+)?\.zip")

logger = logging.getLogger(__name__)
_has_failed = False


def write_and_prune(occasion: str) -> tuple[Path, int]:
    """Older ones go only once the new one is whole. Those that a person asked for never go."""
    path = default_backup_path(occasion)
    rows = write_backup(path)
    older = [old for _, kind, old in _listed() if kind == occasion and old != path]
    for old in older[: 1 - KEPT[occasion]]:
        try:
            old.unlink()
        except OSError as error:
            logger.warning("The old backup %s was left: %s", old, error.strerror)
    return path, rows


def back_up_before_migrating(say: Callable[[str], object]) -> None:
    if settings.EMBEDDED and applied_migrations():
        say(f"Upgrading. Everything was first backed up to {write_and_prune(BEFORE_UPGRADE)[0]}")


def start_daily_backups() -> None:
    first = MigrationRecorder(connection).migration_qs.earliest("applied")
    threading.Thread(target=_keep_up, args=[first.applied], name="backups", daemon=True).start()


def has_failed() -> bool:
    return _has_failed


def is_due(installed_at: datetime) -> bool:
    """A date far ahead came from a wrong clock, and must not put backups off until then."""
    now = timezone.now()
    return all(abs(now - at) >= DUE_AFTER for at in [installed_at, *(at for at, *_ in _listed())])


def _listed() -> list[tuple[datetime, str, Path]]:
    """Oldest first."""
    found = []
    for path in (settings.DATA_DIR / "backups").glob("*.zip"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made_at = datetime.strptime(name[1], "%Y-%m-%d-%H%M%S").replace(tzinfo=UTC)
                found.append((made_at, name[2], path))
    return sorted(found)


def _keep_up(installed_at: datetime) -> None:
    global _has_failed
    while True:
        time.sleep(RETRY_AFTER_S if _has_failed else LOOK_EVERY_S)
        try:
            trouble = _back_up_apart() if is_due(installed_at) else ""
        except OSError as error:
            trouble = str(error)
        if _has_failed := bool(trouble):
            logger.error("The daily backup failed, and will be tried in an hour. %s", trouble)


def _back_up_apart() -> str:
    """In a process of its own, so that it holds up no lesson. Returns what went wrong."""
    command = [sys.executable, "-P", "-m", "config", "backup", "--daily"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    return (done.stderr.strip() or f"It ended with {done.returncode}.") if done.returncode else ""
