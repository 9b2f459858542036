from typing import Any

from celery.signals import after_task_publish
from django.core.management import BaseCommand

from config.celery import app
from operations import heartbeat
from operations.starting import require_services


class Command(BaseCommand):
    help = "Runs the Celery timer of a served installation."

    def handle(self, *args: Any, **options: Any) -> None:
        require_services()
        # It sends a sweep every few seconds, unless it is stuck or the broker is away.
        after_task_publish.connect(heartbeat.beat)
        # Every task is a sweep over the database, so the schedule need not be remembered.
        app.start(["--quiet", "beat", "--scheduler=celery.beat:Scheduler"])
