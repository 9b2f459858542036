"""Calling an LMS. This imports the libraries, so import it where it is used, not at start-up."""

import time

from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from common.outside.calls import new_session
from lti.keys import signing_key
from lti.models import Platform

MAX_ANSWER_BYTES = 8_000_000
TOKEN_MARGIN_S = 60

# By who asked, where, and for which scopes: the token and when it stops being used.
_tokens: dict[tuple[object, ...], tuple[str, float]] = {}


class Connector(ServiceConnector):
    """Raises `OutsideError` where there is no answer, and `LtiServiceException` for a refusal."""

    def __init__(self, platform: Platform, seconds: float) -> None:
        session = new_session(
            allow_private=platform.may_be_private, seconds=seconds, max_bytes=MAX_ANSWER_BYTES
        )
        super().__init__(registration_of(platform), session)
        self.session = session
        # The library keys tokens by issuer alone, which every hosted Canvas shares.
        self._asker = (platform.pk, platform.client_id, platform.token_url)

    def forget_tokens(self) -> None:
        """For when the LMS answers 401."""
        for key in [key for key in list(_tokens) if key[:-1] == self._asker]:
            _tokens.pop(key, None)

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, until = _tokens.get((*self._asker, scope_key), ("", 0))
        return token if time.time() < until else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        until = time.time() + float(expires_in or 0) - TOKEN_MARGIN_S
        _tokens[*self._asker, scope_key] = (access_token, until)


def connector_for(platform: Platform, seconds: float = 10) -> Connector:
    """`seconds` bounds each call. Never use it inside a transaction."""
    return Connector(platform, seconds)


def registration_of(platform: Platform) -> Registration:
    key = signing_key()
    registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    registration.set_auth_token_url(platform.token_url).set_auth_audience(platform.audience)
    registration.set_tool_private_key(key.private_pem).set_tool_public_key(key.public_pem)
    return registration
