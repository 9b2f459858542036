from typing import Any

from django.core.management import BaseCommand

from operations.starting import prepare_database


class Command(BaseCommand):
    help = "Migrates and loads the shipped challenges. Run it once for each release."

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database(self.stdout.write)
