"""Correcting what a school's other systems call a student."""

from django import forms
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.forms import NameField, PageForm
from classrooms.classes.forms import UNREMEMBERED
from classrooms.classes.students import MAX_NAME_LENGTH
from classrooms.models import Enrolment
from classrooms.rosters.columns import ID_FIELDS

# Siblings may have one parent's address.
SHAREABLE = ("section", "email")


class IdentifiersForm(PageForm):
    """Only boxes that were typed in count, so an old page undoes no one else's change."""

    def __init__(self, request: HttpRequest, enrolment: Enrolment) -> None:
        super().__init__(request, initial=enrolment.ids)
        self.enrolment = enrolment
        for key, label in ID_FIELDS.items():
            self.fields[key] = NameField(
                label=label,
                required=False,
                max_length=MAX_NAME_LENGTH,
                show_hidden_initial=True,
                widget=forms.TextInput(UNREMEMBERED),
            )

    def clean(self) -> None:
        classmates = self.enrolment.classroom.enrolments.exclude(id=self.enrolment.id)
        known = list(classmates.values_list("student__name", "ids"))
        for key, value in self._changes().items():
            owners = [n for n, ids in known if str(ids.get(key, "")).casefold() == value.casefold()]
            if owners and value and key not in SHAREABLE:
                self.add_error(key, _("{name} already has this one.").format(name=owners[0]))

    @transaction.atomic
    def save(self) -> None:
        current = Enrolment.objects.select_for_update().filter(id=self.enrolment.id)
        for enrolment in current:
            ids = enrolment.ids | self._changes()
            current.update(ids={key: value for key, value in ids.items() if value})

    def _changes(self) -> dict[str, str]:
        return {key: value for key, value in self.cleaned_data.items() if key in self.changed_data}
