import os
from argparse import ArgumentParser
from typing import Any

from celery import bootsteps
from django.core.management import BaseCommand

from config.celery import app
from operations import heartbeat
from operations.starting import require_services
from simulator.rigs import rig_class, rig_names


class Heartbeat(bootsteps.StartStopStep):
    """Runs on the loop that takes tasks, and only while that is connected to the broker."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _repeating: Any = None

    def start(self, parent: Any) -> None:
        heartbeat.beat()
        self._repeating = parent.timer.call_repeatedly(heartbeat.EVERY_S, heartbeat.beat)

    def stop(self, parent: Any) -> None:
        if self._repeating:
            self._repeating.cancel()


class Command(BaseCommand):
    help = "Runs a Celery worker of a served installation."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--processes", type=int, default=1, help="one for each spare core")

    def handle(self, *args: Any, processes: int, **options: Any) -> None:
        require_services()
        # Before the pool forks, so that a round's first score does not wait for the imports.
        for rig in rig_names():
            rig_class(rig)
        app.steps["consumer"].add(Heartbeat)
        name = f"worker-{os.getpid()}@%h"
        app.start(["--quiet", "worker", f"--concurrency={processes}", f"--hostname={name}"])
