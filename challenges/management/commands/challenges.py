import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

import simulator
from challenges.catalogue.entries import load_shipped
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs


class Command(BaseCommand):
    help = "Lists, shows, checks or loads the shipped challenges."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        listing = actions.add_parser("list", help="slug, title and rig of each")
        listing.add_argument("--json", action="store_true")
        show = actions.add_parser("show", help="one whole document, reference included")
        show.add_argument("slug")
        show.add_argument("--json", action="store_true", help="the output is always JSON")
        actions.add_parser("check", help="run the publishing checks on each")
        actions.add_parser("load", help="publish them in the database, as `serve` does")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "list":
            self._list(options["json"])
        elif action == "show":
            self._show(options["slug"])
        elif action == "check":
            self._check()
        else:
            load_shipped()

    def _list(self, as_json: bool) -> None:
        documents = map(shipped_document, shipped_slugs())
        rows = [{key: document[key] for key in ("slug", "title", "rig")} for document in documents]
        if as_json:
            self.stdout.write(json.dumps(rows))
            return
        for row in rows:
            self.stdout.write("{slug:28} {rig:8} {title}".format(**row))

    def _check(self) -> None:
        failed = []
        for slug in shipped_slugs():
            failures = simulator.check_challenge(shipped_document(slug))
            self.stdout.write(f"{slug:28} {'FAILED' if failures else 'ok'}")
            for failure in failures:
                self.stdout.write(f"  {failure['message']}")
            if failures:
                failed.append(slug)
        if failed:
            raise CommandError(f"Not fit to publish: {', '.join(failed)}")

    def _show(self, slug: str) -> None:
        if slug not in shipped_slugs():
            raise CommandError(f"No shipped challenge is called {slug!r}: see `challenges list`.")
        self.stdout.write(json.dumps(shipped_document(slug)))
