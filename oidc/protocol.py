"""The authorisation code flow with PKCE. Import it where it is used: Authlib is slow to load."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from authlib.integrations.base_client import OAuthError
from authlib.integrations.requests_client import OAuth2Session
from authlib.oidc.core import CodeIDToken
from django.utils.translation import gettext as _
from joserfc import errors, jwt
from joserfc.jwk import KeySet, import_key
from joserfc.jws import JWSRegistry

from common.errors import Rejection
from common.outside import calls
from oidc import discovery, presets
from oidc.models import Kind, Provider, Trip
from oidc.proofs import Proof

# None with a shared secret, under which a public key could be passed off as that secret.
ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)]
CLOCK_LEEWAY_S = 120
MAX_SUBJECT_LENGTH = 255
UNREADABLE = (errors.JoseError, ValueError, TypeError, KeyError, AttributeError, RecursionError)


class BadAnswer(Rejection):
    """Nothing that the person did, so the school's administrator is shown it too."""


def authorisation_address(trip: Trip) -> str:
    provider = trip.provider
    with _client(trip) as client:
        address, _state = client.create_authorization_url(
            provider.endpoints["authorization_endpoint"],
            state=trip.state,
            code_verifier=trip.verifier,
            nonce=trip.nonce,
            **presets.request_options(provider, trip.is_for_linking),
        )
    return str(address)


def redeem(trip: Trip, answer: Mapping[str, Any]) -> Proof:
    """`answer` is the query with which the browser came back."""
    provider = trip.provider
    if answer.get("iss", provider.issuer) not in presets.spellings_of_issuer(provider):
        raise Rejection("foreign-token", _foreign())
    if "error" in answer or not answer.get("code"):
        raise _refusal(provider, answer.get("error"))
    discovery.refresh_if_old(provider)
    tokens = _fetch_tokens(trip, answer["code"])
    claims = _checked_claims(trip, tokens)
    if provider.kind == Kind.OTHER and not {"name", "email", "email_verified"} <= set(claims):
        claims |= _user_info(provider, tokens, claims["sub"])
    presets.require_member(provider, claims)
    return Proof.of(claims)


def _client(trip: Trip) -> Any:
    provider = trip.provider
    posts = provider.kind != Kind.OTHER or provider.endpoints["posts_secret"]
    client: Any = OAuth2Session(
        provider.client_id,
        provider.client_secret,
        token_endpoint_auth_method="client_secret_post" if posts else "client_secret_basic",
        scope="openid profile email",
        redirect_uri=trip.return_address,
        code_challenge_method="S256",
    )
    return calls.guard(client, allow_private=provider.may_be_private)


def _fetch_tokens(trip: Trip, code: str) -> dict[str, Any]:
    def read_first(answer: Any) -> Any:
        # A refusal in OAuth's own words is left to Authlib. Any other gets its cause named.
        if answer.status_code not in (400, 401) or b'"error"' not in answer.content:
            calls.json_of(answer)
        return answer

    with _client(trip) as client:
        client.register_compliance_hook("access_token_response", read_first)
        address = trip.provider.endpoints["token_endpoint"]
        try:
            return dict(client.fetch_token(address, code=code, code_verifier=trip.verifier))
        except OAuthError as error:
            raise _refusal(trip.provider, error.error, is_direct=True) from None
        except (*UNREADABLE, OSError):
            raise BadAnswer("bad-token", _unreadable()) from None


def _refusal(provider: Provider, error: object, *, is_direct: bool = False) -> Rejection:
    """Never the provider's description: anyone can write one into an address."""
    code = error if isinstance(error, str) and re.fullmatch(r"[a-z_]{1,40}", error) else "?"
    names = {"provider": provider.name, "code": code}
    if code == "access_denied":
        message = _("The sign-in was cancelled, or {provider} did not allow it.")
        return Rejection("denied", message.format(**names), status=403)
    if code == "invalid_grant":
        message = _("{provider} says that this sign-in has expired, or has already been used.")
        return Rejection("spent-code", message.format(**names))
    if code == "invalid_client":
        message = _(
            "{provider} does not accept this site's client ID and secret. The secret may have "
            "expired. Tell your school's administrator."
        )
    else:
        message = _("{provider} refused the sign-in ({code}).")
    return (BadAnswer if is_direct else Rejection)("provider-refused", message.format(**names))


