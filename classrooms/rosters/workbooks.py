"""xlsx, xls and ods files."""

import io
import json
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.utils.translation import gettext as _

from classrooms.rosters import tables
from classrooms.rosters.tables import Row, Table, unreadable
from common.errors import Rejection

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
TIMEOUT_S = 15


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_OFFICE))


def read_sheets(data: bytes) -> list[Table]:
    """The visible sheets that hold anything."""
    if data.startswith(ZIP):
        _check_archive(data)
    elif "EncryptedPackage".encode("utf-16-le") in data:
        raise _refusal("password")
    limits = (tables.MAX_ROWS + tables.MAX_PREAMBLE, tables.MAX_COLUMNS, tables.MAX_BYTES)
    script = Path(__file__).with_name("workbook_process.py")
    command = [sys.executable, "-P", str(script), *map(str, limits)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=TIMEOUT_S)
    except subprocess.TimeoutExpired:
        raise _refusal("spread") from None
    if done.returncode:
        raise _refusal("spread" if b"memory" in done.stderr.lower() else "damaged")
    answer = json.loads(done.stdout)
    if "failure" in answer:
        raise _refusal(answer["failure"])
    sheets = answer["sheets"].items()
    return [Table([Row(*row) for row in rows], sheet=name) for name, rows in sheets if rows]


@contextmanager
def opened_archive(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise _refusal("damaged") from None


def check_unpacked_size(members: Iterable[zipfile.ZipInfo]) -> None:
    if sum(member.file_size for member in members) > tables.MAX_BYTES:
        raise _refusal("size")


def _check_archive(data: bytes) -> None:
    with opened_archive(data) as archive:
        check_unpacked_size(archive.infolist())
        if not any(name.lower().startswith(("xl/", "content.xml")) for name in archive.namelist()):
            message = _(
                "This is a document or a zip archive, not a spreadsheet. "
                "Paste the names instead, or choose a CSV or xlsx file."
            )
            raise unreadable("not-a-spreadsheet", message)
        # A member that is larger than it claims fails its checksum.
        if archive.testzip():
            raise _refusal("damaged")


def _refusal(cause: str) -> Rejection:
    if cause == "rows":
        return tables.too_many_rows()
    if cause == "columns":
        return tables.too_wide()
    if cause == "size":
        return tables.too_large(_("Unpacked, this file is over {limit} MB. Save the list as CSV."))
    messages = {
        "password": _("This workbook has a password. Save a copy without one."),
        "damaged": _("This file is damaged, or is not a spreadsheet. Save the list as CSV."),
        "spread": _(
            "This sheet is too large: its cells are spread over too many rows and columns. "
            "Copy the list into a new sheet."
        ),
    }
    return unreadable(f"workbook-{cause}", messages[cause])
