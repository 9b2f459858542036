"""From the rows under the headings to students."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from accounts.names import tidy_name
from classrooms.classes.students import MAX_NAME_LENGTH, NewStudent
from classrooms.rosters.columns import ID_FIELDS, Columns
from classrooms.rosters.headings import meaning_of, plain
from classrooms.rosters.identity import Listed
from classrooms.rosters.names import SUFFIX as SUFFIX
from classrooms.rosters.names import split_name
from classrooms.rosters.roles import (
    INACTIVE,
    OFF,
    ON,
    OTHER_ROLES,
    STUDENT_GROUPS,
    STUDENT_ROLES,
    is_other_role,
    roles_in,
    words,
)
from classrooms.rosters.sections import next_table, other_groups, titles_in
from classrooms.rosters.tables import MAX_ROWS, Row, Table, too_many_rows, unreadable

NOT_STUDENTS = STUDENT_GROUPS | words(
    """points possible, points, date, test student, student test, total, totals, sum, average,
    class average, overall average, class list, class roster, roster, student list, klassenliste,
    summe, gesamt, end of report, puntos posibles, estudiante de prueba, points possibles,
    mögliche punkte, testteilnehmer"""
)
NOTHING = {"-", "--", "n/a", "#n/a", "null", "none", "nan"}
TITLE_WORDS = (
    "class|klasse|classe|clase|period|list|roster|total|count|exported|printed|generated|page|"
    "year|grade|group|teacher|students|report|room|term|source|note"
)
CAPTION = re.compile(rf"^#|:$|\d+[-./]\d+[-./]\d+|^(?=.*[\d:]).*\b({TITLE_WORDS})\b", re.IGNORECASE)
LIST_MARK = re.compile(r"^(\d{1,4}[.)]\s*(?=[^\W\d])|[-*•]\s+)")
# As in "Petra Vance (Teacher)". Meetings add the second kind to anyone from outside.
REMARK = re.compile(r" ?[(\[]([^()\[\]]+)[)\]]$")
GUEST = words("guest, external, unverified, gast, invitado, invité")
# Well over the longest name or ID, so that what is cut is still refused.
LONGEST_VALUE = 400
# What a word processor makes of apostrophes and hyphens.
TYPOGRAPHY = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---")
GARBLED = re.compile(r"\ufffd|\w\?|\?\w|[ÃÂ][\xa0-\xbf]")


@dataclass
class Found:
    students: list[NewStudent] = field(default_factory=list)
    # What the teacher should check.
    warnings: list[str] = field(default_factory=list)
    # Rows that are plainly no students.
    left_out: list[str] = field(default_factory=list)


def read_students(table: Table, columns: Columns) -> Found:
    found = Found()
    rows = [row for row in table.rows if row.number > columns.heading_row]
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    above = table.rows[: len(table.rows) - len(rows)]
    headings = above.pop() if above and above[-1].number == columns.heading_row else None
    found.left_out += [_note(row, _("it is above the headings")) for row in above]
    if headings and columns.is_guess:
        found.left_out.append(_note(headings, _("it looks like headings")))
    rows = _first_table(table, rows, headings, columns, found)
    has_student_roles = any(roles_in(_value(row, columns, "role")) & STUDENT_ROLES for row in rows)
    listed = Listed()
    for row in rows:
        student = _student_in(row, columns, found)
        if reason := _why_no_student(row, student, columns, headings):
            found.left_out.append(_note(row, reason, student.name))
            continue
        if reason := _why_doubtful(student):
            found.warnings.append(
                _note(row, reason, student.name or ", ".join(student.ids.values()))
            )
            continue
        if headings and table.separator == "," and any(row.cells[len(headings.cells) :]):
            _report_extra_cells(row, columns, found)
        if listed.has(student):
            found.warnings.append(_note(row, _("it repeats an earlier row"), student.name))
            continue
        if rival := listed.with_the_id_of(student):
            message = _("Row {row}: {name} has the same ID as {other}. Check that they are two.")
            found.warnings.append(message.format(row=row.number, name=student.name, other=rival))
        listed.add(student)
        if has_student_roles:
            _check_role(row, student.name, columns, found)
        _check_name(row, student.name, columns, found)
        found.students.append(student)
    return found


def _first_table(
    table: Table, rows: list[Row], headings: Row | None, columns: Columns, found: Found
) -> list[Row]:
    """Without titles, groups such as "Teachers", and any other table below."""
    groups = other_groups(table.rows)
    if columns.heading_row in groups:
        # The teacher chose that group's headings.
        groups = {}
    for title in dict.fromkeys(groups[row.number] for row in rows if row.number in groups):
        found.warnings.append(_("The people under “{title}” are left out.").format(title=title))
    kept = [row for row in rows if row.number not in groups]
    if following := next_table(headings, kept, columns.fields):
        message = _(
            "Another table starts in row {row}, and is left out. "
            "To read that one instead, say that the headings are in row {row}."
        )
        found.warnings.append(message.format(row=following.number))
        kept = kept[: kept.index(following)]
    titles = titles_in(rows, following)
    found.left_out += [_note(row, _("it is a title")) for row in kept if row.number in titles]
    return [row for row in kept if row.number not in titles]


def _note(row: Row, reason: str, text: str | None = None) -> str:
    # Only names and ids are echoed from a student's row: it may also hold a password.
    if shown := row.text if text is None else text[:80]:
        message = _("Row {row} ({text}) is left out: {reason}.")
    else:
        message = _("Row {row} is left out: {reason}.")
    return message.format(row=row.number, text=shown, reason=reason)


def clean_text(cell: str) -> str:
    # Spreadsheet exports protect leading zeros by writing ="007" or '007.
    text = " ".join(re.sub(r"""^="(.*)"$|^'(?=[\d=+@-])""", r"\1", cell).split())[:LONGEST_VALUE]
    return text and tidy_name(text.translate(TYPOGRAPHY))


