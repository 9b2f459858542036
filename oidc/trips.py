"""Tying a provider's answer to the browser that asked for it, once, whichever process gets it."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from common.errors import Rejection
from oidc.models import Provider, Trip

# Long enough to be told a forgotten password.
LIFETIME = timedelta(minutes=20)
# Until then, a late or repeated answer can be named as such.
KEPT_FOR = timedelta(hours=2)
COOKIE = "trips"


class Stray(Rejection):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message, status=403)


def new_trip(provider: Provider, browser: str, **details: object) -> Trip:
    return Trip.objects.create(
        state=secrets.token_urlsafe(32),
        provider=provider,
        browser=_digest(browser),
        nonce=secrets.token_urlsafe(32),
        verifier=secrets.token_urlsafe(48),
        **details,
    )


def browser_mark(request: HttpRequest) -> str:
    """Not the session's key, which changes when someone signs out in another tab."""
    known = request.COOKIES.get(COOKIE, "")
    return (
        known if len(known) == 64 and known.isascii() and known.isalnum() else secrets.token_hex()
    )


def mark_browser(request: HttpRequest, response: HttpResponse, mark: str) -> HttpResponse:
    response.set_cookie(
        COOKIE, mark, path="/sign-in/", secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response


def find_trip(request: HttpRequest, provider: Provider) -> Trip:
    state = request.GET.get("state", "")
    trip = provider.trips.filter(state=state).first() if state.isprintable() else None
    if trip is None:
        raise Stray("unknown-state", _("This sign-in was not started here, or is too old."))
    if trip.is_over:
        raise _replayed()
    if not constant_time_compare(trip.browser, _digest(request.COOKIES.get(COOKIE, ""))):
        message = _("This sign-in was started in another browser, or cookies are off.")
        raise Stray("other-browser", message)
    return trip


def end_trip(trip: Trip) -> None:
    """Of two requests at once, one is refused."""
    if not Trip.objects.filter(state=trip.state, is_over=False).update(is_over=True):
        raise _replayed()
    if trip.started_at < timezone.now() - LIFETIME:
        raise Stray("expired-state", _("This sign-in took too long, and has expired."))


def _replayed() -> Rejection:
    return Stray("replayed", _("This sign-in has already been used. Each works only once."))


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()
