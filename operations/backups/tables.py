"""The database's tables as its applied migrations left them."""

from typing import Any

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]

# Django makes their rows again on every migration, and nothing of ours points to them.
REGENERATED_APPS = ("auth", "contenttypes")


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unknown_migrations(migrations: list[Migration]) -> list[Migration]:
    return sorted(set(migrations) - set(MigrationLoader(None).graph.nodes))


def tables_after(migrations: list[Migration]) -> list[type[models.Model]]:
    """Throw-away model classes, the tables of many-to-many fields included."""
    apps = MigrationLoader(None).graph.make_state(migrations).apps
    found = apps.get_models(include_auto_created=True)
    return [model for model in found if model._meta.app_label not in REGENERATED_APPS]


def columns_of(model: type[models.Model]) -> "dict[str, models.Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields}


def file_name_of(model: type[models.Model]) -> str:
    return f"{model._meta.db_table}.jsonl"