def clean_id(cell: str) -> str:
    """Without the # that Brightspace puts first, or the .0 that a spreadsheet puts last."""
    text = clean_text(cell)
    return "" if text.lower() in NOTHING else re.sub(r"^(\d+)[.,]0$", r"\1", text.removeprefix("#"))


def _value(row: Row, columns: Columns, name: str) -> str:
    cells = (clean_text(row.at(column)) for column in columns.of(name))
    return " ".join(cell for cell in cells if cell not in ("", "-"))


def _student_in(row: Row, columns: Columns, found: Found) -> NewStudent:
    whole, given, family = (_value(row, columns, name) for name in ("name", "given", "family"))
    ids = {}
    # As copied from a mail program: Name <address>.
    if addressed := re.fullmatch(r"(.+) <([^\s<>@]+@[^\s<>@]+)>[,;]?", whole):
        whole, ids["email"] = addressed.groups()
    if _remark_on(whole) in GUEST:
        whole = REMARK.sub("", whole)
    if whole and not (given and family):
        whole, given, family = split_name(LIST_MARK.sub("", whole))
    else:
        whole = f"{given} {family}".strip()
    for key in ID_FIELDS:
        value = _value(row, columns, key)
        if key != "section":
            value = clean_id(value)
        if len(value) > MAX_NAME_LENGTH or re.fullmatch(r"\d[.,]\d+[eE]\+\d+", value):
            message = _("Row {row}: the ID {id} is not kept: it is too long, or has been rounded.")
            found.warnings.append(message.format(row=row.number, id=value[:20]))
        elif value and value.lower() not in NOTHING:
            ids[key] = value
    return NewStudent(whole, given, family, ids)


def _remark_on(name: str) -> str:
    remark = REMARK.search(name)
    return plain(remark[1]) if remark else ""


def _why_no_student(row: Row, student: NewStudent, columns: Columns, headings: Row | None) -> str:
    if headings and meaning_of(row.at(first := min(columns.fields))):
        meanings = [(meaning_of(row.at(i)), meaning_of(headings.at(i))) for i in columns.fields]
        if all(own == heading for own, heading in meanings) and headings.at(first):
            return _("it repeats the headings")
    remark = _remark_on(_value(row, columns, "name") or student.name)
    if is_other_role(_value(row, columns, "role")) or remark in OTHER_ROLES:
        return _("this person is not a student")
    enabled, disabled, status = (
        plain(_value(row, columns, name)) for name in ("enabled", "disabled", "status")
    )
    if enabled in OFF or disabled in ON or INACTIVE & {enabled, disabled, status, remark}:
        return _("this student is not active")
    has_school_id = bool(student.ids.keys() & {"sisUserId", "sourcedId", "email"})
    if plain(student.name) in NOT_STUDENTS and not has_school_id:
        return _("it is not a student")
    return "" if student.name or student.ids else _("it has no name")


def _why_doubtful(student: NewStudent) -> str:
    name = student.name
    if len(name) > MAX_NAME_LENGTH:
        return _("a name can have at most {limit} characters").format(limit=MAX_NAME_LENGTH)
    if not re.search(r"[^\W\d_]|^[=+@-]\d", name) or re.fullmatch(r"\S+@\S+\.\S+", name):
        return _("it has no name")
    if not student.ids and CAPTION.search(name):
        return _("it looks like a title or a note")
    return ""


def _report_extra_cells(row: Row, columns: Columns, found: Found) -> None:
    message = _(
        "Row {row} has more cells than there are headings. "
        "If a name holds a comma, put it in quotation marks."
    ).format(row=row.number)
    if columns.of("name"):
        raise unreadable("extra-cells", message)
    found.warnings.append(message)


def _check_role(row: Row, name: str, columns: Columns, found: Found) -> None:
    role = _value(row, columns, "role")
    if role and not roles_in(role) & STUDENT_ROLES:
        message = _("Row {row}: {name} has the role “{role}”. Check that this is a student.")
        found.warnings.append(message.format(row=row.number, name=name, role=role[:40]))


def _check_name(row: Row, name: str, columns: Columns, found: Found) -> None:
    if GARBLED.search(name):
        message = _("Row {row}: some letters of “{name}” look damaged. Check the encoding.")
    elif any("\n" in row.at(column) for column in columns.fields) or name.count(",") > 1:
        message = _("Row {row}: “{name}” may be more than one name. Put each on its own line.")
    else:
        return
    found.warnings.append(message.format(row=row.number, name=name))
