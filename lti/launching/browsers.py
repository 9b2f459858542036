"""Tying a launch to the browser that began it, so that nobody can be signed in as someone else.

Each launch has its own pair of cookies, so two at once do not disturb each other. The ordinary
one comes back in a window of its own. In another site's frame only the partitioned one does.
"""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare

from lti import frames
from lti.models import Launch

LAUNCH_LIFE = timedelta(minutes=15)
PATH = "/lti/"


def mark(request: HttpRequest, response: HttpResponse, launch: Launch) -> None:
    _set(request, response, launch, launch.browser_secret, LAUNCH_LIFE)


def unmark(request: HttpRequest, response: HttpResponse, launch: Launch) -> None:
    _set(request, response, launch, "", timedelta(0))


def began(request: HttpRequest, launch: Launch) -> bool:
    return any(_holds(request, name, launch) for name in _names(launch))


def settle_in(request: HttpRequest, launch: Launch) -> None:
    """From now on this browser's cookies and pages suit the place where the launch arrived."""
    is_cross_site = not _holds(request, _names(launch)[0], launch)
    if is_cross_site or _may_be_in_frame(request):
        frames.enter_frame(request, launch.platform, is_cross_site=is_cross_site)


def _may_be_in_frame(request: HttpRequest) -> bool:
    """Browsers do not say on plain HTTP, and older ones never do."""
    return request.headers.get("Sec-Fetch-Dest") != "document"


def _names(launch: Launch) -> tuple[str, str]:
    return f"lti_{launch.state[:12]}", f"lti_framed_{launch.state[:12]}"


def _holds(request: HttpRequest, name: str, launch: Launch) -> bool:
    return constant_time_compare(request.COOKIES.get(name, ""), launch.browser_secret)


def _set(
    request: HttpRequest, response: HttpResponse, launch: Launch, value: str, age: timedelta
) -> None:
    ordinary, framed = _names(launch)
    # In a frame that is known to be across sites, every cookie is made partitioned. The ordinary
    # one would then come back there, and pass the frame off as a window.
    names = [] if frames.is_cross_site(request) else [ordinary]
    names += [framed] if _may_be_in_frame(request) or not names else []
    for name in names:
        response.set_cookie(
            name, value, age, path=PATH, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
    if framed in names:
        frames.partition(response, framed)
