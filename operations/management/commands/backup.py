from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from common.priority import give_way
from operations.backups.automatic import DAILY, KEPT, write_and_prune
from operations.backups.writing import default_backup_path, write_backup
from operations.health import database_trouble


class Command(BaseCommand):
    help = "Writes the whole installation to one file. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("file", nargs="?", type=Path, help="default: in the data folder")
        where.add_argument(
            "--daily", action="store_true", help=f"at low priority; keeps the last {KEPT[DAILY]}"
        )

    def handle(self, *args: Any, file: Path | None, daily: bool, **options: Any) -> None:
        if trouble := database_trouble(needs_schema=False):
            raise CommandError(trouble)
        if daily:
            give_way()
            path, rows = write_and_prune(DAILY)
        else:
            path = file or default_backup_path("backup")
            rows = write_backup(path)
        self.stdout.write(f"Backed up {rows} rows to {path}")
