"""Rationing wrong class, round and tournament codes.

Each browser has a small ration, and misses beyond it are refused uncounted, so one child cannot use
up their school's. A script can pose as any number of browsers, so those of one network also share a
large ration. That one spares people with an account, and any browser that has used the code before.
"""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.access import VISITOR_COOKIE_AGE_S, current_user
from accounts.models import Throttle
from common.codes import tidy_code
from common.errors import Rejection
from common.prepared import prepared

PERIOD = timedelta(minutes=1)
MISSES_PER_BROWSER = 20
MISSES_PER_NETWORK = 200
COOKIE = "codes"
CODES_REMEMBERED = 20


def require_turn(request: HttpRequest, code: str) -> None:
    """Call it before looking a code up: a refusal must be the same for right and wrong ones."""
    if _digest(tidy_code(code)) in _remembered(request):
        return
    rations = _rations(request)
    for key, misses in _misses.all(list(rations), timezone.now()):
        if misses >= rations[key]:
            # A browser that came with no cookie then has a ration of its own when it reloads.
            get_token(request)
            message = _("Too many wrong codes. Wait a minute, then try again.")
            raise Rejection("too-many-codes", message, status=429)


@prepared
def _misses(keys: list[str], now: datetime) -> QuerySet[Throttle, tuple[str, int]]:
    return Throttle.objects.filter(key__in=keys, locked_until__gt=now).values_list("key", "guesses")


@transaction.atomic
def count_miss(request: HttpRequest) -> None:
    now = timezone.now()
    rows = Throttle.objects.select_for_update()
    for key in _rations(request):
        row = rows.get_or_create(key=key, defaults={"locked_until": now})[0]
        if row.locked_until <= now:
            row.guesses, row.locked_until = 0, now + PERIOD
        row.guesses += 1
        row.save()


def remember(request: HttpRequest, response: HttpResponse, code: str) -> None:
    """For a code that has just worked. Only a digest is kept, since laptops are shared."""
    known, digest = _remembered(request), _digest(tidy_code(code))
    if digest not in known:
        response.set_signed_cookie(
            COOKIE,
            ".".join([digest, *known][:CODES_REMEMBERED]),
            max_age=VISITOR_COOKIE_AGE_S,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )


def _remembered(request: HttpRequest) -> list[str]:
    return str(request.get_signed_cookie(COOKIE, default="")).split(".")


def _rations(request: HttpRequest) -> dict[str, int]:
    user = current_user(request)
    if user and user.has_account:
        return {f"codes:{user.id}": MISSES_PER_BROWSER}
    # Too short to lead back to one address.
    network = _digest(_address(request))[:5]
    browser = _digest(request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
    return {
        f"codes:{network}:{browser}": MISSES_PER_BROWSER,
        f"codes:{network}": MISSES_PER_NETWORK,
    }


def _address(request: HttpRequest) -> str:
    # Only our own proxy's entry, the last, can be believed.
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    is_proxied = settings.SECURE_PROXY_SSL_HEADER is not None
    return forwarded if is_proxied and forwarded else str(request.META.get("REMOTE_ADDR", ""))


def _digest(text: str) -> str:
    return salted_hmac(__name__, text.encode(errors="replace"), algorithm="sha256").hexdigest()[:16]
