"""Whether the database and Redis are there, in words that name the setting to look at."""

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from common.storage import is_disk_full, sqlite_lacks_room

DATABASE_SETTING = "DATABASE_URL" if settings.DATABASE_URL else "RIGROOM_DATA_DIR"
DISK_FULL = f"The disk of the database at {DATABASE_SETTING} is full: make room on it."


def has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def database_trouble(*, needs_schema: bool = True) -> str | None:
    try:
        is_behind = has_pending_migrations()
    except DatabaseError:
        if sqlite_lacks_room():
            return DISK_FULL
        return f"The database at {DATABASE_SETTING} does not answer."
    if is_behind and needs_schema:
        return f"The database at {DATABASE_SETTING} is not migrated: run `rigroom prepare`."
    return None


def disk_trouble() -> str | None:
    return DISK_FULL if is_disk_full() else None


def redis_trouble() -> str | None:
    if settings.EMBEDDED:
        return None
    try:
        with Redis.from_url(
            settings.REDIS_URL,
            socket_timeout=1,
            socket_connect_timeout=1,
            retry=Retry(NoBackoff(), 0),
        ) as redis:
            redis.ping()
    except (RedisError, ValueError):
        return "Redis at REDIS_URL does not answer."
    return None


def troubles() -> list[str]:
    return [
        trouble for trouble in (database_trouble() or disk_trouble(), redis_trouble()) if trouble
    ]
