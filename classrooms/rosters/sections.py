"""Where the students' rows end, in a file that holds more than one table or group of people."""

import re
from collections.abc import Iterable, Sequence

from classrooms.rosters.headings import NAME_MEANINGS, meaning_of, meanings_in, plain
from classrooms.rosters.roles import OTHER_GROUPS, STUDENT_GROUPS
from classrooms.rosters.tables import Row

# Later tables are told by their first cells, so that a very wide list stays quick.
CELLS_COMPARED = 12


def other_groups(rows: Sequence[Row]) -> dict[int, str]:
    """By row number, the title such as "Teachers" that a row is, or stands under."""
    titles: dict[int, str] = {}
    title: Row | None = None
    for place, row in enumerate(rows):
        words = plain(row.text).lstrip("0123456789") if _is_lone(row) else ""
        if words in OTHER_GROUPS:
            title = row
        elif words in STUDENT_GROUPS or (
            title is not None
            and rows[place - 1] is not title
            and (_follows_a_gap(rows, place) or _is_headings(row))
        ):
            title = None
        if title:
            titles[row.number] = title.text
    return titles


def next_table(headings: Row | None, rows: Sequence[Row], used: Iterable[int]) -> Row | None:
    """The headings of a table that is laid out differently from the one that `rows` begin with."""
    columns = sorted(used)[:CELLS_COMPARED]
    coded: set[int] = set()
    worded: set[int] = set()
    for place, row in enumerate(rows):
        is_unknown_headings = coded and _starts_a_block(rows, place) and _is_all_words(row, coded)
        if is_unknown_headings or _is_headings(row):
            if place and not _repeats(row, headings, columns):
                return row
        elif not _is_lone(row):
            filled = [column for column in columns if row.at(column)]
            codes = {column for column in filled if _is_code(row.at(column))}
            worded |= set(filled) - codes
            coded = (coded | codes) - worded
    return None


def titles_in(rows: Sequence[Row], following: Row | None) -> set[int]:
    """The numbers of lone cells that stand between an empty row and headings."""
    return {
        row.number
        for place, row in enumerate(rows[:-1])
        if _is_lone(row) and _follows_a_gap(rows, place)
        if rows[place + 1] is following or _is_headings(rows[place + 1])
    }


def _is_lone(row: Row) -> bool:
    return len(row.cells) - row.cells.count("") == 1


def _follows_a_gap(rows: Sequence[Row], place: int) -> bool:
    if not place:
        return False
    above = rows[place - 1]
    return rows[place].number > above.number + 1 + "".join(above.cells).count("\n")


def _starts_a_block(rows: Sequence[Row], place: int) -> bool:
    is_under_a_title = _is_lone(rows[place - 1]) and _follows_a_gap(rows, place - 1)
    return not _is_lone(rows[place]) and (_follows_a_gap(rows, place) or is_under_a_title)


def _is_headings(row: Row) -> bool:
    cells = row.cells[:CELLS_COMPARED]
    if any(re.fullmatch(r"[\d.]+|[^@ ]+@\S+", cell[:80]) for cell in cells):
        return False
    meanings = meanings_in(Row(row.number, cells))
    # A row may say "Ho" and "student", which are both headings too.
    is_enough = meanings - NAME_MEANINGS or len(meanings - {"name"}) > 1
    return bool(meanings & NAME_MEANINGS and is_enough)


def _is_code(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _is_all_words(row: Row, coded: set[int]) -> bool:
    """Words where every row so far had a number or an address, and none of those elsewhere."""
    has_words = any(re.search(r"\w{3}", row.at(column)) for column in coded)
    return has_words and not _is_code("".join(row.cells))


def _repeats(row: Row, headings: Row | None, columns: Iterable[int]) -> bool:
    return headings is not None and all(
        meaning_of(row.at(column)) == meaning_of(headings.at(column)) for column in columns
    )
