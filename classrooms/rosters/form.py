"""What the import page sends. The list travels in the form, so a preview stores nothing."""

import base64
import hashlib
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from classrooms.classes.students import NewStudent
from classrooms.rosters.columns import FIELDS, Columns
from classrooms.rosters.decoding import ENCODINGS
from classrooms.rosters.lines import ONE, SEVERAL
from classrooms.rosters.matching import NEW, Match
from classrooms.rosters.reading import Source
from classrooms.rosters.tables import MAX_BYTES, MAX_COLUMNS, unreadable
from common.number_fields import WholeNumberField

SAME = "same"


class Choices(forms.Form):
    """A choice that is missing or makes no sense is simply not made, and the preview shows that."""

    def chosen(self, name: str) -> Any:
        self.is_valid()
        return self.cleaned_data.get(name) or ""


def one_of(values: Sequence[str]) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(value, value) for value in values], required=False)


class CarriedField(forms.Field):
    """A file that the page before was given, and hands on."""

    def to_python(self, value: str | None) -> bytes | None:
        try:
            return None if value is None else base64.b64decode(value, validate=True)
        except ValueError:
            raise forms.ValidationError(_("The list was lost on the way. Start again.")) from None


class ListForm(Choices):
    carried = CarriedField(required=False)
    # Not a CharField, which refuses the NULs that a paste may be padded with.
    pasted = forms.Field(required=False, widget=forms.Textarea)
    file = forms.FileField(required=False, allow_empty_file=True)
    encoding = one_of(list(ENCODINGS))
    sheet = forms.CharField(required=False, strip=False)
    per_line = one_of([ONE, SEVERAL])
    confirm = forms.CharField(required=False)
    takes_changes = forms.BooleanField(required=False)
    has_seen_changes = forms.BooleanField(required=False)

    def content(self) -> bytes:
        if "carried" in self.errors:
            raise unreadable("bad-form", str(self.errors["carried"][0]))
        if self.cleaned_data["carried"] is not None:
            return bytes(self.cleaned_data["carried"])
        pasted, upload = self.chosen("pasted"), self.chosen("file")
        if upload and pasted.strip():
            raise unreadable("two-lists", _("Paste a list or choose a file, but not both."))
        if upload:
            return bytes(upload.read(MAX_BYTES + 1))
        if not pasted.strip():
            raise unreadable("no-list", _("Paste a list or choose a file."))
        return str(pasted).encode(errors="replace")


class ColumnsForm(Choices):
    layout = forms.CharField(required=False, strip=False)
    heading_row = WholeNumberField(required=False, min_value=0, max_value=999_999)
    previewed_row = WholeNumberField(required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.columns = [column for column in range(MAX_COLUMNS) if f"column_{column}" in data]
        self.fields |= {f"column_{column}": one_of(list(FIELDS)) for column in self.columns}


class WhoForm(Choices):
    """Who each row is that might be a student whom the teacher already has."""

    everyone = one_of([SAME, NEW])

    def __init__(self, data: QueryDict, matches: Sequence[Match]) -> None:
        super().__init__(data)
        self.asked = {at: match.candidates for at, match in enumerate(matches) if match.candidates}
        for at, candidates in self.asked.items():
            self.fields[f"who_{at}"] = one_of([NEW, *(str(row.id) for row in candidates)])

    def answers(self) -> dict[int, str]:
        """A row's own answer, or else the one for everyone, where that leaves no doubt."""
        answers = {}
        for at, (first, *others) in self.asked.items():
            general = {NEW: NEW, SAME: "" if others else str(first.id)}
            answers[at] = self.chosen(f"who_{at}") or general.get(self.chosen("everyone"), "")
        return answers


def carried(data: bytes) -> str:
    return base64.b64encode(data).decode()


def layout_key(source: Source) -> str:
    return "/".join([source.encoding, source.table.sheet, *filter(None, [source.per_line])])


def chosen_columns(form: QueryDict, source: Source) -> Columns | None:
    """The teacher's choice, unless it was made for another sheet or encoding."""
    sent = ColumnsForm(form)
    if sent.chosen("layout") != layout_key(source):
        return None
    fields = {column: sent.chosen(f"column_{column}") for column in sent.columns}
    used = {column: holds for column, holds in fields.items() if holds}
    return Columns(sent.chosen("heading_row") or 0, used)


def has_moved_headings(form: QueryDict) -> bool:
    sent = ColumnsForm(form)
    return bool(sent.chosen("previewed_row") != sent.chosen("heading_row"))


def fingerprint(students: list[NewStudent], matches: Sequence[Match] = ()) -> str:
    """Shows whether what is about to be stored is what was previewed."""
    described: list[object] = [(s.name, s.given_name, s.family_name, s.ids) for s in students]
    for at, match in enumerate(matches):
        places = [place.id for place in (match.elsewhere, *match.candidates) if place]
        if places or match.changes:
            described.append((at, places, match.changes))
    return hashlib.sha256(ascii(described).encode()).hexdigest()
