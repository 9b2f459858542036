import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from challenges.catalogue import load_shipped
from common.signals import server_starting


class Command(BaseCommand):
    help = "Migrates, loads the shipped challenges and serves."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks one")
        parser.add_argument("--lan", action="store_true", help="let other computers connect")

    def handle(self, *args: Any, port: int, lan: bool, **options: Any) -> None:
        if not (settings.BUILT_DIR / "manifest.json").exists():
            raise CommandError("The front end is not built. Start Rigroom with `make run`.")
        listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
        if lan and settings.ALLOWED_HOSTS == settings.LOOPBACK_HOSTS:
            # A laptop's address and name change from one network to the next.
            settings.ALLOWED_HOSTS = ["*"]
        call_command("migrate", verbosity=0)
        load_shipped()
        self._serve(listener)

    def _serve(self, listener: socket.socket) -> None:
        # Importing daphne installs Twisted's reactor, which no other command should pay for.
        from daphne.server import Server

        from challenges.replays import pool
        from config.asgi import application
        from config.embedded.worker import start_worker_and_timer

        if settings.EMBEDDED:
            start_worker_and_timer()
        pool.warm_up()
        address = f"http://localhost:{listener.getsockname()[1]}"
        endpoint = f"fd:fileno={listener.detach()}"
        try:
            Server(application, [endpoint], ready_callable=lambda: self._announce(address)).run()
        finally:
            pool.shut_down()

    def _announce(self, address: str) -> None:
        self.stdout.write(f"Rigroom is running at {address}/  (Ctrl+C stops it)")
        server_starting.send(self, address=address, say=self.stdout.write)
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        # The default backlog of 50 would drop connections when a class submits at once.
        listener = socket.create_server((host, port), backlog=1024)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on port {port}: {error}. "
            "Choose another with --port, or with `make run PORT=8001`."
        ) from error
    listener.setblocking(False)
    return listener
