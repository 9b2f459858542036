from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from operations.backups.restoring import restore_backup
from operations.health import database_trouble


class Command(BaseCommand):
    help = "Makes this installation what a backup holds, on SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="even if people exist here")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if trouble := database_trouble(needs_schema=False):
            raise CommandError(trouble)
        restore_backup(file, replace=replace, say=self.stdout.write)
