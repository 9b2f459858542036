from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import School, User
from accounts.names import tidy_name
from common.errors import Rejection
from common.methods import posted


class PageForm(forms.Form):
    template_name = "accounts/form.html"

    def __init__(self, request: HttpRequest | None = None, **options: Any) -> None:
        """Bound when the request is a POST."""
        super().__init__(posted(request) if request else None, label_suffix="", **options)

    def refuse(self, rejection: Rejection, field: str | None = None) -> None:
        self.add_error(field, rejection.problems[0]["message"])

    def read(self) -> dict[str, Any]:
        """For a form of buttons and hidden fields, which has no page to show its errors on."""
        if self.errors:
            raise Rejection("bad-request", gettext("The request could not be read."))
        return self.cleaned_data if self.is_bound else {}


class AsTypedField(forms.Field):
    """Any text or none, for what is judged elsewhere, with a better message."""

    def clean(self, value: Any) -> str:
        return value or ""


class ButtonField(forms.BooleanField):
    """Whether the form was sent by the button of this name, which needs no value."""

    widget = forms.HiddenInput

    def clean(self, value: Any) -> bool:
        return value is not None


class ActionForm(PageForm):
    """Which of a row of buttons was pressed."""

    action = AsTypedField()


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class EmailField(forms.EmailField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("widget", forms.EmailInput({"autocomplete": "username"}))
        super().__init__(max_length=254, **{"label": _("Email address"), **options})

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


class PasswordField(forms.CharField):
    def __init__(self, autocomplete: str, **options: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": autocomplete})
        super().__init__(max_length=200, strip=False, widget=widget, **options)


class TeacherSignInForm(PageForm):
    email = EmailField()
    password = PasswordField("current-password", label=_("Password"))
    remember = forms.BooleanField(required=False, label=_("Keep me signed in on this computer"))


class CardForm(PageForm):
    token = AsTypedField()


class NicknameForm(PageForm):
    nickname = AsTypedField()


class EmailForm(PageForm):
    email = EmailField()


class AccountForm(PageForm):
    """The base of forms that change a teacher's account, or fill in a new one."""

    def __init__(self, request: HttpRequest | None, user: User) -> None:
        super().__init__(request, initial={"name": user.name, "email": user.email})
        self.user = user


class DetailsForm(AccountForm):
    name = NameField(max_length=150, label=_("Your name"), help_text=_("As students will see it."))
    email = EmailField()

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if User.objects.filter(email=email).exclude(id=self.user.id).exists():
            raise forms.ValidationError(_("There is already an account with this address."))
        return email


class NewPasswordForm(AccountForm):
    password = PasswordField(
        "new-password", label=_("New password"), help_text=_("At least 8 characters.")
    )
    again = PasswordField("new-password", label=_("The same password again"))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(email=self.cleaned_data.get("email", self.user.email)))
        return password

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if self.cleaned_data.get("password", again) != again:
            raise forms.ValidationError(_("The two passwords are not the same."))
        return again


class NewTeacherForm(DetailsForm, NewPasswordForm):
    field_order = ["name", "email", "password", "again"]


class ChangeAccountForm(DetailsForm, NewPasswordForm):
    """Asks for the password even to change the address, which a reset would be sent to."""

    current = PasswordField("current-password", label=_("Your current password"))
    field_order = ["name", "email", "current", "password", "again"]

    def __init__(self, request: HttpRequest, user: User) -> None:
        super().__init__(request, user)
        self.fields["password"].required = self.fields["again"].required = False
        self.fields["password"].help_text = _("Leave it empty to keep your password.")

    def clean_password(self) -> str:
        return super().clean_password() if self.cleaned_data["password"] else ""


class InvitationForm(PageForm):
    note = NameField(max_length=150, required=False, label=_("Who is it for?"))


class StandingForm(PageForm):
    become = forms.ChoiceField(
        choices=[(to, to) for to in ("teacher", "school-admin", "admin", "on", "off")]
    )


class SiteForm(PageForm):
    open_sign_up = forms.BooleanField(
        required=False, label=_("Anyone may make a teacher's account, with no invitation")
    )
    guest_hosting = forms.BooleanField(required=False, label=_("Guests may host versus rounds"))


class SchoolForm(PageForm):
    name = NameField(max_length=150, label=_("Name"))


class SchoolChangeForm(PageForm):
    action = forms.ChoiceField(choices=[(to, to) for to in ("rename", "invite", "remove")])
    name = AsTypedField()


class MethodsForm(PageForm):
    allows_cards = forms.BooleanField(required=False, label=_("Students may use login cards"))
    allows_passwords = forms.BooleanField(required=False, label=_("Teachers may use passwords"))
    allows_single_sign_on = forms.BooleanField(
        required=False, label=_("Everyone may use single sign-on, and come in from an LMS")
    )

    def __init__(self, request: HttpRequest, school: School, *, is_set_up: bool) -> None:
        super().__init__(request, initial=vars(school))
        self.is_set_up = is_set_up

    def clean(self) -> None:
        chosen = self.cleaned_data
        has_another_way = self.is_set_up and chosen["allows_single_sign_on"]
        if not (has_another_way or (chosen["allows_cards"] and chosen["allows_passwords"])):
            raise forms.ValidationError(
                gettext(
                    "Cards and passwords can be off only while single sign-on is set up and on."
                )
            )


class AuditFilterForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Kind"),
        required=False,
        choices=[
            ("", _("Everything")),
            ("grade", _("Grades")),
            ("role", _("Roles")),
            ("sign-in", _("Signing in")),
            ("export", _("Exports")),
            ("erasure", _("Deletions")),
        ],
    )
    words = NameField(label=_("Person, class or assignment"), required=False, max_length=150)
    since = forms.DateField(
        label=_("First day"), required=False, widget=forms.DateInput({"type": "date"})
    )
    until = forms.DateField(
        label=_("Last day"), required=False, widget=forms.DateInput({"type": "date"})
    )
