from typing import Any, cast

from django import forms
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from challenges.catalogue.entries import assignable_versions
from challenges.models import ChallengeVersion
from classrooms.assignments.times import ClassTimeField
from classrooms.assignments.variants import prepare_variants
from classrooms.assignments.work import has_been_started, set_challenges
from classrooms.exams.running import make_exam
from classrooms.groups.terms import TermsFields
from classrooms.models import Assignment
from classrooms.wall.events import tell_homes
from common.edit_guard import EditGuard, Part, field_parts
from common.number_fields import NumberField

MAX_ITEMS = 50
MAX_INSTRUCTIONS = 2000
DECIDED_BY_A_TEST = ("opens_at", "due_at", "has_aids", "hides_hints")


class AssignmentForm(forms.ModelForm):  # type: ignore[type-arg]
    """`challenges` holds slugs, and the order in which they are posted is the order of work."""

    title = forms.CharField(
        label=_("Title"),
        max_length=100,
        required=False,
        help_text=_("Leave it empty to use the first challenge's."),
    )
    instructions = forms.CharField(
        label=_("A note for the class"),
        max_length=MAX_INSTRUCTIONS,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    opens_at = ClassTimeField(label=_("Opens"), help_text=_("Empty: now."), is_deadline=False)
    due_at = ClassTimeField(
        label=_("Due"), help_text=_("Later work still counts, marked late."), is_deadline=True
    )
    pass_mark = NumberField(
        label=_("Pass mark"), help_text=_("Out of 100."), min_value=0, max_value=100
    )
    challenges = forms.MultipleChoiceField(
        error_messages={
            "required": _("Choose at least one challenge."),
            "invalid_choice": _("One of those challenges is no longer offered. Choose again."),
        }
    )
    use_newest = forms.BooleanField(required=False)
    is_test = forms.BooleanField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Assignment
        fields = [
            "title",
            "instructions",
            "opens_at",
            "due_at",
            "measure",
            "pass_mark",
            "has_aids",
            "hides_hints",
            "has_own_variants",
        ]
        labels = {
            "measure": _("Grade by"),
            "has_aids": _("Show the aids"),
            "hides_hints": _("Switch off the hints"),
            "has_own_variants": _("Give each student their own variant"),
        }
        help_texts = {
            "measure": _(
                "Gain is how much a student added to the starter, and a full mark also needs the "
                "challenge's ideas. Progress is how much of the job got done. "
                "The final score also rewards short, quick programs."
            ),
            "has_aids": _("A ghost of the pose and a preview of the path, while students edit."),
            "has_own_variants": _(
                "The same idea with other numbers. A challenge with several worlds gets new "
                "worlds, and one right program still solves everyone's."
            ),
        }

    def __init__(
        self, data: Any, assignment: Assignment, teacher: User, as_test: bool = False
    ) -> None:
        super().__init__(data, instance=assignment, label_suffix="")
        for name in ("opens_at", "due_at"):
            cast(ClassTimeField, self.fields[name]).zone = assignment.classroom.time_zone
        if assignment.pk and has_been_started(assignment):
            # Saved work belongs to a variant or to the original, and would seem to be lost.
            self.fields["has_own_variants"].disabled = True
            self.fields["has_own_variants"].help_text = _(
                "Students have started, so this is fixed."
            )
        items = assignment.items.all() if assignment.pk else []
        self.pinned = {item.version.challenge.slug: item.version for item in items}
        self.newest = {version.challenge.slug: version for version in assignable_versions(teacher)}
        self.offered = self.newest | self.pinned
        if not assignment.pk:
            self.initial["measure"] = Assignment.Measure.GAIN
            self.initial["is_test"] = self.initial["has_own_variants"] = as_test
        self.initial["challenges"] = list(self.pinned)
        choices = [(slug, slug) for slug in self.offered]
        cast(forms.ChoiceField, self.fields["challenges"]).choices = choices
        order = Part(gettext("Challenges"), ["challenges"], self._titles)
        self.terms = TermsFields(self, assignment)
        if self.is_exam:
            for name in DECIDED_BY_A_TEST:
                del self.fields[name]
        own = field_parts(self, *(name for name in self.Meta.fields if name in self.fields))
        self.guard = EditGuard(self, [order, *own, *self.terms.parts()])

    @property
    def is_exam(self) -> bool:
        return hasattr(self.instance, "exam") or self["is_test"].value() in (True, "True")

    def _titles(self, slugs: list[str]) -> str:
        return ", ".join(self.offered[slug].title for slug in slugs)

    @property
    def chosen(self) -> list[str]:
        return [slug for slug in dict.fromkeys(self["challenges"].value()) if slug in self.offered]

    @property
    def outdated(self) -> list[ChallengeVersion]:
        return [old for slug, old in self.pinned.items() if self.newest.get(slug, old) != old]

    def clean_challenges(self) -> list[str]:
        if len(self.chosen) > MAX_ITEMS:
            message = gettext("An assignment holds at most %(count)d challenges.")
            raise forms.ValidationError(message % {"count": MAX_ITEMS})
        return self.chosen

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("opens_at") and data.get("due_at") and data["due_at"] <= data["opens_at"]:
            self.add_error("due_at", gettext("The due time must come after the opening time."))
        if self["has_own_variants"].data and not data.get("has_own_variants"):
            message = gettext("Students have started, so they cannot be given variants now.")
            self.add_error("has_own_variants", message)
        self.terms.check(data)
        if data.get("title") == "":
            first = self.offered[self.chosen[0]].title if self.chosen else gettext("Assignment")
            data["title"] = first[:100]
        return data

    @transaction.atomic
    def store(self) -> Assignment:
        """Work on a challenge that is taken out is kept, and counts again if it is put back."""
        is_new = self.instance.pk is None
        assignment: Assignment = self.save()
        self.terms.store()
        if is_new and self.cleaned_data["is_test"]:
            make_exam(assignment)
        versions = self.pinned | self.newest if self.cleaned_data["use_newest"] else self.offered
        set_challenges(assignment, [versions[slug] for slug in self.chosen])
        prepare_variants(assignment)
        tell_homes(assignment.classroom_id)
        return assignment
