import json
import locale
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from classrooms.rosters.decoding import ENCODINGS
from classrooms.rosters.lines import ONE, SEVERAL
from classrooms.rosters.reading import open_source, read_roster
from classrooms.rosters.tables import MAX_BYTES
from common.errors import Rejection


class Command(BaseCommand):
    help = "Shows the students that a class list would give. Stores nothing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        preview = actions.add_parser("preview", help=self.help)
        preview.add_argument("file", help="text, CSV, TSV, xlsx, xls, ods or zip; - for stdin")
        preview.add_argument("--json", action="store_true")
        preview.add_argument("--encoding", choices=ENCODINGS, default="", help="instead of a guess")
        preview.add_argument("--sheet", default="", help="of a workbook; a OneRoster zip's class")
        preview.add_argument(
            "--per-line", choices=(ONE, SEVERAL), default="", help="how many students a line names"
        )

    def handle(self, *args: Any, file: str, encoding: str, sheet: str, **options: Any) -> None:
        try:
            per_line, language = options["per_line"], locale.getlocale()[0] or ""
            source = open_source(
                _read(file), encoding=encoding, sheet=sheet, per_line=per_line, language=language
            )
            found = read_roster(source)
        except Rejection as rejection:
            is_asked = rejection.problems[0]["code"] == "one-or-several"
            how = f" Say --per-line {ONE} or --per-line {SEVERAL}." if is_asked else ""
            raise CommandError(f"{rejection}{how}") from None
        if options["json"]:
            students = [{"name": student.name, "ids": student.ids} for student in found.students]
            answer = {"students": students, "warnings": found.warnings, "leftOut": found.left_out}
            self.stdout.write(json.dumps(answer))
            return
        for student in found.students:
            ids = (f"{key}={value}" for key, value in student.ids.items())
            self.stdout.write("\t".join([student.name, *ids]))
        for note in [*found.warnings, *found.left_out]:
            self.stderr.write(note)


def _read(path: str) -> bytes:
    """No more than it takes to know that the file is too large."""
    if path == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
