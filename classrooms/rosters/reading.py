"""Reading a class list. The command, the preview and the import all come through here."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from classrooms.rosters import lines, oneroster
from classrooms.rosters.columns import NAME_FIELDS, Columns, find_columns
from classrooms.rosters.decoding import ENCODINGS, Decoded, decode
from classrooms.rosters.delimited import split_text
from classrooms.rosters.headings import find_headings
from classrooms.rosters.identity import name_key
from classrooms.rosters.students import Found, read_students
from classrooms.rosters.tables import MAX_BYTES, Table, too_large, unreadable
from classrooms.rosters.workbooks import is_workbook, read_sheets


@dataclass(frozen=True)
class Source:
    table: Table
    sheets: list[str]
    # Empty for a workbook.
    encoding: str = ""
    is_encoding_a_guess: bool = False
    # Whether `sheets` are the classes of a OneRoster export.
    has_classes: bool = False
    # Whether a line is one student or several, where that is in doubt, and the answer if any.
    line_question: str = ""
    per_line: str = ""


def open_source(
    data: bytes, *, encoding: str = "", sheet: str = "", per_line: str = "", language: str = ""
) -> Source:
    """Goes by what the file holds, whatever it is called. `language` is the sender's."""
    if len(data) > MAX_BYTES:
        raise too_large(_("This file is larger than {limit} MB. Keep only the names and IDs."))
    if data.startswith(b"%PDF"):
        raise unreadable("pdf", _("This is a PDF file. Copy the names from it and paste them."))
    if files := oneroster.files_in(data):
        texts = {name: decode(file, encoding, language) for name, file in files.items()}
        source = _open_school(texts, sheet)
    elif is_workbook(data):
        source = _open_workbook(data, sheet)
    else:
        source = _open_text(decode(data, encoding, language))
    if not source.table.rows:
        raise unreadable("empty", _("The list is empty."))
    return _with_lines_read(source, per_line)


def _with_lines_read(source: Source, per_line: str) -> Source:
    guess = lines.guess_per_line(source.table)
    if guess == "":
        return source
    answer = per_line or guess or ""
    table = lines.one_name_a_row(source.table) if answer == lines.SEVERAL else source.table
    question = lines.question_about(source.table)
    return replace(source, table=table, line_question=question, per_line=answer)


def _open_school(decoded: dict[str, Decoded], sheet: str) -> Source:
    school = oneroster.School({name: file.text for name, file in decoded.items()})
    _check_sheet(sheet, school.choices)
    table, users = school.table(sheet or school.choices[0]), decoded["users.csv"]
    return Source(table, school.choices, users.encoding, users.is_guess, has_classes=True)


def _check_sheet(sheet: str, names: list[str]) -> None:
    if sheet and sheet not in names:
        message = _("There is no sheet called “{sheet}”. The sheets are: {names}.")
        raise unreadable("no-sheet", message.format(sheet=sheet, names=", ".join(names)))


def _open_workbook(data: bytes, sheet: str) -> Source:
    tables = read_sheets(data)
    names = [table.sheet for table in tables]
    _check_sheet(sheet, names)
    if sheet:
        return Source(tables[names.index(sheet)], names)
    with_headings = (table for table in tables if find_headings(table.rows))
    longest = max(tables, key=lambda table: len(table.rows), default=Table([]))
    return Source(next(with_headings, longest), names)


def _open_text(decoded: Decoded) -> Source:
    if re.match(
        r'[\s\ufeff]*(<(\?xml|!doctype|html|table)|\{\\rtf|(\[\s*)?\{\s*"|\[\s*")',
        decoded.text,
        re.I,
    ):
        message = _("This is a web page, XML, JSON or rich text. Save the list as CSV or xlsx.")
        raise unreadable("not-a-list", message)
    return Source(split_text(decoded.text), [], decoded.encoding, decoded.is_guess)


def read_roster(source: Source, chosen: Columns | None = None) -> Found:
    """Raises a Rejection that names the cause unless there is at least one student."""
    if source.line_question and not source.per_line:
        raise unreadable("one-or-several", source.line_question)
    columns = chosen or find_columns(source.table)
    if columns.question:
        raise unreadable("which-columns", columns.question)
    if not NAME_FIELDS.keys() & columns.fields.values():
        raise unreadable("which-columns", _("No column is marked as holding names."))
    found = read_students(source.table, columns)
    if not found.students:
        reasons = [*found.warnings, *found.left_out][:3] or [_("It holds only headings.")]
        raise unreadable("no-students", " ".join([_("This list has no students."), *reasons]))
    found.warnings[:0] = _general_warnings(source, columns, found)
    return found


def _general_warnings(source: Source, columns: Columns, found: Found) -> list[str]:
    warnings = []
    if source.is_encoding_a_guess:
        message = _("The encoding was guessed as {encoding}. Check names with accents.")
        warnings.append(message.format(encoding=ENCODINGS[source.encoding]))
    if source.has_classes:
        if len(source.sheets) > 2 and source.table.sheet == source.sheets[0]:
            warnings.append(_("This export holds several classes. Choose one, or all are added."))
    elif len(source.sheets) > 1:
        message = _("The workbook has several sheets. Only “{sheet}” was read.")
        warnings.append(message.format(sheet=source.table.sheet))
    if columns.of("sourcedId") and not columns.of("role"):
        warnings.append(
            _(
                "This file holds no roles, so teachers and parents look like students. "
                "Choose the whole OneRoster zip instead."
            )
        )
    if columns.is_guess:
        warnings.append(_("No known headings were found, so the columns were guessed."))
    if not columns.of("name") and not any(s.given_name and s.family_name for s in found.students):
        warnings.append(_("Only one part of each name was found. Check the columns."))
    spelled = {name_key(student.name): student.name for student in reversed(found.students)}
    for key, count in Counter(name_key(student.name) for student in found.students).items():
        if count > 1:
            message = _("{count} students are called {name}. Each gets a card of their own.")
            warnings.append(message.format(count=count, name=spelled[key]))
    return warnings
