"""The `rigroom` command, which is also `manage.py`."""

import gc
import io
import os
import sys
from typing import Any


def _back_up_first(app_config: Any, plan: list[object], **signal: object) -> None:
    """It is sent once for each app."""
    from operations.backups.automatic import back_up_before_migrating

    if plan and app_config.label == "accounts":
        back_up_before_migrating(print)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # What the console cannot show is escaped, as on stderr. Our JSON is ASCII already.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Replays use small arrays, on which a thread per core only costs memory and time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading and migrating make objects that stay, and collecting them took a fifth of a start.
    gc.set_threshold(50_000)
    # Imported here because every replay process imports this module and needs no Django.
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db.models.signals import pre_migrate

    from common.write_pause import WritesPaused

    try:
        settings.INSTALLED_APPS  # noqa: B018 (reading one loads them all)
    except ImproperlyConfigured as error:
        sys.exit(f"Rigroom cannot start. {error}")
    if sys.argv[1:2] in (["migrate"], ["demo"]):
        # The other commands that migrate see to this themselves.
        pre_migrate.connect(_back_up_first)
    try:
        execute_from_command_line(sys.argv)
    except WritesPaused as error:
        sys.exit(str(error))
