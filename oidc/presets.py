"""What Google and Microsoft do their own way, and who counts as one of a school's people."""

import re
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from common.errors import Rejection
from oidc.models import Kind, Provider

GOOGLE = "https://accounts.google.com"
MICROSOFT = "https://login.microsoftonline.com"
# Every personal Microsoft account is in this tenant.
PERSONAL_TENANT = "9188040d-6c67-4c5b-b112-36a304b66dad"
TENANT = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def microsoft_issuer(tenant: str) -> str:
    return f"{MICROSOFT}/{tenant}/v2.0"


def tenant_of(provider: Provider) -> str:
    return provider.issuer.split("/")[-2]


def spellings_of_issuer(provider: Provider) -> list[str]:
    """Google's tokens may leave out the scheme."""
    bare = [GOOGLE.removeprefix("https://")] if provider.kind == Kind.GOOGLE else []
    return [provider.issuer, *bare]


def request_options(provider: Provider, is_for_linking: bool) -> dict[str, str]:
    if provider.kind == Kind.GOOGLE:
        # Google has no prompt that asks for the password again. `hd` only narrows its list.
        only = provider.domains[0] if len(provider.domains) == 1 else "*"
        return {"hd": only, "prompt": "select_account"}
    must_ask = provider.asks_again or is_for_linking
    if provider.kind == Kind.MICROSOFT:
        return {"prompt": "login" if must_ask else "select_account"}
    # With `max_age`, the token must say when the password was typed.
    return {"prompt": "login", "max_age": "0"} if must_ask else {}


def require_member(provider: Provider, claims: Mapping[str, Any]) -> None:
    if provider.kind == Kind.MICROSOFT:
        tenant = tenant_of(provider)
        # A guest's token has the school's `tid`, and an `idp` that names where they come from.
        is_guest = tenant not in str(claims.get("idp", tenant)) or claims.get("acct") in (1, "1")
        if claims.get("tid") != tenant or is_guest:
            message = _("That Microsoft account is not one of your school's own.")
            raise Rejection("foreign-account", message, status=403)
        return
    if provider.kind == Kind.GOOGLE:
        # Anyone can make a personal Google account with a school's address. It has no `hd`.
        domain = str(claims.get("hd", ""))
    elif provider.domains:
        _name, at, domain = str(claims.get("email", "")).rpartition("@")
        if not at or claims.get("email_verified") not in (True, "true"):
            message = _("{provider} did not confirm an email address for that account.")
            raise Rejection("unconfirmed", message.format(provider=provider.name), status=403)
    else:
        return
    if domain.lower() not in provider.domains:
        message = _("That is not one of your school's accounts. Use the one at {domains}.")
        domains = ", ".join(provider.domains)
        raise Rejection("foreign-account", message.format(domains=domains), status=403)
