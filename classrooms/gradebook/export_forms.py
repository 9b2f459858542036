"""What a teacher says before grades go to Canvas or Moodle."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classrooms.gradebook.canvas_file import CanvasFile
from classrooms.gradebook.canvas_filling import Target
from classrooms.gradebook.points import FULL_MARKS, MOST_POINTS, Points
from classrooms.models import Assignment
from classrooms.rosters.form import CarriedField
from classrooms.rosters.headings import plain
from classrooms.rosters.tables import MAX_BYTES, unreadable
from common.number_fields import NumberField, written

NEW = "new"


def _points_field(assignment: Assignment, initial: int | None) -> NumberField:
    field = NumberField(required=False, min_value=0.01, max_value=MOST_POINTS, initial=initial)
    label = _("Points for {assignment}").format(assignment=assignment.title)
    field.widget.attrs |= {"class": "input", "size": 6, "aria-label": label}
    return field


class PointsForm(forms.Form):
    """An assignment that is given no points is left out."""

    def __init__(
        self, data: QueryDict | None, assignments: Sequence[Assignment], initial: int | None
    ) -> None:
        super().__init__(data)
        self.assignments = assignments
        self.fields |= {f"points_{row.id}": _points_field(row, initial) for row in assignments}

    def clean(self) -> None:
        if not self.errors and not self.points():
            raise forms.ValidationError(_("Give the points of at least one assignment."))

    def points(self) -> Points:
        given = {row.id: self.cleaned_data[f"points_{row.id}"] for row in self.assignments}
        return {key: worth for key, worth in given.items() if worth is not None}


class CanvasFileForm(forms.Form):
    file = forms.FileField(required=False, allow_empty_file=True)
    carried = CarriedField(required=False)
    # The button's value: a digest of what the page said that an import will do.
    download = forms.CharField(required=False)

    def content(self) -> bytes:
        self.is_valid()
        if upload := self.cleaned_data.get("file"):
            return bytes(upload.read(MAX_BYTES + 1))
        if not self.cleaned_data.get("carried"):
            raise unreadable("no-file", _("Choose the file that Canvas exported."))
        return bytes(self.cleaned_data["carried"])


class TargetsForm(forms.Form):
    """Which of Canvas's assignments each of ours goes into. At first, the one of its title."""

    keeps_grades = forms.BooleanField(
        required=False, label=gettext_lazy("Only fill in: keep every grade that Canvas already has")
    )

    def __init__(
        self, data: QueryDict | None, assignments: Sequence[Assignment], file: CanvasFile
    ) -> None:
        self.assignments = assignments
        self.existing = {str(found.column): found for found in file.assignments}
        super().__init__(self._suggested() if data is None else data)
        choices = [("", _("Leave out")), (NEW, _("A new assignment"))]
        for key, found in self.existing.items():
            points = written(found.points or 0)
            choices.append((key, _("{title}, out of {n}").format(title=found.heading, n=points)))
        for row in assignments:
            label = _("Where {assignment} goes").format(assignment=row.title)
            select = forms.Select({"class": "input", "aria-label": label})
            self.fields[f"to_{row.id}"] = forms.ChoiceField(
                choices=choices, required=False, widget=select
            )
            self.fields[f"points_{row.id}"] = _points_field(row, FULL_MARKS)

    def _suggested(self) -> dict[str, Any]:
        ours = Counter(plain(row.title) for row in self.assignments)
        data: dict[str, Any] = {}
        for row in self.assignments:
            title = plain(row.title)
            alike = [key for key, it in self.existing.items() if plain(it.title) == title]
            is_clear = title and len(alike) == ours[title] == 1 and self.existing[alike[0]].points
            data |= {f"to_{row.id}": alike[0] if is_clear else "", f"points_{row.id}": FULL_MARKS}
        return data

    def clean(self) -> None:
        used = set()
        for row in self.assignments:
            name, points = f"to_{row.id}", f"points_{row.id}"
            to = self.cleaned_data.get(name)
            if to != NEW:
                # Its box is out of sight.
                self.errors.pop(points, None)
            if to == NEW and points not in self.errors and self.cleaned_data[points] is None:
                self.add_error(points, _("Give the points of the new assignment."))
            elif to in self.existing and (self.existing[to].points or 0) <= 0:
                self.add_error(name, _("That one has no points. Give it some in Canvas first."))
            elif to in self.existing and to in used:
                self.add_error(name, _("Another assignment already goes there."))
            used.add(to)

    def targets(self) -> dict[int, Target]:
        targets = {}
        for row in self.assignments:
            to = self.cleaned_data[f"to_{row.id}"]
            if to == NEW:
                targets[row.id] = Target(None, self.cleaned_data[f"points_{row.id}"])
            elif found := self.existing.get(to):
                targets[row.id] = Target(found, found.points or 0)
        return targets
