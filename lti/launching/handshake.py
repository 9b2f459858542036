"""The OpenID Connect exchange with which every launch begins."""

import secrets
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.names import tidy_name
from common.errors import Rejection
from lti import frames, keys
from lti.addresses import Tool
from lti.launching import browsers
from lti.models import Launch, Platform
from lti.refusals import names_the_cause

HINTS = ("login_hint", "lti_message_hint")
MAX_HINT_LENGTH = 4000


@require_safe
def jwks(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"keys": [keys.as_jwk(key) for key in keys.published_keys()]})


@csrf_exempt
@require_http_methods(["GET", "POST"])
@names_the_cause
def login(request: HttpRequest) -> HttpResponse:
    given = {**request.GET.dict(), **request.POST.dict()}
    unfit = any(len(text) > MAX_HINT_LENGTH or "\0" in text for text in given.values())
    if unfit or not (given.get("iss") and given.get("login_hint")):
        why = _("This address is for an LMS, which must send “iss” and “login_hint”.")
        raise Rejection("bad-login", why)
    try:
        platform = _platform_for(given)
    except Rejection:
        frames.allow_registered_referrer(request)
        raise
    require_active(request, platform)
    launch = Launch.objects.create(
        platform=platform,
        state=secrets.token_urlsafe(32),
        nonce=secrets.token_urlsafe(32),
        browser_secret=secrets.token_urlsafe(32),
        message={name: given[name] for name in HINTS if name in given},
    )
    # Canvas answers a hint only once, so a frame is tried for cookies before that is spent.
    in_frame = frames.is_in_frame(request)
    response = redirect("lti-check", launch.state) if in_frame else _ask_platform(request, launch)
    browsers.mark(request, response, launch)
    return response


@require_safe
@names_the_cause
def check_cookies(request: HttpRequest, state: str) -> HttpResponse:
    launch = _asked(request, state)
    if browsers.began(request, launch):
        return _ask_platform(request, launch)
    again = {"iss": launch.platform.issuer, "client_id": launch.platform.client_id}
    address = f"{reverse('lti-login')}?{urlencode(again | launch.message)}"
    return render(request, "lti/new_window.html", {"address": address})


@csrf_exempt
@require_POST
@names_the_cause
def take_token(request: HttpRequest) -> HttpResponse:
    """A form from another site brings no ordinary cookie, so the rest is done after a redirect."""
    from lti.launching.tokens import verified_message

    if "state" not in request.POST:
        frames.allow_registered_referrer(request)
        raise Rejection("no-state", _("This address takes only LTI 1.3 launches from an LMS."))
    launch = _asked(request, request.POST["state"])
    if error := request.POST.get("error"):
        said = tidy_name(f"{error} {request.POST.get('error_description', '')}"[:300])
        why = _("The LMS would not sign you in. It said: {said}").format(said=said)
        raise Rejection("lms-refused", why, status=403)
    message = verified_message(launch, request.POST.get("id_token", ""))
    ticket = secrets.token_urlsafe(32)
    unused = Launch.objects.filter(id=launch.id, step=Launch.Step.ASKED)
    if not unused.update(step=Launch.Step.VERIFIED, ticket=ticket, message=message.model_dump()):
        raise already_used()
    frames.note_origin(launch.platform, message.return_url)
    frames.note_origin(launch.platform, message.picking_url)
    return HttpResponseRedirect(reverse("lti-arrive", args=[ticket]), status=303)


def recent_launch(request: HttpRequest, **which: Any) -> Launch:
    launches = Launch.objects.select_related("platform__school")
    is_fit = all(value and value.isprintable() for value in which.values())
    launch = launches.filter(**which).first() if is_fit else None
    if launch is None:
        frames.allow_registered_referrer(request)
        why = _("This launch did not begin here, or has expired: its state is unknown.")
        raise Rejection("unknown-state", why, status=403)
    require_active(request, launch.platform)
    if launch.created_at < timezone.now() - browsers.LAUNCH_LIFE:
        raise Rejection("expired", _("This launch has expired."), status=403)
    return launch


def require_active(request: HttpRequest, platform: Platform) -> None:
    frames.allow_framing(request, frames.origins_of(platform))
    if not platform.is_active:
        why = _("Rigroom's administrator has switched this LMS off.")
        raise Rejection("switched-off", why, status=403)


def already_used() -> Rejection:
    why = _("This launch was already used, and a token cannot be replayed.")
    return Rejection("replayed", why, status=403)


def _asked(request: HttpRequest, state: str) -> Launch:
    launch = recent_launch(request, state=state)
    if launch.step != Launch.Step.ASKED:
        raise already_used()
    return launch


def _platform_for(given: dict[str, str]) -> Platform:
    found = Platform.objects.filter(issuer=given["iss"])
    if client_id := given.get("client_id"):
        found = found.filter(client_id=client_id)
    # The second is what Canvas has called it.
    deployment_id = given.get("lti_deployment_id") or given.get("deployment_id")
    platforms = list(found[:2])
    if len(platforms) > 1 and deployment_id:
        platforms = list(found.filter(deployments__deployment_id=deployment_id)[:2]) or platforms
    if not platforms:
        why = _("This LMS is not registered here: issuer “{issuer}”, client ID “{client}”.")
        named = {"issuer": given["iss"][:200], "client": (client_id or "")[:200]}
        raise Rejection("unknown-platform", why.format(**named), status=403)
    if len(platforms) > 1:
        why = _("This LMS is registered more than once, and did not send its client ID.")
        raise Rejection("which-platform", why)
    return platforms[0]


def _ask_platform(request: HttpRequest, launch: Launch) -> HttpResponse:
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": launch.platform.client_id,
        "redirect_uri": Tool.of(request).launch_url,
        "state": launch.state,
        "nonce": launch.nonce,
        **launch.message,
    }
    address = launch.platform.auth_url
    return HttpResponseRedirect(f"{address}{'&' if '?' in address else '?'}{urlencode(query)}")
