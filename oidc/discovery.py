"""Reading a provider's description and its public keys."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Rejection
from common.outside.addresses import check_address
from oidc.models import Provider

WELL_KNOWN = "/.well-known/openid-configuration"
NEEDED = ("authorization_endpoint", "token_endpoint", "jwks_uri")
FRESH_FOR = timedelta(hours=6)
MAX_KEYS = 50


def issuer_at(address: str) -> str:
    return address.removesuffix(WELL_KNOWN).rstrip("/")


def discover(provider: Provider) -> None:
    """Fills in `provider`, without saving it."""
    address = issuer_at(provider.issuer)
    found = _get(provider, address + WELL_KNOWN)
    # Or anyone could describe their own keys as Google's, and be anyone.
    if found.get("issuer") not in (address, f"{address}/"):
        message = _("The document at that address is about another issuer: {issuer}.")
        raise Rejection("wrong-issuer", message.format(issuer=str(found.get("issuer"))[:200]))
    if missing := [name for name in NEEDED if not isinstance(found.get(name), str)]:
        message = _("The provider's document lacks {names}.")
        raise Rejection("bad-discovery", message.format(names=", ".join(missing)))
    names = (*NEEDED, "userinfo_endpoint")
    endpoints = {name: found[name] for name in names if isinstance(found.get(name), str)}
    for each in endpoints.values():
        check_address(each, allow_private=provider.may_be_private)
    methods = str(found.get("token_endpoint_auth_methods_supported", ""))
    endpoints["posts_secret"] = "client_secret_post" in methods and "secret_basic" not in methods
    keys = _get(provider, endpoints["jwks_uri"]).get("keys")
    if not isinstance(keys, list) or not 0 < len(keys) <= MAX_KEYS or r"\x00" in repr(keys):
        raise Rejection("bad-discovery", _("The provider publishes no keys that can be used."))
    provider.issuer = provider.issuer if provider.pk else found["issuer"]
    provider.endpoints, provider.keys = endpoints, {"keys": keys}
    provider.fetched_at = timezone.now()


def refresh(provider: Provider) -> None:
    discover(provider)
    Provider.objects.filter(id=provider.id).update(
        endpoints=provider.endpoints, keys=provider.keys, fetched_at=provider.fetched_at
    )


def refresh_if_old(provider: Provider) -> None:
    """So that a withdrawn key stops working. One sign-in tries, and the rest use what is stored."""
    now = timezone.now()
    if provider.fetched_at < now - FRESH_FOR:
        unclaimed = Provider.objects.filter(id=provider.id, fetched_at=provider.fetched_at)
        if unclaimed.update(fetched_at=now - FRESH_FOR + timedelta(minutes=1)):
            with suppress(Rejection):
                refresh(provider)


def _get(provider: Provider, address: str) -> dict[str, Any]:
    from common.outside.calls import get_json

    return get_json(address, allow_private=provider.may_be_private)
