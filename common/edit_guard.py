"""Keeps a form that was opened earlier from erasing what someone has saved since."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _


class Part(NamedTuple):
    """Fields that make sense only together, such as an excusal and the grade that it replaces."""

    label: str
    names: Sequence[str]
    # Says their values, given in the order of `names`, in words.
    describe: Callable[..., str]


class Difference(NamedTuple):
    label: str
    theirs: str
    yours: str


class EditGuard:
    """Give the form what is stored as its `initial`, under a lock that lasts until it is saved.

    The page includes `edit_guard.html` inside its form, with this as `guard`.
    """

    def __init__(self, form: forms.BaseForm, parts: Sequence[Part]) -> None:
        self._form, self._parts = form, parts
        self._stored = {name: form[name].initial for part in parts for name in part.names}
        # What the page was showing. A client that does not say is not checked.
        self.seen: str = form.data.get("seen", "") if form.is_bound else self._current()
        self.differences: list[Difference] = []

    def allows_saving(self) -> bool:
        """False also for an invalid form. After a clash, the form holds both people's changes."""
        if not self._form.is_valid():
            return False
        if self.seen in ("", self._current()):
            return True
        posted, seen = self._form.cleaned_data, self.seen.split(".")
        merged = self._form.data.copy()  # type: ignore[attr-defined]
        for part in self._parts:
            theirs, yours = _digest(part, self._stored), _digest(part, posted)
            if theirs == yours or theirs in seen:
                continue
            words = (
                part.describe(*map(values.get, part.names)) for values in (self._stored, posted)
            )
            self.differences.append(Difference(part.label, *words))
            if yours in seen:
                self._take_stored(part, merged)
        self._form.data, self.seen = merged, self._current()
        return not self.differences

    def _current(self) -> str:
        return ".".join(_digest(part, self._stored) for part in self._parts)

    def _take_stored(self, part: Part, data: QueryDict) -> None:
        for name in part.names:
            value = self._form.fields[name].prepare_value(self._stored[name])
            if value is None or value is False:
                data.pop(name, None)
            else:
                data.setlist(name, value if isinstance(value, list) else [str(value)])


def field_parts(form: forms.BaseForm, *names: str) -> list[Part]:
    """A part for each of these fields, described as the form itself shows it."""
    return [Part(str(form[name].label), [name], _describer(form.fields[name])) for name in names]


def _describer(field: forms.Field) -> Callable[[Any], str]:
    def describe(value: Any) -> str:
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        if isinstance(field, forms.ChoiceField):
            return str(dict(field.widget.choices).get(value, value))
        shown = field.prepare_value(value) or "–"
        return shown.replace("T", " ") if isinstance(value, datetime) else str(shown)

    return describe


def _digest(part: Part, values: Mapping[str, Any]) -> str:
    plain = [(name, _comparable(values.get(name))) for name in part.names]
    return sha256(ascii(plain).encode()).hexdigest()[:12]


def _comparable(value: Any) -> Any:
    """The same for what is stored and for what a browser sends back when nobody touched it."""
    if isinstance(value, datetime):
        return value.timestamp() // 60
    if isinstance(value, int | float):
        return float(value)
    if isinstance(value, str):
        return value.replace("\r\n", "\n").strip() or None
    return value
