"""What the import page sends. The list travels in the form, so a preview stores nothing."""

import base64
import hashlib

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from classrooms.classes.students import NewStudent
from classrooms.rosters.columns import FIELDS, Columns
from classrooms.rosters.reading import Source
from classrooms.rosters.tables import MAX_BYTES, MAX_COLUMNS, unreadable


def list_in(request: HttpRequest) -> bytes:
    if "carried" in request.POST:
        try:
            return base64.b64decode(request.POST["carried"], validate=True)
        except ValueError:
            raise unreadable("bad-form", _("The list was lost on the way. Start again.")) from None
    pasted = request.POST.get("pasted", "")
    upload = request.FILES.get("file")
    if upload is not None and pasted.strip():
        raise unreadable("two-lists", _("Paste a list or choose a file, but not both."))
    if upload is not None:
        return bytes(upload.read(MAX_BYTES + 1))
    if not pasted.strip():
        raise unreadable("no-list", _("Paste a list or choose a file."))
    return pasted.encode(errors="replace")


def carried(data: bytes) -> str:
    return base64.b64encode(data).decode()


def layout_key(source: Source) -> str:
    return f"{source.encoding}/{source.table.sheet}"


def chosen_columns(form: QueryDict, source: Source) -> Columns | None:
    """The teacher's choice, unless it was made for another sheet or encoding."""
    if form.get("layout") != layout_key(source):
        return None
    row = form.get("heading_row", "")
    fields = {column: form.get(f"column_{column}", "") for column in range(MAX_COLUMNS)}
    return Columns(
        int(row[:6]) if row.isdecimal() else 0,
        {column: holds for column, holds in fields.items() if holds in FIELDS},
    )


def fingerprint(students: list[NewStudent]) -> str:
    """Shows whether the students about to be added are the ones that were previewed."""
    described = [(s.name, s.given_name, s.family_name, s.ids) for s in students]
    return hashlib.sha256(ascii(described).encode()).hexdigest()
