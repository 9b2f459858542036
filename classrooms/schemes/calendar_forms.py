"""The forms that choose a class's dates. Each is previewed before anything is changed."""

from datetime import date
from hashlib import sha256
from itertools import zip_longest
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import AsTypedField, ButtonField, NameField, PageForm
from classrooms.assignments.times import YEARS
from classrooms.models import Classroom, Timetable
from classrooms.schemes.calendar import Calendar
from common.edit_guard import EditGuard, Part, field_parts

MAX_HOLIDAYS = 100
MAX_HOLIDAY_DAYS = 366
SPARE_HOLIDAYS = 2


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        day = None
    if day is None or day.year not in YEARS:
        message = gettext("“%(text)s” is not a date that we can use. Write it like 2030-09-14.")
        raise forms.ValidationError(message % {"text": text[:30]})
    return day


class DayField(forms.Field):
    widget = forms.TextInput({"type": "date"})

    def prepare_value(self, value: Any) -> Any:
        return value.isoformat() if isinstance(value, date) else value

    def to_python(self, value: Any) -> date | None:
        return read_day(value) if value else None


class WeekdaysField(forms.TypedMultipleChoiceField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("error_messages", {"required": _("Tick at least one lesson day.")})
        choices = list(WEEKDAYS_ABBR.items())
        super().__init__(
            choices=choices, coerce=int, widget=forms.CheckboxSelectMultiple, **options
        )

    def clean(self, value: Any) -> list[int]:
        return sorted(set(super().clean(value)))


class HolidaysField(forms.Field):
    """Posted as a first and a last day for each row. A row with one day is a holiday of one day."""

    widget = forms.MultipleHiddenInput

    def prepare_value(self, value: Any) -> list[str]:
        return [day for each in value or [] for day in (each if isinstance(each, list) else [each])]

    def clean(self, value: Any) -> list[list[str]]:
        holidays = set()
        for row in _pairs(value or []):
            if days := [read_day(text) for text in row if text.strip()]:
                holidays.add(self._checked(days[0], days[-1]))
        if len(holidays) > MAX_HOLIDAYS:
            message = gettext("There is room for %(count)d holidays.") % {"count": MAX_HOLIDAYS}
            raise forms.ValidationError(message)
        return [list(each) for each in sorted(holidays)]

    def _checked(self, first: date, last: date) -> tuple[str, str]:
        days = {"first": first.isoformat(), "last": last.isoformat()}
        if last < first:
            message = gettext("The holiday from %(first)s to %(last)s ends before it begins.")
            raise forms.ValidationError(message % days)
        if (last - first).days > MAX_HOLIDAY_DAYS:
            message = gettext("The holiday from %(first)s to %(last)s is more than a year long.")
            raise forms.ValidationError(message % days)
        return days["first"], days["last"]


def _pairs(days: list[str]) -> list[tuple[str, str]]:
    return list(zip_longest(days[::2], days[1::2], fillvalue=""))


class CalendarForm(PageForm):
    starts_on = DayField(
        label=_("Start on"), help_text=_("The first lesson is on this day, or the next lesson day.")
    )
    holidays = HolidaysField(label=_("Holidays and lost lessons"), required=False)
    previewed = AsTypedField()
    confirm = ButtonField()

    # For the page's `previewed`, once there is a preview.
    digest = ""
    is_preview_stale = False
    _suggested: list[list[str]] | None = None

    def holiday_rows(self) -> list[tuple[str, str]]:
        days = self.fields["holidays"].prepare_value(self._suggested or self["holidays"].value())
        filled = [row for row in _pairs(days) if any(row)]
        return filled + [("", "")] * SPARE_HOLIDAYS

    def calendar(self, classroom: Classroom, weekdays: list[int]) -> Calendar:
        data = self.cleaned_data
        return Calendar(data["starts_on"], weekdays, data["holidays"], classroom.time_zone)

    def show(self, preview: object) -> None:
        self.digest = sha256(ascii(preview).encode()).hexdigest()[:16]

    def confirms(self, preview: object) -> bool:
        """Only if what would happen now is what the teacher was shown."""
        self.show(preview)
        is_same = self.cleaned_data["previewed"] == self.digest
        self.is_preview_stale = self.cleaned_data["confirm"] and not is_same
        return bool(self.cleaned_data["confirm"] and is_same)


class ApplyForm(CalendarForm):
    """Each class has its own lesson days, and gets the scheme if any is ticked."""

    def __init__(self, request: HttpRequest, classes: list[Classroom], **options: Any) -> None:
        super().__init__(request, **options)
        self.classes = classes
        for each in classes:
            self.fields[f"days_{each.id}"] = WeekdaysField(label=each.name, required=False)

    def class_fields(self) -> list[forms.BoundField]:
        return [self[f"days_{each.id}"] for each in self.classes]

    def calendars(self) -> dict[Classroom, Calendar]:
        chosen = {each: self.cleaned_data.get(f"days_{each.id}") for each in self.classes}
        return {each: self.calendar(each, days) for each, days in chosen.items() if days}

    def clean(self) -> None:
        if any(name.startswith("days_") and name not in self.fields for name in self.data):
            message = gettext("One of those classes has since been given a scheme, or archived.")
            raise forms.ValidationError(message)
        if not any(self.cleaned_data.get(field.name) for field in self.class_fields()):
            raise forms.ValidationError(gettext("Tick the lesson days of at least one class."))


class OneClassForm(CalendarForm):
    weekdays = WeekdaysField(label=_("Lesson days"))

    def class_fields(self) -> list[forms.BoundField]:
        return [self["weekdays"]]


class ShiftForm(OneClassForm):
    def __init__(self, request: HttpRequest, timetable: Timetable) -> None:
        super().__init__(request, initial=dict(vars(timetable)))
        weekdays = Part(gettext("Lesson days"), ["weekdays"], _weekday_names)
        holidays = Part(gettext("Holidays and lost lessons"), ["holidays"], _holiday_dates)
        self.guard = EditGuard(self, [*field_parts(self, "starts_on"), weekdays, holidays])

    def suggest(self, holidays: list[list[str]]) -> None:
        """Shown in the form, while the guard goes on comparing with what is stored."""
        self._suggested = holidays


class CopyForm(OneClassForm):
    name = NameField(max_length=100, label=_("The new class's name"))
    keeps_teachers = forms.BooleanField(required=False, label=_("Keep the same co-teachers"))


def _weekday_names(weekdays: list[int]) -> str:
    return ", ".join(str(WEEKDAYS_ABBR[day]) for day in weekdays)


def _holiday_dates(holidays: list[list[str]]) -> str:
    return ", ".join(" – ".join(dict.fromkeys(each)) for each in holidays) or "–"
