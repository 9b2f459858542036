from datetime import datetime
from typing import Any, cast

from django import forms
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.assignments.times import ClassTimeField
from classrooms.gradebook.grades import Grade
from classrooms.wall.events import tell_home
from common.edit_guard import EditGuard, Part, field_parts
from common.number_fields import NumberField, written

EARNED, SET, EXCUSED = "earned", "set", "excused"


class DecisionForm(forms.Form):
    """What a teacher decides for one student: their grade, and their own due time."""

    decision = forms.ChoiceField(
        label=_("Grade"),
        choices=[
            (EARNED, _("Use the earned grade")),
            (SET, _("Set a grade myself")),
            (EXCUSED, _("Excuse this student")),
        ],
    )
    grade = NumberField(label=_("My grade"), required=False, min_value=0, max_value=100)
    note = forms.CharField(label=_("Reason, for teachers only"), required=False, max_length=300)
    due_at = ClassTimeField(label=_("Extension until"), is_deadline=True)
    drop_carried = forms.BooleanField(label=_("Take back the carried grade"), required=False)

    def __init__(self, data: Any, standing: Grade) -> None:
        initial: dict[str, Any] = {
            "decision": EARNED,
            "due_at": standing.arrangement.extended_to if standing.is_extended else None,
        }
        if override := standing.override:
            decision = EXCUSED if standing.is_excused else SET
            initial |= {"decision": decision, "grade": override.grade, "note": override.note}
        super().__init__(data, initial=initial, label_suffix="")
        self.assignment, self.enrolment = standing.assignment, standing.enrolment
        cast(ClassTimeField, self.fields["due_at"]).zone = self.assignment.classroom.time_zone
        decided = Part(gettext("Grade"), ["decision", "grade", "note"], _describe)
        self.guard = EditGuard(self, [decided, *field_parts(self, "due_at")])

    def clean_due_at(self) -> datetime | None:
        due_at: datetime | None = self.cleaned_data["due_at"]
        if due_at and self.assignment.due_at is None:
            raise forms.ValidationError(gettext("This assignment has no due time to extend."))
        if due_at and self.assignment.due_at and due_at <= self.assignment.due_at:
            raise forms.ValidationError(
                gettext("An extension must end after the class's due time.")
            )
        return due_at

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("decision") == SET and "grade" in data and data["grade"] is None:
            self.add_error("grade", gettext("Enter a grade from 0 to 100."))
        # The page hides the boxes that a decision does not use, so what is left in them is dropped.
        if data.get("decision") != SET:
            data["grade"] = None
            self.errors.pop("grade", None)
        if data.get("decision") == EARNED:
            data["note"] = ""
        return data

    @transaction.atomic
    def store(self) -> None:
        data, whose = self.cleaned_data, {"enrolment": self.enrolment}
        overrides, extensions = self.assignment.overrides, self.assignment.extensions
        if data["decision"] == EARNED:
            overrides.filter(**whose).delete()
        else:
            overrides.update_or_create(
                defaults={"grade": data["grade"], "note": data["note"]}, enrolment=self.enrolment
            )
        if data["due_at"]:
            extensions.update_or_create(
                defaults={"due_at": data["due_at"]}, enrolment=self.enrolment
            )
        else:
            extensions.filter(**whose).delete()
        if data["drop_carried"]:
            self.assignment.carried.filter(**whose).delete()
        tell_home(self.enrolment.student_id)


def _describe(decision: str, grade: float | None, note: str | None) -> str:
    if decision == EARNED:
        return gettext("The earned grade")
    words = gettext("Excused") if grade is None else written(grade)
    return f"{words} · {note}" if note else words
