from django.apps import AppConfig
from django.db.backends.signals import connection_created

from common.write_pause import guard_writes
from config.wiring import load_registrations


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Without it, shared tasks would go to Celery's default broker.
        import config.celery  # noqa: F401

        connection_created.connect(guard_writes)
        load_registrations()
