from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any
from urllib.parse import urlencode

from celery.signals import task_prerun
from django.conf import settings
from django.core.management import BaseCommand
from django.core.signals import request_started
from django.urls import reverse

from common import clock
from common.signals import server_starting
from config import environment
from config.server.embedded.only_server import only_server
from operations.backups.automatic import start_daily_backups
from operations.laptop import devices, network
from operations.laptop.browser import open_for_teacher
from operations.laptop.terminal import invite_class
from operations.starting import listen, prepare_database


class Command(BaseCommand):
    help = "Migrates, loads the shipped challenges and serves."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks one")
        parser.add_argument("--lan", action="store_true", help="let other computers connect")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, port: int, lan: bool, no_browser: bool, **options: Any) -> None:
        # The processes of a served installation may share a folder.
        with only_server() if settings.EMBEDDED else nullcontext():
            self._serve(port, lan, browser=not no_browser)

    def _serve(self, port: int, lan: bool, browser: bool) -> None:
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
        port = listener.getsockname()[1]
        if lan and not environment.text("RIGROOM_ALLOWED_HOSTS"):
            # A laptop's address and name change from one network to the next.
            settings.ALLOWED_HOSTS = ["*"]
        prepare_database(self.stdout.write)

        # No other command should pay for Twisted, or for Celery's worker.
        from config.server.embedded.worker import start_worker_and_timer
        from config.server.web_server import run_web_server

        if settings.EMBEDDED:
            _look_after_laptop()
            start_worker_and_timer()
        run_web_server(listener, lambda: self._announce(port, lan, browser))

    def _announce(self, port: int, lan: bool, browser: bool) -> None:
        address = f"http://localhost:{port}"
        if lan:
            network.share(port)
            invite_class(self._say, follow=settings.EMBEDDED)
        if settings.EMBEDDED:
            self._say(f"Its data and backups are in {settings.DATA_DIR}")
        self._say(f"Rigroom is running at {address}/  (Ctrl+C stops it)")
        answers = server_starting.send(self, address=address, say=self._say)
        first = next((path for _, path in answers if path), "")
        if lan:
            page = reverse("connect")
            self._say(f"If the class cannot connect, see {address}{page}")
            first = f"{page}?{urlencode({'first': first})}" if first else page
        if browser and settings.EMBEDDED:
            open_for_teacher(address + (first or "/"))

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _look_after_laptop() -> None:
    request_started.connect(clock.settle)
    task_prerun.connect(clock.settle)
    clock.start_watching()
    devices.start_counting()
    start_daily_backups()
