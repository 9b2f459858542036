from datetime import datetime
from typing import Any, cast

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.assignments.times import ClassTimeField
from classrooms.exams.running import MAX_MINUTES
from classrooms.models import Exam
from common.edit_guard import EditGuard, field_parts
from common.number_fields import WholeNumberField

MAX_SUBMISSIONS = 20


class ExamForm(forms.ModelForm):  # type: ignore[type-arg]
    minutes = WholeNumberField(label=_("Minutes"), min_value=1, max_value=MAX_MINUTES)
    submission_limit = WholeNumberField(
        label=_("Submissions for each challenge"), min_value=1, max_value=MAX_SUBMISSIONS
    )
    starts_at = ClassTimeField(
        label=_("Starts by itself at"),
        help_text=_("Empty: when you press Start now."),
        is_deadline=False,
    )

    class Meta:
        model = Exam
        fields = ["minutes", "submission_limit", "starts_at"]

    def __init__(self, data: Any, exam: Exam) -> None:
        super().__init__(data, instance=exam, label_suffix="")
        cast(ClassTimeField, self.fields["starts_at"]).zone = exam.assignment.classroom.time_zone
        if exam.has_started:
            del self.fields["minutes"], self.fields["starts_at"]
        self.guard = EditGuard(self, field_parts(self, *self.fields))

    def clean_starts_at(self) -> datetime | None:
        starts_at: datetime | None = self.cleaned_data["starts_at"]
        if starts_at and starts_at <= timezone.now():
            message = gettext("That time has passed. Choose a later one, or leave it empty.")
            raise forms.ValidationError(message)
        return starts_at

    def clean(self) -> dict[str, Any]:
        if "minutes" in self.data and "minutes" not in self.fields:
            raise forms.ValidationError(gettext("This test has already started."))
        return self.cleaned_data


class TimeForm(forms.Form):
    more = WholeNumberField(
        label=_("Minutes to add"), initial=5, min_value=1, max_value=MAX_MINUTES
    )
