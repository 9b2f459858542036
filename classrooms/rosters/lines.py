"""Lists with several names on a line, as in a sentence or a mail's recipients."""

import re
from itertools import islice

from django.utils.translation import gettext as _

from classrooms.rosters.headings import find_headings
from classrooms.rosters.names import SUFFIX
from classrooms.rosters.tables import MAX_PREAMBLE, MAX_ROWS, Row, Table, too_many_rows

ONE, SEVERAL = "one", "several"
ADDRESS = re.compile(r"<[^\s<>]+>$")
LONGEST_NAME = 200
# Fewer single words could be the parts of one person's name.
FEWEST_GIVEN_NAMES = 4


def guess_per_line(table: Table) -> str | None:
    """`SEVERAL` where that is plain, None where only the teacher can say, and else nothing."""
    rows = table.rows[:MAX_PREAMBLE]
    if find_headings(rows):
        return ""
    lines = [names for row in rows if len(names := _names_in(row)) > 1]
    if not lines or not all(_could_be_a_name(name) for names in lines for name in names):
        return ""
    are_whole = all(2 * sum(" " in name for name in names) > len(names) for names in lines)
    if len(lines) > 1:
        # Columns of names, as a spreadsheet gives them, are asked about as columns.
        is_sheet = table.separator in ("", "\t") and any(row.at(1) for row in rows)
        return None if are_whole and not is_sheet else ""
    [names] = lines
    if len(names) >= (3 if are_whole else FEWEST_GIVEN_NAMES):
        return SEVERAL
    return None if are_whole or len(names) == 3 else ""


def question_about(table: Table) -> str:
    row = next(row for row in table.rows if len(_names_in(row)) > 1)
    message = _("Is “{text}” in row {row} one student, or {count}?")
    return message.format(text=row.text, row=row.number, count=len(_names_in(row)))


def one_name_a_row(table: Table) -> Table:
    names = (Row(row.number, [name]) for row in table.rows for name in _names_in(row))
    rows = list(islice(names, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    return Table(rows, sheet=table.sheet)


def _names_in(row: Row) -> list[str]:
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 1:
        cells = re.split("[,，、]", cells[0], maxsplit=MAX_ROWS)
    names: list[str] = []
    for cell in filter(None, map(str.strip, cells)):
        if names and SUFFIX.fullmatch(cell):
            names[-1] += f", {cell}"
        else:
            names.append(cell)
    if len(names) > 2:
        names[-1:] = filter(None, re.split(r"(?:^| )(?:and|&) ", names[-1], maxsplit=1))
    return names


def _could_be_a_name(text: str) -> bool:
    return len(text) <= LONGEST_NAME and not re.search(r"[\d@:]", ADDRESS.sub("", text))
