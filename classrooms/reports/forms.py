from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.models import Report
from common.edit_guard import EditGuard, field_parts

# As much as always fits on the page.
MAX_LENGTH, MAX_PARAGRAPHS = 600, 4


class ReportForm(forms.Form):
    comment = forms.CharField(
        label=_("Your comment"),
        help_text=_("It is printed as you write it, in up to 600 characters."),
        required=False,
        widget=forms.Textarea({"rows": 6, "maxlength": MAX_LENGTH, "autofocus": True}),
    )
    language = forms.ChoiceField(label=_("Language of the report"), required=False)

    def __init__(self, data: Any, report: Report, used_language: str) -> None:
        initial = {"comment": report.comment, "language": report.language}
        super().__init__(data, initial=initial, label_suffix="")
        name = dict(settings.LANGUAGES)[used_language]
        own = gettext("The one that the student uses ({language})").format(language=name)
        self.fields["language"].choices = [("", own), *settings.LANGUAGES]  # type: ignore[attr-defined]
        self.report = report
        self.guard = EditGuard(self, field_parts(self, "comment", "language"))

    def clean_comment(self) -> str:
        paragraphs = [line for line in self.cleaned_data["comment"].splitlines() if line.strip()]
        comment = "\n".join(paragraphs)
        if len(comment) > MAX_LENGTH or len(paragraphs) > MAX_PARAGRAPHS:
            message = gettext("To fit the page, keep to {length} characters in {n} paragraphs.")
            raise forms.ValidationError(message.format(length=MAX_LENGTH, n=MAX_PARAGRAPHS))
        return comment

    def store(self) -> None:
        self.report.comment = self.cleaned_data["comment"]
        self.report.language = self.cleaned_data["language"]
        self.report.save()