def _checked_claims(trip: Trip, tokens: Mapping[str, Any]) -> dict[str, Any]:
    provider, text = trip.provider, tokens.get("id_token")
    if not isinstance(text, str):
        raise BadAnswer("bad-token", _unreadable())
    if (token := _verified(provider, text)) is None:
        # The provider may have a new key.
        discovery.refresh(provider)
        token = _verified(provider, text)
    if token is None:
        message = _("The answer does not bear the signature of {provider}.")
        raise BadAnswer("bad-signature", message.format(provider=provider.name))
    options = {"iss": {"values": presets.spellings_of_issuer(provider)}}
    expected = {"nonce": trip.nonce, "client_id": provider.client_id}
    try:
        checker: Any = CodeIDToken
        checker(token.claims, token.header, options, expected).validate(leeway=CLOCK_LEEWAY_S)
    except UNREADABLE as error:
        raise _flaw(error) from None
    subject, typed_at = token.claims["sub"], token.claims.get("auth_time")
    is_usable = isinstance(subject, str) and subject.isprintable()
    if not (is_usable and 0 < len(subject) <= MAX_SUBJECT_LENGTH):
        raise BadAnswer("bad-token", _unreadable())
    must_ask = provider.asks_again and provider.kind != Kind.GOOGLE
    if must_ask and typed_at and typed_at < trip.started_at.timestamp() - CLOCK_LEEWAY_S:
        message = _("{provider} did not ask for a password, so this may be someone else's account.")
        raise BadAnswer("not-asked", message.format(provider=provider.name))
    return dict(token.claims)


def _verified(provider: Provider, text: str) -> jwt.Token | None:
    usable = []
    for key in provider.keys["keys"]:
        # One key of an unknown type must not spoil the rest.
        with suppress(*UNREADABLE):
            usable.append(import_key(key))
    registry = JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
    try:
        return jwt.decode(text, KeySet(usable), registry=registry)
    except UNREADABLE:
        return None


def _flaw(error: Exception) -> BadAnswer:
    claim = getattr(error, "claim", "")
    if isinstance(error, errors.ExpiredTokenError):
        message = _("The provider's answer has expired. If this goes on, a clock is wrong.")
        return BadAnswer("expired-token", message)
    if claim in ("iat", "nbf") and not isinstance(error, errors.MissingClaimError):
        message = _("The provider's answer is dated in the future, so a clock is wrong.")
        return BadAnswer("early-token", message)
    if claim == "nonce":
        return BadAnswer("replayed-token", _("The provider's answer belongs to another sign-in."))
    if claim in ("iss", "aud", "azp"):
        return BadAnswer("foreign-token", _foreign())
    return BadAnswer("bad-token", _unreadable())


def _user_info(provider: Provider, tokens: Mapping[str, Any], subject: str) -> dict[str, Any]:
    """The standard lets a provider leave names and addresses out of its token."""
    address, access = provider.endpoints.get("userinfo_endpoint"), str(tokens.get("access_token"))
    if not address or not (access.isascii() and access.isprintable()):
        return {}
    headers = {"Authorization": f"Bearer {access}"}
    found = calls.get_json(address, allow_private=provider.may_be_private, headers=headers)
    if found.get("sub") != subject:
        raise BadAnswer("foreign-token", _foreign())
    # One address is never confirmed by what was said of another.
    return ({"email_verified": False} if "email" in found else {}) | found


def _foreign() -> str:
    return _("The answer comes from another provider, or is meant for another site.")


def _unreadable() -> str:
    return _("The provider's answer could not be read.")
