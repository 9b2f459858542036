"""One set of checks for the page, the command line and what an LMS says of itself."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField
from accounts.models import User
from common.errors import Rejection
from common.outside.addresses import OutsideError, check_address
from lti.frames import origin_of
from lti.models import Platform
from lti.setup.platforms import ADDRESSES, accepted_deployments, save_platform

MAX_DEPLOYMENTS = 500


class InvitationForm(forms.Form):
    template_name = "accounts/form.html"

    name = NameField(max_length=100, label=_("Name"), help_text=_("As your teachers call it."))
    site_url = forms.CharField(
        max_length=255,
        label=_("The LMS's address"),
        help_text=_("Where people open it, such as https://lms.example.org."),
    )

    def __init__(
        self, data: Mapping[str, Any] | None, *, allow_private: bool = False, **options: Any
    ) -> None:
        super().__init__(data, label_suffix="", **options)
        self.allow_private = allow_private

    def clean_site_url(self) -> str:
        if not (address := self.cleaned_data["site_url"]):
            return ""
        if address != self.initial.get("site_url"):
            self._check(address)
        if not (origin := origin_of(address)):
            raise forms.ValidationError(gettext("Write the address in plain letters and digits."))
        return origin

    def require_valid(self) -> None:
        """For where there is no page to show the errors on."""
        for name, errors in self.errors.items():
            label = f"{self.fields[name].label}: " if name in self.fields else ""
            raise Rejection("bad-setting", f"{label}{errors[0]}", status=422)

    def _check(self, address: str) -> None:
        try:
            check_address(address, allow_private=self.allow_private)
        except OutsideError as error:
            raise forms.ValidationError(str(error)) from None


class PlatformForm(InvitationForm):
    issuer = forms.CharField(
        max_length=255, label=_("Issuer"), help_text=_("Moodle calls it the platform ID.")
    )
    client_id = forms.CharField(max_length=255, label=_("Client ID"))
    deployments = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 2}),
        label=_("Deployment IDs"),
        help_text=_("One to a line. With none yet, the first that launches is accepted."),
    )
    auth_url = forms.CharField(max_length=500, label=_("Authentication address"))
    token_url = forms.CharField(max_length=500, label=_("Access token address"))
    jwks_url = forms.CharField(max_length=500, label=_("Public key set address"))
    audience = forms.CharField(
        max_length=500,
        required=False,
        label=_("OAuth 2 audience"),
        help_text=_("Leave it empty unless the LMS names one."),
    )
    admits_assistants = forms.BooleanField(
        required=False,
        label=_("Teaching assistants become teachers here, and can see the challenges' answers"),
    )

    def __init__(
        self, data: Mapping[str, Any] | None, platform: Platform, *, allow_private: bool = False
    ) -> None:
        super().__init__(data, allow_private=allow_private, initial=initial_of(platform))
        self.platform = platform
        self.fields["site_url"].required = False

    def clean_deployments(self) -> str:
        ids = dict.fromkeys(line.strip() for line in self.cleaned_data["deployments"].splitlines())
        if len(ids) > MAX_DEPLOYMENTS or any(len(each) > 255 for each in ids):
            message = gettext("At most {n} IDs, each of at most 255 characters.")
            raise forms.ValidationError(message.format(n=MAX_DEPLOYMENTS))
        return "\n".join(filter(None, ids))

    @property
    def is_readdressed(self) -> bool:
        return any(name in self.changed_data for name in ADDRESSES)

    def clean(self) -> None:
        """What the command line set may stay, until any of it is changed."""
        for name in ADDRESSES if self.is_readdressed else ():
            try:
                if name in self.cleaned_data:
                    self._check(self.cleaned_data[name])
            except forms.ValidationError as error:
                self.add_error(name, error)

    def save(self, *, by: User | None) -> Platform:
        values = dict(self.cleaned_data)
        deployments = values.pop("deployments").splitlines()
        if self.is_readdressed or self.allow_private:
            values["may_be_private"] = self.allow_private
        return save_platform(self.platform, values, deployments, by=by)


def initial_of(platform: Platform) -> dict[str, Any]:
    own = (name for name in PlatformForm.base_fields if name != "deployments")
    deployments = "\n".join(accepted_deployments(platform)) if platform.pk else ""
    return {name: getattr(platform, name) for name in own} | {"deployments": deployments}
