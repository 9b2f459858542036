"""Which column holds what."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classrooms.rosters.headings import find_headings, meaning_of
from classrooms.rosters.sections import next_table, other_groups
from classrooms.rosters.tables import MAX_PREAMBLE, Row, Table

NAME_FIELDS = {
    "name": gettext_lazy("Whole name"),
    "given": gettext_lazy("Given name"),
    "family": gettext_lazy("Family name"),
}
# The keys of `Enrolment.ids`.
ID_FIELDS = {
    "studentId": gettext_lazy("Student ID"),
    "email": gettext_lazy("Email"),
    "username": gettext_lazy("Username"),
    "section": gettext_lazy("Section"),
    "canvasId": gettext_lazy("Canvas ID"),
    "sisUserId": gettext_lazy("SIS user ID"),
    "sisLoginId": gettext_lazy("SIS login ID"),
    "sourcedId": gettext_lazy("OneRoster ID"),
}
FILTER_FIELDS = {
    "role": gettext_lazy("Role"),
    "status": gettext_lazy("Status"),
    "enabled": gettext_lazy("Enabled"),
    "disabled": gettext_lazy("Suspended"),
}
FIELDS = NAME_FIELDS | ID_FIELDS | FILTER_FIELDS
# Such as "Participant 4711".
ROW_LABEL = re.compile(r"\D{4,30} \d+")


@dataclass(frozen=True)
class Columns:
    # Students start below this row. 0 when there are no headings.
    heading_row: int
    # By column, from 0. Several columns of one name field are joined.
    fields: dict[int, str] = field(default_factory=dict)
    # Why the teacher has to choose, if they do.
    question: str = ""
    is_guess: bool = False

    def of(self, name: str) -> list[int]:
        return self._by_field.get(name, [])

    @cached_property
    def _by_field(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for column, holds in sorted(self.fields.items()):
            columns.setdefault(holds, []).append(column)
        return columns


def find_columns(table: Table) -> Columns:
    others = other_groups(table.rows)
    rows = [row for row in table.rows if row.number not in others] or table.rows
    headings = find_headings(rows)
    if headings is None:
        return _by_content(rows)
    body = [row for row in rows if row.number > headings.number]
    known = (column for column, cell in enumerate(headings.cells) if meaning_of(cell))
    if following := next_table(headings, body, known):
        body = body[: body.index(following)]
    return _by_headings(headings, body)


def columns_under(table: Table, heading_row: int) -> Columns | None:
    """By the headings in this row, if it has known ones."""
    rows = [row for row in table.rows if row.number >= heading_row]
    if not rows or rows[0].number != heading_row or not find_headings(rows[:1]):
        return None
    return _by_headings(rows[0], rows[1:])


def _by_headings(headings: Row, rows: list[Row]) -> Columns:
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(headings.cells):
        found.setdefault(meaning_of(cell), []).append(column)
    sample = rows[:MAX_PREAMBLE]
    for column in found.pop("identifier", []):
        if not any(ROW_LABEL.fullmatch(row.at(column)) for row in sample):
            found.setdefault("studentId", []).append(column)
    if vague := found.pop("some id", None):
        is_canvas = "sisUserId" in found or "sisLoginId" in found
        found.setdefault("canvasId" if is_canvas else "studentId", vague)
    # Of two columns for one thing, an empty one does not hide the other.
    for holds in found.keys() & (ID_FIELDS | FILTER_FIELDS):
        found[holds].sort(key=lambda column: not any(row.at(column) for row in sample))
    if vague := found.pop("some name", None):
        found.setdefault(_vague_name(found, vague[0], rows), vague)
    if "given" in found and "family" in found:
        found.pop("name", None)
    elif "name" in found:
        found.pop("given", None)
        found.pop("family", None)
    fields = {columns[0]: holds for holds, columns in found.items() if holds in FIELDS}
    if "family" in found:
        more = found.get("second family", []) + found.get("family prefix", [])
        fields |= dict.fromkeys(more, "family")
    for first, *others in (found[holds] for holds in NAME_FIELDS if holds in found):
        if rival := next((o for o in others if any(r.at(o) != r.at(first) for r in rows)), None):
            message = _("Two columns could hold the names: “{first}” ({a}) and “{second}” ({b}).")
            names = {"first": headings.at(first), "second": headings.at(rival)}
            return Columns(
                headings.number, fields, message.format(a=first + 1, b=rival + 1, **names)
            )
    return Columns(headings.number, fields)


def _vague_name(found: dict[str, list[int]], column: int, rows: list[Row]) -> str:
    """German "Name" beside "Vorname" is the family name, and Spanish "Nombre" the given one."""
    halves = [half for half in ("given", "family") if half in found]
    if len(halves) != 1:
        return "name"
    other = found[halves[0]][0]
    whole = sum(set(row.at(other).split()) < set(re.split("[ ,]+", row.at(column))) for row in rows)
    if whole * 2 > len(rows):
        return "name"
    return "family" if halves == ["given"] else "given"


def _kind_of(cell: str) -> str:
    if re.fullmatch(r"[^@\s]+@[^@\s]+", cell[:300]):
        return "email"
    return "number" if re.search(r"\d", cell) and " " not in cell else "words"


def _by_content(rows: list[Row]) -> Columns:
    shapes = Counter(sum(map(bool, row.cells)) for row in rows)
    if max(shapes) == 1 or shapes[1] > len(rows) / 2:
        usual = Counter(next(i for i, cell in enumerate(row.cells) if cell) for row in rows)
        return Columns(0, {usual.most_common(1)[0][0]: "name"}, is_guess=max(shapes) > 1)
    body = [row for row in rows if sum(map(bool, row.cells)) > 1]
    kinds = {}
    for column in range(max(len(row.cells) for row in body)):
        if cells := [row.at(column) for row in (body[1:50] or body) if row.at(column)]:
            kinds[column] = Counter(map(_kind_of, cells)).most_common(1)[0][0]
    words = [column for column, kind in kinds.items() if kind == "words"]
    has_headings = any(
        body[0].at(column) and _kind_of(body[0].at(column)) == "words"
        for column in kinds.keys() - words
    )
    above = body[0].number if has_headings else 0
    fields = {column: "email" for column, kind in kinds.items() if kind == "email"}
    for column in (column for column, kind in kinds.items() if kind == "number"):
        cells = [row.at(column) for row in body if row.number > above]
        # Row numbers and marks are short, and dates have separators.
        if len(set(cells)) == len(cells) and all(re.fullmatch(r"\w{4,}", cell) for cell in cells):
            fields[column] = "studentId"
            break
    if len(words) == 1:
        return Columns(above, fields | {words[0]: "name"}, is_guess=True)
    message = _(
        "No heading such as “Name”, “First name” or “Last name” was found, so it is not clear "
        "which columns hold the names. Row {row} reads: {text}."
    )
    fields |= dict(zip(words, ("given", "family"), strict=False))
    return Columns(above, fields, message.format(row=body[0].number, text=body[0].text))
