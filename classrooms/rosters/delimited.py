"""Splitting text into rows and cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from django.utils.translation import gettext as _

from classrooms.rosters.headings import find_headings, meanings_in
from classrooms.rosters.names import SUFFIX
from classrooms.rosters.tables import (
    MAX_COLUMNS,
    MAX_LINES,
    MAX_PREAMBLE,
    MAX_ROWS,
    Row,
    Table,
    not_text,
    too_many_lines,
    too_many_rows,
    too_wide,
    unreadable,
)
from common.errors import Rejection

# General sniffers also split at spaces, which tears names apart.
SEPARATORS = "\t;,"
SEPARATOR_LINE = re.compile(r'\A\s*"?sep=(.)"?[\t;, ]*$', re.IGNORECASE | re.MULTILINE)
# Byte-order marks, padding, the end mark of DOS and a terminal's colours.
DEBRIS = re.compile(r"[\ufeff\x00\x1a]+|\x1b\[[\d;]*m")
CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
# No list holds it: control characters are refused.
END = "\x01"
LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
LONGEST_LINE_OF_A_NAME = 300


def split_text(text: str, max_rows: int = MAX_ROWS + MAX_PREAMBLE) -> Table:
    text = DEBRIS.sub("", text)
    if CONTROL.search(text):
        raise not_text()
    for line_end in LINE_ENDS:
        text = text.replace(line_end, "\n")
    # A spreadsheet may write a million empty rows below the last one that was used.
    if (end := text.find("\n", len(text.rstrip(f"\n {SEPARATORS}")))) >= 0:
        text = text[: end + 1]
    if text.count("\n") > MAX_LINES:
        raise too_many_lines()
    if (stated := SEPARATOR_LINE.match(text)) and stated[1] not in '" ':
        separator = stated[1]
        text = "\n" * stated[0].count("\n") + text[stated.end() :]
    else:
        separator = max(SEPARATORS, key=lambda candidate: _fit(text, candidate))
    rows = list(islice(_rows(text, separator), max_rows + 1))
    if len(rows) > max_rows:
        raise too_many_rows()
    return Table(rows, separator=separator)


def _fit(text: str, separator: str) -> tuple[int, int]:
    """First the headings that this separator uncovers, then the rows that it splits."""
    rows: list[Row] = []
    with suppress(Rejection):
        rows.extend(islice(_rows(text, separator), MAX_PREAMBLE))
    headings = find_headings(rows)
    if headings and len(headings.cells) > 1:
        return len(meanings_in(headings)), len(headings.cells)
    # Under one heading, or in lines like "Family, Given", a comma is part of the name.
    is_in_names = separator == "," and (
        headings is not None or all(map(_is_one_name, text[:100_000].split("\n")[:MAX_PREAMBLE]))
    )
    return 0, -1 if is_in_names else sum(len(row.cells) > 1 for row in rows)


def _is_one_name(line: str) -> bool:
    line = line[:LONGEST_LINE_OF_A_NAME]
    if "," not in line or re.search(r"\d.*:|:.*\d|^#", line):
        return True
    name = ",".join(part for part in line.split(",") if not SUFFIX.fullmatch(part.strip()))
    return "," not in name or bool(re.fullmatch(r"[^,@]+,\s[^,@\d]+", name.strip()))


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(chain(io.StringIO(text), [END]), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells == [END]:
                return
            if cells and cells[-1].endswith(END):
                break
            if any(map(str.strip, islice(cells, MAX_COLUMNS, None))):
                raise too_wide()
            if any(map(str.strip, cells)):
                yield Row(number, list(map(str.strip, cells[:MAX_COLUMNS])))
            number = reader.line_num + 1
    except csv.Error:
        message = _("Line {line} is far too long, or has a quotation mark that is never closed.")
    else:
        message = _('Line {line} has a quotation mark (") that is never closed.')
    raise unreadable("bad-line", message.format(line=number))
