import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand

from common.addresses import lan_hosts
from common.signals import server_starting
from config import environment
from config.server.embedded.only_server import only_server
from operations.starting import listen, prepare_database


class Command(BaseCommand):
    help = "Migrates, loads the shipped challenges and serves."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks one")
        parser.add_argument("--lan", action="store_true", help="let other computers connect")

    def handle(self, *args: Any, port: int, lan: bool, **options: Any) -> None:
        # The processes of a served installation may share a folder.
        with only_server() if settings.EMBEDDED else nullcontext():
            self._serve(port, lan)

    def _serve(self, port: int, lan: bool) -> None:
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
            start_worker_and_timer()
        run_web_server(listener, lambda: self._announce(port, lan))

    def _announce(self, port: int, lan: bool) -> None:
        address = f"http://localhost:{port}"
        if lan:
            self._invite_class(port)
        self.stdout.write(f"Rigroom is running at {address}/  (Ctrl+C stops it)")
        server_starting.send(self, address=address, say=self.stdout.write)
        self.stdout.flush()

    def _invite_class(self, port: int) -> None:
        on_network = [f"http://{host}:{port}" for host in lan_hosts()]
        addresses = [settings.PUBLIC_URL] if settings.PUBLIC_URL else on_network
        if not addresses:
            self.stdout.write("This computer is on no network, so a class cannot connect yet.")
            return
        code = segno.make_qr(addresses[0])
        # Half blocks make it half the size, where the terminal's encoding has them.
        code.terminal(compact="utf" in (sys.stdout.encoding or "").lower())
        self.stdout.write(f"Your class connects at {' or '.join(addresses)}")
