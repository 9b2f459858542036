"""Dynamic registration: an LMS that was given an invitation's address sets itself up."""

from typing import Any
from urllib.parse import urlsplit

from django.db import transaction
from django.utils.translation import gettext as _

from common.errors import Rejection
from common.outside.addresses import check_address
from common.outside.calls import json_of, new_session
from lti import keys
from lti.addresses import Tool
from lti.frames import HOSTED, origin_of
from lti.launching.message import SPEC
from lti.models import Invitation, Platform
from lti.setup.forms import PlatformForm

TOOL = f"{SPEC}/lti-tool-configuration"
PLATFORM = f"{SPEC}/lti-platform-configuration"
SCOPES = (
    f"{SPEC}/lti-ags/scope/lineitem",
    f"{SPEC}/lti-ags/scope/lineitem.readonly",
    f"{SPEC}/lti-ags/scope/result.readonly",
    f"{SPEC}/lti-ags/scope/score",
    f"{SPEC}/lti-nrps/scope/contextmembership.readonly",
)
SECONDS = 15


def register(invitation: Invitation, tool: Tool, configuration_url: str, token: str) -> Platform:
    check_address(configuration_url, allow_private=invitation.may_be_private)
    # Canvas wants the token for both calls, and Brightspace sends none.
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with new_session(allow_private=invitation.may_be_private, seconds=SECONDS) as session:
        lms = json_of(session.get(configuration_url, headers=headers))
        _require_own_configuration(invitation, configuration_url, lms)
        # Judged first, so that nothing is left in the LMS if it would be refused.
        _form(invitation, lms, {"client_id": "unknown"}).require_valid()
        check_address(address := str(lms.get("registration_endpoint", "")), allow_private=True)
        keys.signing_key()
        granted = json_of(session.post(address, json=_description(tool, lms), headers=headers))
    form = _form(invitation, lms, granted)
    form.require_valid()
    with transaction.atomic():
        if not Invitation.objects.filter(id=invitation.id).delete()[0]:
            raise spent()
        return form.save(by=invitation.made_by)


def spent() -> Rejection:
    why = _("This address was already used, or has expired. Make a new one in Rigroom.")
    return Rejection("no-invitation", why, status=404)


def _require_own_configuration(invitation: Invitation, address: str, lms: dict[str, Any]) -> None:
    issuer = str(lms.get("issuer", ""))
    own = {origin_of(issuer), invitation.site_url}
    is_hosted = issuer in HOSTED and origin_of(address).endswith(".canvaslms.com")
    if origin_of(address) not in own - {""} and not is_hosted:
        why = _("The configuration is not at the LMS's address, nor at its issuer's.")
        raise Rejection("foreign-configuration", why, status=422)


def _form(invitation: Invitation, lms: dict[str, Any], granted: dict[str, Any]) -> PlatformForm:
    deployment = _part(granted, TOOL).get("deployment_id") or granted.get("deployment_id")
    # Canvas gives a bare host here, and takes its token address as the audience.
    audience = str(lms.get("authorization_server", ""))
    given = {
        "name": invitation.name,
        "site_url": invitation.site_url,
        "issuer": lms.get("issuer"),
        "client_id": granted.get("client_id"),
        "deployments": deployment,
        "auth_url": lms.get("authorization_endpoint"),
        "token_url": lms.get("token_endpoint"),
        "jwks_url": lms.get("jwks_uri"),
        "audience": audience if "://" in audience else "",
    }
    platform = Platform(school=invitation.school)
    return PlatformForm(given, platform, allow_private=invitation.may_be_private)


def _part(document: dict[str, Any], name: str) -> dict[str, Any]:
    return part if isinstance(part := document.get(name), dict) else {}


def _description(tool: Tool, lms: dict[str, Any]) -> dict[str, Any]:
    common = {"target_link_uri": tool.launch_url, "label": "Rigroom"}
    messages: list[dict[str, Any]] = [{"type": "LtiDeepLinkingRequest", **common}]
    if _part(lms, PLATFORM).get("product_family_code") == "canvas":
        messages[0]["placements"] = ["assignment_selection", "link_selection"]
        in_menu = {"type": "LtiResourceLinkRequest", "placements": ["course_navigation"]}
        messages.append(in_menu | common)
    offered = lms.get("scopes_supported")
    scopes = [each for each in SCOPES if not isinstance(offered, list) or each in offered]
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": "Rigroom",
        "logo_uri": tool.logo_url,
        "initiate_login_uri": tool.login_url,
        "redirect_uris": [tool.launch_url],
        "jwks_uri": tool.jwks_url,
        "scope": " ".join(scopes),
        TOOL: {
            "domain": urlsplit(tool.origin).netloc,
            "target_link_uri": tool.launch_url,
            "description": _("Program robots with blocks or Python."),
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "custom_parameters": {"rigroom_time_zone": "$Person.address.timezone"},
            "messages": messages,
            # Canvas's default is to send no names.
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }
