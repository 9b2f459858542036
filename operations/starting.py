"""What the commands that start a process do first."""

import socket
from collections.abc import Callable

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from challenges.catalogue.entries import load_shipped
from operations.backups.automatic import back_up_before_migrating
from operations.health import database_trouble, disk_trouble, has_pending_migrations, troubles

# The default of 50 would drop connections when a class submits at once.
BACKLOG = 1024


def prepare_database(say: Callable[[str], None]) -> None:
    if trouble := database_trouble(needs_schema=False):
        raise CommandError(trouble)
    if has_pending_migrations():
        back_up_before_migrating(say)
    try:
        call_command("migrate", verbosity=0)
        load_shipped()
    except DatabaseError as error:
        if trouble := disk_trouble():
            raise CommandError(trouble) from error
        raise


def require_services() -> None:
    if settings.EMBEDDED:
        raise CommandError("REDIS_URL must be set for this command. Without it, use `serve`.")
    if found := troubles():
        raise CommandError(" ".join(found))
    connection.close()
    # A forked worker must not share this process's connections.
    getattr(connection, "close_pool", lambda: None)()


def listen(host: str, port: int) -> socket.socket:
    if not (settings.BUILT_DIR / "manifest.json").exists():
        raise CommandError("The front end is not built. Start Rigroom with `make run`.")
    try:
        listener = socket.create_server((host, port), backlog=BACKLOG)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on port {port}: {error}. "
            "Choose another with --port, or with `make run PORT=8001`."
        ) from error
    listener.setblocking(False)
    return listener
