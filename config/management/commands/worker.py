import os
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.celery import app
from config.starting import require_services


class Command(BaseCommand):
    help = "Runs a Celery worker of a served installation."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--processes", type=int, default=1, help="one for each spare core")

    def handle(self, *args: Any, processes: int, **options: Any) -> None:
        require_services()
        name = f"worker-{os.getpid()}@%h"
        app.start(["--quiet", "worker", f"--concurrency={processes}", f"--hostname={name}"])
