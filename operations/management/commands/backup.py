from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from operations.backups.writing import default_backup_path, write_backup
from operations.health import database_trouble


class Command(BaseCommand):
    help = "Writes the whole installation to one file. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: in the data folder")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if trouble := database_trouble(needs_schema=False):
            raise CommandError(trouble)
        path = file or default_backup_path("backup")
        self.stdout.write(f"Backed up {write_backup(path)} rows to {path}")
