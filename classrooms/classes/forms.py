from functools import cache
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import AsTypedField, ButtonField, EmailField, NameField, PageForm
from classrooms.classes.students import MAX_NAME_LENGTH, NewStudent

# A shared laptop must not offer one student's answers to the next.
UNREMEMBERED = {"autocomplete": "off", "spellcheck": "false"}
CODE_BOX = UNREMEMBERED | {"class": "code-box", "autocapitalize": "characters", "autofocus": True}


@cache
def _time_zones() -> list[tuple[str, str]]:
    names = sorted(name for name in available_timezones() if "/" in name or name == "UTC")
    return [(name, name.replace("_", " ")) for name in names]


class ClassForm(PageForm):
    name = NameField(max_length=100, label=_("Class name"))
    time_zone = forms.ChoiceField(choices=_time_zones, initial="UTC", label=_("Time zone"))


class ArchiveForm(PageForm):
    restore = ButtonField()


class DeleteClassForm(PageForm):
    name = NameField(required=False)


class CoTeacherForm(PageForm):
    email = EmailField(label=_("A colleague's email address"), widget=forms.EmailInput)


class StudentForm(PageForm):
    given_name = NameField(label=_("Given name"), widget=forms.TextInput(UNREMEMBERED))
    family_name = NameField(
        label=_("Family name"), required=False, widget=forms.TextInput(UNREMEMBERED)
    )

    def clean(self) -> None:
        if not self.errors and len(self.student().name) > MAX_NAME_LENGTH:
            message = _("A name needs 1 to {n} characters.").format(n=MAX_NAME_LENGTH)
            raise forms.ValidationError(message)

    def student(self) -> NewStudent:
        given, family = self.cleaned_data["given_name"], self.cleaned_data["family_name"]
        return NewStudent(f"{given} {family}".strip(), given, family)


class NamesakeForm(PageForm):
    namesake = ButtonField()


class MoveForm(PageForm):
    to = AsTypedField()
    stay = ButtonField()


class DeleteStudentForm(PageForm):
    what = AsTypedField()


class CodeForm(PageForm):
    code = forms.CharField(max_length=30, label=_("Class code"), widget=forms.TextInput(CODE_BOX))


class SecretForm(PageForm):
    secret = forms.CharField(
        max_length=30, label=_("Your secret"), widget=forms.TextInput(CODE_BOX)
    )
