"""The forms that edit a scheme."""

from copy import deepcopy
from typing import Any, cast

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField, PageForm
from challenges.catalogue.languages import in_language
from classrooms.assignments.forms import MAX_INSTRUCTIONS, MAX_ITEMS, AssignmentForm
from classrooms.models import Assignment, Scheme
from classrooms.plans.material import lessons
from classrooms.schemes.applying import Offered
from classrooms.schemes.document import MAX_ENTRIES, MAX_TITLE, Entry
from classrooms.schemes.settings import setting_fields, settings_of
from common.edit_guard import EditGuard, Part, field_parts
from common.number_fields import WholeNumberField


class TitleForm(PageForm):
    title = NameField(max_length=MAX_TITLE, label=_("The scheme's name"))


class DetailsForm(TitleForm):
    sharing = forms.ChoiceField(choices=Scheme.Sharing.choices, label=_("Who can use it"))

    def __init__(self, request: HttpRequest, scheme: Scheme) -> None:
        super().__init__(request, initial=dict(vars(scheme)))
        self.guard = EditGuard(self, field_parts(self, "title", "sharing"))


def _plans() -> list[tuple[object, str]]:
    return [
        ("", "–"),
        *((each.week, f"{each.week}. {in_language(each.title)}") for each in lessons()),
    ]


class EntryForm(PageForm):
    """Its settings are those of the assignment's form, whatever they are."""

    title = NameField(max_length=MAX_TITLE, label=_("Title"))
    due_after = WholeNumberField(
        label=_("Due this many lessons later"),
        help_text=_("At the end of that day. 0: the same day. Empty: never late."),
        min_value=0,
        max_value=MAX_ENTRIES,
        required=False,
    )
    same_day = forms.BooleanField(required=False, label=_("On the same day as the one before"))
    plan = forms.TypedChoiceField(
        label=_("Lesson plan"), choices=_plans, coerce=int, empty_value=None, required=False
    )
    note = forms.CharField(
        label=_("A note for teachers"),
        max_length=MAX_INSTRUCTIONS,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    instructions = deepcopy(AssignmentForm.base_fields["instructions"])
    challenges = forms.MultipleChoiceField(
        required=False, error_messages=AssignmentForm.base_fields["challenges"].error_messages
    )

    def __init__(self, request: HttpRequest, entry: Entry | None, offered: Offered) -> None:
        fresh = {"due_after": 1, "challenges": [], "measure": Assignment.Measure.GAIN.value}
        stored = entry.model_dump() | entry.settings if entry else fresh
        super().__init__(request, initial=settings_of(Assignment()) | stored)
        self.offered, self._settings = offered, entry.settings if entry else {}
        self.setting_names = [
            n for n in setting_fields(Assignment) if n in AssignmentForm.base_fields
        ]
        self.fields.update({n: deepcopy(AssignmentForm.base_fields[n]) for n in self.setting_names})
        # The picker cannot show these, so they are not lost by being left out of a post.
        self.unoffered = [slug for slug in self.initial["challenges"] if slug not in offered]
        self.initial["challenges"] = [s for s in self.initial["challenges"] if s in offered]
        cast(forms.ChoiceField, self.fields["challenges"]).choices = [(s, s) for s in offered]
        order = Part(gettext("Challenges"), ["challenges"], self._titles)
        others = [name for name in self.fields if name != "challenges"]
        self.guard = EditGuard(self, [order, *field_parts(self, *others)])

    def _titles(self, slugs: list[str]) -> str:
        return ", ".join(self.offered[slug].shown_title for slug in slugs)

    @property
    def chosen(self) -> list[str]:
        return [slug for slug in dict.fromkeys(self["challenges"].value()) if slug in self.offered]

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("title", "due_after", "same_day")]

    def more_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("plan", "note", "instructions", *self.setting_names)]

    def clean_challenges(self) -> list[str]:
        if len(self.chosen + self.unoffered) > MAX_ITEMS:
            message = gettext("An assignment holds at most %(count)d challenges.")
            raise forms.ValidationError(message % {"count": MAX_ITEMS})
        return self.chosen

    def entry(self) -> Entry:
        data: dict[str, Any] = dict(self.cleaned_data)
        settings = self._settings | {name: data.pop(name) for name in self.setting_names}
        return Entry.model_validate(
            data | {"challenges": self.chosen + self.unoffered, "settings": settings}
        )
