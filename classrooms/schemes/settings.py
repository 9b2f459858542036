"""Which fields of an assignment or a class are its settings: all but those named here.

So a field that is added later comes along in schemes and copies with no change to this package.
"""

from typing import Any

from django.db import models

from classrooms.models import Assignment, Classroom

_NOT_SETTINGS: dict[type[models.Model], set[str]] = {
    # Groups are students, whom no scheme or copy has.
    Assignment: {"id", "created_at", "title", "instructions", "opens_at", "due_at"}
    | {"is_for_groups_only"},
    Classroom: {
        "id",
        "created_at",
        "name",
        "code",
        "archived_at",
        "deleted_at",
        "erase_at",
        "kept_at",
        "sends_grades",
    },
}


def setting_fields(model: type[models.Model]) -> dict[str, "models.Field[Any, Any]"]:
    fields = (field for field in model._meta.fields if not field.is_relation)
    return {field.name: field for field in fields if field.name not in _NOT_SETTINGS[model]}


def settings_of(row: Assignment | Classroom) -> dict[str, Any]:
    return {name: getattr(row, name) for name in setting_fields(type(row))}
