from typing import Any

from django.core.management import BaseCommand

from config.celery import app
from operations.starting import require_services


class Command(BaseCommand):
    help = "Runs the Celery timer of a served installation."

    def handle(self, *args: Any, **options: Any) -> None:
        require_services()
        # Every task is a sweep over the database, so the schedule need not be remembered.
        app.start(["--quiet", "beat", "--scheduler=celery.beat:Scheduler"])
