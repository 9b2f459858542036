"""Times as a class reads them: on the clock of its own time zone."""

from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils.translation import gettext as _

YEARS = range(2000, 2100)
INPUT_FORMAT = "%Y-%m-%dT%H:%M"


class ClassTimeField(forms.Field):
    """Set `zone` before use. Cleans to UTC."""

    widget = forms.TextInput({"type": "datetime-local"})
    zone = "UTC"

    def __init__(self, *, is_deadline: bool, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.is_deadline = is_deadline

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, datetime):
            return value.astimezone(ZoneInfo(self.zone)).strftime(INPUT_FORMAT)
        return value

    def to_python(self, value: Any) -> datetime | None:
        if not value:
            return None
        try:
            clock = datetime.fromisoformat(value.strip())
        except ValueError:
            clock = None
        if clock is None or clock.tzinfo or clock.year not in YEARS:
            raise forms.ValidationError(_("Enter a date and a time, such as 2030-09-14 15:30."))
        if ":" not in value:
            raise forms.ValidationError(_("Enter a time of day as well as the date."))
        zone = ZoneInfo(self.zone)
        # Of an hour that happens twice, students get the reading that gives them more time.
        moment = clock.replace(tzinfo=zone, fold=int(self.is_deadline)).astimezone(UTC)
        if moment.astimezone(zone).replace(tzinfo=None) != clock:
            message = _(
                "There is no %(time)s on that day in %(zone)s, because the clocks go forward. "
                "Choose an earlier or a later time."
            )
            raise forms.ValidationError(message % {"time": f"{clock:%H:%M}", "zone": self.zone})
        return moment
