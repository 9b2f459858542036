from typing import Any, cast

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.classes.students import enrolments_by_name
from classrooms.groups.keeping import keeping_time
from classrooms.models import Group, GroupMember
from classrooms.models.groups import MAX_EXTRA_PERCENT
from common.edit_guard import EditGuard, Part, field_parts
from common.number_fields import WholeNumberField

MAX_GROUPS = 12


class GroupForm(forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(label=_("Name"), max_length=60, help_text=_("Students never see it."))
    extra_percent = WholeNumberField(
        label=_("Extra time in tests, in percent"),
        help_text=_("With 25, a test of 40 minutes lasts 50."),
        min_value=0,
        max_value=MAX_EXTRA_PERCENT,
    )
    students = forms.MultipleChoiceField(
        label=_("Students"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("There is no such student in this class.")},
    )

    class Meta:
        model = Group
        fields = ["name", "extra_percent", "hints"]
        labels = {"hints": _("Hints")}
        help_texts = {"hints": _("In every assignment. Tests never have hints.")}

    def __init__(self, data: Any, group: Group) -> None:
        super().__init__(data, instance=group, label_suffix="")
        self.names = {str(row.id): row.student.name for row in enrolments_by_name(group.classroom)}
        cast(forms.ChoiceField, self.fields["students"]).choices = list(self.names.items())
        members = {str(row.enrolment_id) for row in group.members.all()} if group.pk else set()
        self.initial["students"] = [key for key in self.names if key in members]
        who = Part(gettext("Students"), ["students"], self._listed)
        self.guard = EditGuard(self, [who, *field_parts(self, *self.Meta.fields)])

    def _listed(self, keys: list[str]) -> str:
        return ", ".join(self.names[key] for key in keys) or "–"

    def clean_students(self) -> list[str]:
        return [key for key in self.names if key in self.cleaned_data["students"]]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = [row.name for row in self.instance.classroom.groups.exclude(pk=self.instance.pk)]
        if name.casefold() in map(str.casefold, others):
            raise forms.ValidationError(gettext("This class already has a group with that name."))
        if len(others) >= MAX_GROUPS:
            message = gettext("A class has at most %(count)d groups.")
            raise forms.ValidationError(message % {"count": MAX_GROUPS})
        return name

    def store(self) -> None:
        chosen = self.cleaned_data["students"]
        with keeping_time(self.instance.classroom):
            group = self.save()
            group.members.filter(enrolment__left_at=None).exclude(enrolment__in=chosen).delete()
            members = [GroupMember(group=group, enrolment_id=key) for key in chosen]
            GroupMember.objects.bulk_create(members, ignore_conflicts=True)
