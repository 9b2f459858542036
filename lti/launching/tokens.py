"""Whether a token is what a registered platform signed for this very launch.

PyJWT does the checks. PyLTI1p3's own launch would take a nonce twice, allows no drift between
clocks, and gives most causes the same exception.
"""

from contextlib import suppress
from typing import Any

import jwt
from django.utils.translation import gettext as _

from common.errors import Rejection
from lti.launching.message import Message
from lti.launching.platform_keys import keys_named
from lti.models import Deployment, Launch, Platform

ALGORITHMS = ["RS256", "RS384", "RS512"]
CLOCK_DRIFT_S = 30
MAX_TOKEN_LENGTH = 100_000
MAX_WAITING_DEPLOYMENTS = 20


def verified_message(launch: Launch, token: str) -> Message:
    platform = launch.platform
    try:
        claims = _signed_claims(platform, token)
    except jwt.ExpiredSignatureError:
        raise _refusal("expired", _("The token has expired.")) from None
    except jwt.ImmatureSignatureError:
        why = _("The token is dated in the future. The LMS's clock or this server's is wrong.")
        raise _refusal("too-early", why) from None
    except jwt.InvalidSignatureError:
        raise _refusal("bad-signature", _("The token's signature is not the LMS's.")) from None
    except jwt.MissingRequiredClaimError as error:
        why = _("The token lacks “{claim}”.").format(claim=error.claim)
        raise _refusal("bad-token", why) from None
    except (jwt.PyJWTError, ValueError, OverflowError, RecursionError):
        raise _refusal("bad-token", _("The token could not be read.")) from None
    if claims["nonce"] != launch.nonce:
        why = _("The token was made for another launch: its nonce is wrong or already used.")
        raise _refusal("wrong-nonce", why)
    message = Message.of(claims)
    _require_deployment(platform, message.deployment_id)
    return message


def _signed_claims(platform: Platform, token: str) -> dict[str, Any]:
    if len(token) > MAX_TOKEN_LENGTH:
        raise ValueError
    unverified = jwt.decode_complete(token, options={"verify_signature": False})
    # Before the keys, so that another platform's token causes no call.
    _require_for_us(platform, unverified["payload"])
    if unverified["header"].get("alg") not in ALGORITHMS:
        raise jwt.InvalidSignatureError
    for key in keys_named(platform, unverified["header"].get("kid")):
        with suppress(jwt.InvalidSignatureError):
            return jwt.decode(
                token,
                jwt.PyJWK(key).key,
                ALGORITHMS,
                {"require": ["exp", "iat", "nonce"], "verify_sub": False},
                audience=platform.client_id,
                issuer=platform.issuer,
                leeway=CLOCK_DRIFT_S,
            )
    raise jwt.InvalidSignatureError


def _require_for_us(platform: Platform, claims: dict[str, Any]) -> None:
    if claims.get("iss") != platform.issuer:
        why = _("The token's issuer is not the LMS that began this launch.")
        raise _refusal("wrong-issuer", why)
    audience = claims.get("aud")
    audience = audience if isinstance(audience, list) else [audience]
    # With several audiences, `azp` must say which one it is for.
    meant = claims.get("azp") or (audience[0] if len(audience) == 1 else None)
    if platform.client_id not in audience or meant != platform.client_id:
        why = _("The token is meant for another tool: its audience is not our client ID.")
        raise _refusal("wrong-audience", why)


def _require_deployment(platform: Platform, deployment_id: str) -> None:
    known = dict(platform.deployments.values_list("deployment_id", "is_accepted"))
    if deployment_id not in known and list(known.values()).count(False) < MAX_WAITING_DEPLOYMENTS:
        # Some LMSes make the first one only after registering.
        found, _created = Deployment.objects.get_or_create(
            platform=platform, deployment_id=deployment_id, defaults={"is_accepted": not known}
        )
        known[deployment_id] = found.is_accepted
    if not known.get(deployment_id):
        why = _("The deployment “{id}” is not registered. Rigroom's administrator can accept it.")
        raise _refusal("unknown-deployment", why.format(id=deployment_id))


def _refusal(code: str, why: str) -> Rejection:
    return Rejection(code, why, status=403)
