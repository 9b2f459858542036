"""A provider's settings, from the page or from the command line."""

import re
from copy import copy
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.core.validators import RegexValidator, validate_domain_name
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField
from common.errors import Rejection
from common.outside.addresses import check_address
from oidc import discovery, presets
from oidc.models import Kind, Provider

MAX_DOMAINS = 20
PLAIN = RegexValidator(r"\A[ -~]+\Z", _("Use only plain letters, digits and signs."))
VERBATIM = {"autocomplete": "off", "spellcheck": "false", "autocapitalize": "none"}
HIDDEN_FOR = {
    Kind.GOOGLE: {"name", "address", "tenant", "admits_anyone", "asks_again"},
    Kind.MICROSOFT: {"name", "address", "admits_anyone"},
    Kind.OTHER: {"tenant"},
}
DOMAINS_HELP = {
    Kind.GOOGLE: _("Only accounts that your Google Workspace manages at these domains get in."),
    Kind.MICROSOFT: _("Optional. On a server with several schools, people find yours by them."),
    Kind.OTHER: _("Only accounts with a confirmed address at these domains get in."),
}


class ProviderForm(forms.Form):
    template_name = "accounts/form.html"

    name = NameField(max_length=40, label=_("Name on the button"))
    address = forms.CharField(
        max_length=400,
        label=_("Discovery address"),
        help_text=_("It usually ends in /.well-known/openid-configuration."),
        widget=forms.TextInput(VERBATIM),
    )
    tenant = forms.CharField(label=_("Directory (tenant) ID"), widget=forms.TextInput(VERBATIM))
    client_id = forms.CharField(
        max_length=300, validators=[PLAIN], label=_("Client ID"), widget=forms.TextInput(VERBATIM)
    )
    client_secret = forms.CharField(
        max_length=1000,
        validators=[PLAIN],
        label=_("Client secret"),
        help_text=_("It is never shown again."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    domains = forms.CharField(
        max_length=2000,
        required=False,
        label=_("Your school's domains"),
        widget=forms.TextInput(VERBATIM | {"placeholder": "school.example, pupils.school.example"}),
    )
    admits_anyone = forms.BooleanField(
        required=False, label=_("No domains: everyone at this provider is from our school")
    )
    asks_again = forms.BooleanField(
        required=False, label=_("Computers are shared: ask for the password at every sign-in")
    )

    def __init__(self, data: Any, provider: Provider) -> None:
        initial = {
            "name": provider.name,
            "client_id": provider.client_id,
            "domains": ", ".join(provider.domains),
            "admits_anyone": bool(provider.pk) and not provider.domains,
            "asks_again": provider.asks_again,
        }
        super().__init__(data, initial=initial, label_suffix="")
        self.provider, kind = copy(provider), Kind(provider.kind)
        for name in HIDDEN_FOR[kind] | ({"address", "tenant"} if provider.pk else set()):
            del self.fields[name]
        self.fields["domains"].help_text = DOMAINS_HELP[kind]
        self.fields["domains"].required = kind == Kind.GOOGLE
        if provider.pk:
            self.fields["client_secret"].required = False
            self.fields["client_secret"].help_text = _("Leave it empty to keep the present one.")

    def clean_address(self) -> str:
        issuer = discovery.issuer_at(self.cleaned_data["address"])
        try:
            check_address(issuer, allow_private=self.provider.may_be_private)
        except Rejection as rejection:
            raise forms.ValidationError(str(rejection)) from None
        if "?" in issuer or "#" in issuer:
            raise forms.ValidationError(_("A discovery address has no ? or # in it."))
        # Their addresses prove nothing, and the presets know what does.
        if f"https://{urlsplit(issuer).hostname}" in (presets.GOOGLE, presets.MICROSOFT):
            raise forms.ValidationError(_("Google and Microsoft have set-up pages of their own."))
        return issuer

    def clean_tenant(self) -> str:
        tenant: str = self.cleaned_data["tenant"].lower()
        if not presets.TENANT.fullmatch(tenant) or tenant == presets.PERSONAL_TENANT:
            message = _(
                "Copy your school's own ID, of 36 characters, from the app's Overview page."
            )
            raise forms.ValidationError(message)
        return tenant

    def clean_domains(self) -> str:
        typed = re.findall(r"[^\s,;]+", self.cleaned_data["domains"].lower())
        domains = list(dict.fromkeys(each.removeprefix("@") for each in typed))
        for domain in domains:
            try:
                validate_domain_name(domain)
            except forms.ValidationError:
                message = _("“{domain}” is not a domain, such as school.example.")
                raise forms.ValidationError(message.format(domain=domain)) from None
        if len(domains) > MAX_DOMAINS:
            raise forms.ValidationError(_("Give at most {n} domains.").format(n=MAX_DOMAINS))
        return ", ".join(domains)

    def clean(self) -> None:
        """Asks the provider, so never call it inside a transaction."""
        typed, provider = self.cleaned_data, self.provider
        if self.errors:
            return
        if provider.kind == Kind.OTHER and bool(typed["domains"]) == typed["admits_anyone"]:
            self.add_error("domains", _("Either give domains, or tick the box below."))
            return
        provider.name = typed.get("name") or str(Kind(provider.kind).label)
        provider.client_id, provider.client_secret = typed["client_id"], typed["client_secret"]
        provider.domains = typed["domains"].replace(",", " ").split()
        provider.asks_again = typed.get("asks_again", True)
        if provider.pk is None:
            tenant = typed.get("tenant")
            preset = presets.microsoft_issuer(tenant) if tenant else presets.GOOGLE
            provider.issuer = typed.get("address", preset)
        try:
            discovery.discover(provider)
        except Rejection as rejection:
            # A provider that is down must not stop a domain from being shut out.
            if provider.pk is None:
                raise forms.ValidationError(str(rejection)) from None
