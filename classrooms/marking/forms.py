from collections.abc import Iterator
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.marking import rubrics
from classrooms.marking.holding import marking_of
from classrooms.marking.rubrics import stored_words
from classrooms.marking.schemas import Rubric
from classrooms.models import Assignment, Marking
from classrooms.wall.events import tell_homes
from common.edit_guard import EditGuard, Part, field_parts
from common.number_fields import NumberField, WholeNumberField

# A level or criterion is known by its place on the form, so rewording it keeps the marking done.
LEVELS = [str(place) for place in range(4)]
CRITERIA = [str(place) for place in range(6)]
FEWEST_LEVELS = 2


class RubricForm(forms.Form):
    has_rubric = forms.BooleanField(label=_("Mark with this rubric"), required=False)
    weight = WholeNumberField(
        label=_("The rubric's share of the grade, in per cent"), min_value=1, max_value=100
    )
    is_held = forms.BooleanField(label=_("Hold the marks until I release them"), required=False)

    def __init__(self, data: Any, assignment: Assignment) -> None:
        marking = marking_of(assignment)
        initial = {
            "has_rubric": marking.weight > 0 or not marking.rubric,
            "weight": marking.weight or rubrics.READY_WEIGHT,
            "is_held": marking.is_held,
            **dict(_boxes_of(rubrics.translated(marking.rubric or rubrics.ready_made()))),
        }
        super().__init__(data, initial=initial, label_suffix="")
        self.assignment = assignment
        if marking.is_held:
            # Only releasing ends a hold.
            del self.fields["is_held"]
        parts = field_parts(self, "has_rubric", "weight")
        parts += [self._add_level(key) for key in LEVELS]
        parts += [self._add_criterion(key) for key in CRITERIA]
        self.guard = EditGuard(self, parts)

    def _add_level(self, key: str) -> Part:
        label = gettext("Level {n}").format(n=int(key) + 1)
        self._add(f"level{key}", forms.CharField(max_length=40), label)
        worth = NumberField(min_value=0, max_value=100)
        self._add(f"worth{key}", worth, gettext("{level}: worth out of 100").format(level=label))
        return Part(label, [f"level{key}", f"worth{key}"], _joined)

    def _add_criterion(self, key: str) -> Part:
        label = gettext("Criterion {n}").format(n=int(key) + 1)
        self._add(f"criterion{key}", forms.CharField(max_length=60), label)
        for level in LEVELS:
            words = forms.CharField(max_length=200, widget=forms.Textarea({"rows": 2}))
            self._add(f"words{key}{level}", words, f"{label}, {self.fields[f'level{level}'].label}")
        return Part(label, [f"criterion{key}", *(f"words{key}{one}" for one in LEVELS)], _joined)

    def _add(self, name: str, field: forms.Field, label: str) -> None:
        field.required, field.label = False, label
        field.widget.attrs |= {"aria-label": label, "class": "input"}
        self.fields[name] = field

    def level_boxes(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"level{key}"], self[f"worth{key}"]) for key in LEVELS]

    def criterion_boxes(self) -> list[tuple[forms.BoundField, list[forms.BoundField]]]:
        return [
            (self[f"criterion{key}"], [self[f"words{key}{level}"] for level in LEVELS])
            for key in CRITERIA
        ]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        for key in LEVELS:
            if data[f"level{key}"] and data[f"worth{key}"] is None:
                self.add_error(f"worth{key}", gettext("Enter a grade from 0 to 100."))
        if sum(bool(data[f"level{key}"]) for key in LEVELS) < FEWEST_LEVELS:
            self.add_error(None, gettext("Name at least two levels."))
        if not any(data[f"criterion{key}"] for key in CRITERIA):
            self.add_error(None, gettext("Name at least one criterion."))
        return data

    def _rubric(self) -> Rubric:
        data = self.cleaned_data
        levels = [key for key in LEVELS if data[f"level{key}"]]
        return {
            "levels": [
                {
                    "key": key,
                    "name": stored_words(data[f"level{key}"]),
                    "worth": data[f"worth{key}"],
                }
                for key in levels
            ],
            "criteria": [
                {
                    "key": key,
                    "name": stored_words(data[f"criterion{key}"]),
                    "descriptions": {one: stored_words(data[f"words{key}{one}"]) for one in levels},
                }
                for key in CRITERIA
                if data[f"criterion{key}"]
            ],
        }

    @transaction.atomic
    def store(self) -> None:
        """Whoever was marked without a criterion that now applies goes back in the queue."""
        data, rubric = self.cleaned_data, self._rubric()
        fields = {"rubric": rubric, "weight": data["weight"] if data["has_rubric"] else 0}
        if data.get("is_held"):
            fields["is_held"] = True
        Marking.objects.update_or_create(assignment=self.assignment, defaults=fields)
        if data["has_rubric"]:
            reviews = self.assignment.reviews
            short = [row.id for row in reviews.all() if not rubrics.is_complete(rubric, row.levels)]
            reviews.filter(id__in=short).update(marked_until=None)
        tell_homes(self.assignment.classroom_id)


def _boxes_of(rubric: Rubric) -> Iterator[tuple[str, object]]:
    for level in rubric["levels"]:
        yield f"level{level['key']}", level["name"]
        yield f"worth{level['key']}", level["worth"]
    for criterion in rubric["criteria"]:
        yield f"criterion{criterion['key']}", criterion["name"]
        for level_key, words in criterion["descriptions"].items():
            yield f"words{criterion['key']}{level_key}", words


def _joined(*values: object) -> str:
    return " · ".join(str(value) for value in values if value not in (None, "")) or "–"
