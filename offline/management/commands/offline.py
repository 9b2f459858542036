import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation

from offline.folder import check_folder, write_folder
from offline.runtime import runtime_files
from offline.site import MAX_BYTES, site_files


class Command(BaseCommand):
    help = "Writes a static practice site, which any plain file server can serve."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", metavar="DIR", type=Path, help="new, empty or an earlier output"
        )
        languages = [code for code, _name in settings.LANGUAGES]
        parser.add_argument("--language", choices=languages, default="en", help="the site's (en)")
        parser.add_argument(
            "--cache", type=Path, help="where fetched files are kept (~/.cache/rigroom)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.VITE_URL or not (settings.BUILT_DIR / "manifest.json").is_file():
            raise CommandError("This needs the built front end. Run `make setup` first.")
        folder, cache = options["folder"], options["cache"] or _default_cache()
        try:
            check_folder(folder)
            runtime = runtime_files(cache, self.stdout.write)
            with translation.override(options["language"]):
                files = site_files(runtime)
            size = sum(map(len, files.values()))
            if size > MAX_BYTES:
                limit = f"{MAX_BYTES / 1e6:.0f} MB"
                raise CommandError(f"The site would be {size / 1e6:.1f} MB. The limit is {limit}.")
            write_folder(folder, files)
        except OSError as error:
            raise CommandError(f"The site could not be written: {error}") from None
        self.stdout.write(f"Wrote {size / 1e6:.1f} MB to {folder}. Serve it with any file server.")


def _default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rigroom"
