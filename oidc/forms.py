from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import ButtonField, EmailField, PageForm, PasswordField
from classrooms.classes.forms import CODE_BOX, UNREMEMBERED

LATER_CODE_BOX = CODE_BOX | {"autofocus": False}


class FindSchoolForm(PageForm):
    email = EmailField(label=_("Your school email address"), widget=forms.EmailInput(UNREMEMBERED))


class LinkCardForm(PageForm):
    code = forms.CharField(
        max_length=30, label=_("Class code"), widget=forms.TextInput(LATER_CODE_BOX)
    )
    secret = forms.CharField(
        max_length=30, label=_("Your secret"), widget=forms.TextInput(LATER_CODE_BOX)
    )


class SureForm(PageForm):
    sure = ButtonField()


class LinkPasswordForm(PageForm):
    email = EmailField()
    password = PasswordField("current-password", label=_("Your Rigroom password"))


class ProvePasswordForm(PageForm):
    password = PasswordField("current-password", label=_("Your Rigroom password"))
