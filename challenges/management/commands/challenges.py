import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

import simulator
from challenges.catalogue.entries import load_shipped
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from simulator.authoring.lessons import check_lesson


def _document_called(name: str) -> object:
    if name in shipped_slugs():
        return shipped_document(name)
    try:
        return json.loads(Path(name).read_bytes())
    except OSError as error:
        raise CommandError(f"{name} is no shipped slug, and no file: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise CommandError(f"{name} is not JSON: {error}") from None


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
        check = actions.add_parser("check", help="whether each is fit to publish, and teaches well")
        check.add_argument("names", nargs="*", metavar="SLUG_OR_FILE", help="default: all shipped")
        actions.add_parser("load", help="publish them in the database, as `serve` does")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "list":
            self._list(options["json"])
        elif action == "show":
            self._show(options["slug"])
        elif action == "check":
            self._check(options.get("names") or shipped_slugs())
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

    def _check(self, names: list[str]) -> None:
        failed = []
        for slug in names:
            document = _document_called(slug)
            failures = simulator.check_challenge(document)
            self.stdout.write(f"{slug:28} {'FAILED' if failures else 'ok'}")
            for failure in failures:
                self.stdout.write(f"  {failure['message']}")
            if failures:
                failed.append(slug)
                continue
            for advice in check_lesson(simulator.load_challenge(document)):
                self.stdout.write(f"  Advice: {advice['message']}")
        if failed:
            raise CommandError(f"Not fit to publish: {', '.join(failed)}")

    def _show(self, slug: str) -> None:
        if slug not in shipped_slugs():
            raise CommandError(f"No shipped challenge is called {slug!r}: see `challenges list`.")
        self.stdout.write(json.dumps(shipped_document(slug)))
