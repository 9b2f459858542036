"""A class list as rows of text, whatever it was saved as, and the limits on its size."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from common.errors import Rejection

MAX_ROWS = 5000
# With the empty ones, and those inside a cell.
MAX_LINES = 50_000
MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_COLUMNS = 1000
# How far down the headings may be. Those rows do not count as students.
MAX_PREAMBLE = 50


class Row(NamedTuple):
    # From 1, as the teacher's editor or spreadsheet shows it.
    number: int
    cells: list[str]

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))[:80]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    # Without the empty ones.
    rows: list[Row]
    sheet: str = ""
    separator: str = ""


def unreadable(code: str, message: str) -> Rejection:
    return Rejection(code, message, status=422)


def not_text() -> Rejection:
    message = _("This file is not text or a spreadsheet. Save the list as CSV or xlsx.")
    return unreadable("not-text", message)


def too_many_rows() -> Rejection:
    message = _("This list has more than {limit} rows. Split it into smaller files.")
    return Rejection("too-many-rows", message.format(limit=f"{MAX_ROWS:,}"), status=413)


def too_many_lines() -> Rejection:
    message = _(
        "This list has more than {limit} rows, counting the empty ones. "
        "Take those out, or split it into smaller files."
    )
    return Rejection("too-many-rows", message.format(limit=f"{MAX_ROWS:,}"), status=413)


def too_large(message: str) -> Rejection:
    return Rejection("too-large", message.format(limit=MAX_MEGABYTES), status=413)


def too_wide() -> Rejection:
    message = _("This list has more than {limit} columns. Keep only the names and IDs.")
    return Rejection("too-many-columns", message.format(limit=f"{MAX_COLUMNS:,}"), status=413)
