"""The part of an assignment's form that says what is different for each group."""

from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _

from classrooms.assignments.times import ClassTimeField
from classrooms.models import Assignment, Group, GroupTerms
from classrooms.models.groups import Hints
from classrooms.wall.events import recheck_benches
from common.edit_guard import Part, field_parts

TERMS = ("is_given", "due_at", "hints")


class Row(NamedTuple):
    group: Group
    is_given: forms.BoundField
    due_at: forms.BoundField
    hints: forms.BoundField


class TermsFields:
    """Adds its fields to the form."""

    def __init__(self, form: forms.BaseForm, assignment: Assignment) -> None:
        self._form, self._assignment = form, assignment
        self._groups = list(assignment.classroom.groups.all())
        rows = assignment.group_terms.all() if assignment.pk and self._groups else []
        stored = {row.group_id: row for row in rows}
        for group in self._groups:
            self._add_fields(group, stored.get(group.id) or GroupTerms())
        is_given = any(row.is_given for row in stored.values())
        # Its only group has been deleted.
        self.is_for_nobody = assignment.is_for_groups_only and not is_given

    def _add_fields(self, group: Group, terms: GroupTerms) -> None:
        due_at = ClassTimeField(label=_("Due"), is_deadline=True)
        due_at.zone = group.classroom.time_zone
        fields = {
            "is_given": forms.BooleanField(label=_("Only for"), required=False),
            "due_at": due_at,
            "hints": forms.ChoiceField(label=_("Hints"), choices=Hints.choices, required=False),
        }
        for term, field in fields.items():
            field.label = f"{field.label}: {group.name}"
            self._form.fields[_name(group, term)] = field
            self._form.initial[_name(group, term)] = getattr(terms, term)

    @property
    def rows(self) -> list[Row]:
        return [Row(row, *(self._form[_name(row, term)] for term in TERMS)) for row in self._groups]

    @property
    def are_used(self) -> bool:
        return any(field.value() for row in self.rows for field in row[1:])

    def parts(self) -> list[Part]:
        return field_parts(self._form, *(_name(row, t) for row in self._groups for t in TERMS))

    def check(self, data: dict[str, Any]) -> None:
        for group in self._groups:
            own, usual = data.get(_name(group, "due_at")), data.get("due_at")
            if own and not (usual and usual <= own):
                message = _("Give the assignment its earliest due time, and groups later ones.")
                self._form.add_error(_name(group, "due_at"), message)

    def store(self) -> None:
        is_given = False
        for group in self._groups:
            terms = {term: self._form.cleaned_data[_name(group, term)] for term in TERMS}
            if any(terms.values()):
                self._assignment.group_terms.update_or_create(group=group, defaults=terms)
            else:
                self._assignment.group_terms.filter(group=group).delete()
            is_given |= terms["is_given"]
        if self._assignment.is_for_groups_only != is_given:
            self._assignment.is_for_groups_only = is_given
            self._assignment.save(update_fields=["is_for_groups_only"])
        if is_given:
            recheck_benches(self._assignment.classroom_id)


def _name(group: Group, term: str) -> str:
    return f"group_{group.id}_{term}"
