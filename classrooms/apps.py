from importlib import import_module
from pathlib import Path

from django.apps import AppConfig


class ClassroomsConfig(AppConfig):
    name = "classrooms"

    def ready(self) -> None:
        # Each feature's folder registers its own tabs, links and data.
        for module in sorted(Path(self.path).glob("*/registrations.py")):
            import_module(f"classrooms.{module.parent.name}.registrations")
