from typing import cast

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import ButtonField, NameField, PageForm
from accounts.models import User
from challenges.catalogue.entries import assignable_versions
from challenges.catalogue.languages import in_language
from challenges.models import ChallengeVersion
from classrooms.assignments.forms import MAX_ITEMS
from classrooms.gradebook.grades import with_items
from classrooms.models import Assignment, Classroom


class PickForm(PageForm):
    challenges = forms.MultipleChoiceField(
        required=False,
        error_messages={
            "invalid_choice": _("One of those challenges is no longer offered. Choose again.")
        },
    )
    title = NameField(
        label=_("Title"),
        max_length=100,
        required=False,
        help_text=_("Leave it empty to use the challenge's or the unit's."),
    )
    apart = forms.BooleanField(
        required=False, label=_("Give each challenge its own link and its own grade")
    )
    assignment: "forms.ModelChoiceField[Assignment]" = forms.ModelChoiceField(
        None, required=False, label=_("An assignment or test that the class already has")
    )
    use_existing = ButtonField()
    cancel = ButtonField()

    def __init__(self, request: HttpRequest, teacher: User, classroom: Classroom) -> None:
        super().__init__(request)
        self.offered = {each.challenge.slug: each for each in assignable_versions(teacher)}
        choices = [(slug, slug) for slug in self.offered]
        cast(forms.ChoiceField, self.fields["challenges"]).choices = choices
        self.assignments = with_items(classroom.assignments.order_by("-id"))
        self.fields["assignment"].queryset = self.assignments  # type: ignore[attr-defined]

    @property
    def chosen(self) -> list[str]:
        slugs = dict.fromkeys(self["challenges"].value() or [])
        return [slug for slug in slugs if slug in self.offered]

    def clean(self) -> None:
        if self.cleaned_data["cancel"]:
            self.errors.clear()
        elif self.cleaned_data["use_existing"]:
            if not self.cleaned_data.get("assignment"):
                raise forms.ValidationError(gettext("Choose one of the class's assignments."))
        elif not self.chosen:
            raise forms.ValidationError(gettext("Choose at least one challenge."))
        elif len(self.chosen) > MAX_ITEMS:
            message = gettext("An assignment holds at most %(count)d challenges.")
            raise forms.ValidationError(message % {"count": MAX_ITEMS})

    def groups(self, *, may_be_several: bool) -> list[tuple[str, list[ChallengeVersion]]]:
        """The title and the challenges of each assignment to make."""
        versions = [self.offered[slug] for slug in self.chosen]
        if may_be_several and self.cleaned_data["apart"] and len(versions) > 1:
            return [(version.shown_title, [version]) for version in versions]
        units = {version.challenge.unit for version in versions}
        unit = in_language(units.pop()) if len(units) == 1 < len(versions) else ""
        return [(self.cleaned_data["title"] or unit or versions[0].shown_title, versions)]
