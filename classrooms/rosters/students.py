"""From the rows under the headings to students."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from accounts.names import tidy_name
from classrooms.classes.students import MAX_NAME_LENGTH, NewStudent
from classrooms.rosters.columns import ID_FIELDS, Columns
from classrooms.rosters.headings import meaning_of, plain
from classrooms.rosters.tables import MAX_ROWS, Row, Table, too_many_rows, unreadable


def _words(listed: str) -> set[str]:
    return {plain(word) for word in listed.split(",")}


NOT_STUDENTS = _words(
    """points possible, points, date, test student, student test, total, totals, sum, average,
    class average, overall average, class list, class roster, roster, student list, klassenliste,
    summe, gesamt, end of report, puntos posibles, estudiante de prueba, points possibles,
    mögliche punkte, testteilnehmer"""
)
OTHER_ROLES = _words(
    """teacher, editing teacher, non-editing teacher, co-teacher, instructor, ta, aide, staff,
    administrator, admin, manager, guardian, parent, relative, proctor, observer, designer,
    counselor, principal, lehrer, lehrerin, lehrkraft, trainer/in, enseignant, profesor, docente"""
)
INACTIVE = _words("tobedeleted, inactive, deleted, withdrawn, suspended, dropped, left")
OFF = _words("false, no, n, 0, falsch, faux, falso")
NOTHING = {"-", "--", "n/a", "#n/a", "null", "none", "nan"}
TITLE_WORDS = (
    "class|klasse|classe|clase|period|list|roster|total|count|exported|printed|generated|page|"
    "year|grade|group|teacher|students|report|room|term|source|note"
)
CAPTION = re.compile(rf"^#|:$|\d+[-./]\d+[-./]\d+|^(?=.*[\d:]).*\b({TITLE_WORDS})\b", re.IGNORECASE)
LIST_MARK = re.compile(r"^(\d{1,4}[.)]\s*(?=[^\W\d])|[-*•]\s+)")
SUFFIX = re.compile(r"[JS]r\.?|II|III|IV")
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
    seen = set()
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
        identity = frozenset(item for item in student.ids.items() if item[0] != "section")
        if identity and (student.name, identity) in seen:
            found.warnings.append(_note(row, _("it repeats an earlier row"), student.name))
            continue
        seen.add((student.name, identity))
        _check_name(row, student.name, columns, found)
        found.students.append(student)
    return found


def _note(row: Row, reason: str, text: str | None = None) -> str:
    # Only names and ids are echoed from a student's row: it may also hold a password.
    if shown := row.text if text is None else text[:80]:
        message = _("Row {row} ({text}) is left out: {reason}.")
    else:
        message = _("Row {row} is left out: {reason}.")
    return message.format(row=row.number, text=shown, reason=reason)


def _value(row: Row, columns: Columns, name: str) -> str:
    # Spreadsheet exports protect leading zeros by writing ="007" or '007.
    cells = (re.sub(r"""^="(.*)"$|^'(?=[\d=+@-])""", r"\1", row.at(i)) for i in columns.of(name))
    return tidy_name(" ".join(cell for cell in cells if cell != "-").translate(TYPOGRAPHY))


def _student_in(row: Row, columns: Columns, found: Found) -> NewStudent:
    whole, given, family = (_value(row, columns, name) for name in ("name", "given", "family"))
    ids = {}
    # As copied from a mail program: Name <address>.
    if addressed := re.fullmatch(r"(.+) <([^\s<>@]+@[^\s<>@]+)>[,;]?", whole[:400]):
        whole, ids["email"] = addressed.groups()
    if whole and not (given and family):
        whole, given, family = _split_name(LIST_MARK.sub("", whole))
    else:
        whole = f"{given} {family}".strip()
    for key in ID_FIELDS:
        value = _value(row, columns, key)
        if key != "section":
            value = re.sub(r"^(\d+)[.,]0$", r"\1", value)
        if len(value) > MAX_NAME_LENGTH or re.fullmatch(r"\d[.,]\d+[eE]\+\d+", value):
            message = _("Row {row}: the ID {id} is not kept: it is too long, or has been rounded.")
            found.warnings.append(message.format(row=row.number, id=value[:20]))
        elif value and value.lower() not in NOTHING:
            ids[key] = value
    return NewStudent(whole, given, family, ids)


def _split_name(name: str) -> tuple[str, str, str]:
    """Turns "Family, Given" round. Other names stay as they are, with their parts unknown."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) != 2 or name.startswith("="):
        return name.strip(" ,;"), "", ""
    given, family = parts[1], " ".join([parts[0], *suffixes])
    return f"{given} {family}", given, family


def _why_no_student(row: Row, student: NewStudent, columns: Columns, headings: Row | None) -> str:
    if headings and meaning_of(row.at(first := min(columns.fields))):
        meanings = [(meaning_of(row.at(i)), meaning_of(headings.at(i))) for i in columns.fields]
        if all(own == heading for own, heading in meanings) and headings.at(first):
            return _("it repeats the headings")
    if plain(_value(row, columns, "role")) in OTHER_ROLES:
        return _("this person is not a student")
    is_disabled = plain(_value(row, columns, "enabled")) in OFF
    if is_disabled or plain(_value(row, columns, "status")) in INACTIVE:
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


def _check_name(row: Row, name: str, columns: Columns, found: Found) -> None:
    if GARBLED.search(name):
        message = _("Row {row}: some letters of “{name}” look damaged. Check the encoding.")
    elif any("\n" in row.at(column) for column in columns.fields) or name.count(",") > 1:
        message = _("Row {row}: “{name}” may be more than one name. Put each on its own line.")
    else:
        return
    found.warnings.append(message.format(row=row.number, name=name))
