from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from operations.starting import listen, require_services


class Command(BaseCommand):
    help = "Runs one daphne process of a served installation."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bind", default="127.0.0.1", help="an IPv4 address")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, bind: str, port: int, **options: Any) -> None:
        require_services()
        from config.server.web_server import run_web_server

        run_web_server(listen(bind, port))
