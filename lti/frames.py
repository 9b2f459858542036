"""Living in an LMS's frame.

A launch in a frame leaves a cookie that names the platform. Across sites that cookie is
partitioned, so it comes back only under that LMS's pages, and only there do the rules change.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from http.cookies import Morsel
from typing import Any
from urllib.parse import urlsplit

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from lti.models import Platform

COOKIE = "lms_frame"
ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
MAX_SEEN_ORIGINS = 10
# Hosted services whose issuer is not where a school's pages are.
HOSTED = {
    "https://canvas.instructure.com": "https://*.instructure.com",
    "https://canvas.beta.instructure.com": "https://*.beta.instructure.com",
    "https://canvas.test.instructure.com": "https://*.test.instructure.com",
    "https://schoology.schoology.com": "https://*.schoology.com",
}


def origin_of(url: str) -> str:
    """Empty unless it is safe to write into a header.

    >>> origin_of("https://LMS.example.org:8443/a?b"), origin_of("https://a; script-src *")
    ('https://lms.example.org:8443', '')
    """
    with suppress(ValueError):
        parts = urlsplit(url)
        if ORIGIN.fullmatch(origin := f"{parts.scheme}://{parts.netloc}".lower()):
            return origin
    return ""


def origins_of(platform: Platform) -> list[str]:
    own = [platform.site_url, platform.issuer, platform.auth_url, *platform.seen_origins]
    hosted = "" if platform.site_url else HOSTED.get(platform.issuer, "")
    return [origin for origin in dict.fromkeys([*map(origin_of, own), hosted]) if origin]


def note_origin(platform: Platform, url: str) -> None:
    """`url` is one of the LMS's pages, by its own signed word."""
    if (origin := origin_of(url)) and origin not in origins_of(platform):
        platform.seen_origins = [*platform.seen_origins, origin][-MAX_SEEN_ORIGINS:]
        platform.save(update_fields=["seen_origins"])


def allow_framing(request: HttpRequest, origins: Iterable[str]) -> None:
    """For the answer to this request, even if that is a refusal."""
    request.META["rigroom.frame_ancestors"] = list(origins)


def is_in_frame(request: HttpRequest) -> bool:
    return request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")


def allow_registered_referrer(request: HttpRequest) -> None:
    """So that a refusal can be read in the frame, though it is not known whose launch it is."""
    origin = origin_of(request.headers.get("Referer", ""))
    if origin and is_in_frame(request):
        patterns = (each for row in Platform.objects.defer("key_set") for each in origins_of(row))
        if any(each == origin or fnmatchcase(origin, each) for each in patterns):
            allow_framing(request, [origin])


def allow_posting(request: HttpRequest, url: str) -> None:
    # Browsers apply the rule to redirects too, and an LMS may pass the form on to another host.
    request.META["rigroom.form_action"] = f"{origin_of(url)} https:"


def enter_frame(request: HttpRequest, platform: Platform, *, is_cross_site: bool) -> None:
    request.META["rigroom.frame"] = f"{platform.pk}{'p' if is_cross_site else ''}"


def is_cross_site(request: HttpRequest) -> bool:
    return _frame_of(request).endswith("p")


def _frame_of(request: HttpRequest) -> str:
    return request.META.get("rigroom.frame") or request.get_signed_cookie(COOKIE, "") or ""


class _Partitioned(Morsel[str]):
    """Python knows the attribute only from 3.14."""

    def OutputString(self, attrs: Any = None) -> str:
        return f"{super().OutputString(attrs)}; Partitioned"


def partition(response: HttpResponseBase, name: str) -> None:
    plain, cookie = response.cookies[name], _Partitioned()
    cookie.set(plain.key, plain.value, plain.coded_value)
    cookie.update(plain)
    cookie["secure"], cookie["samesite"] = True, "None"
    response.cookies[name] = cookie


class LmsFrames(MiddlewareMixin):
    """Stands outside whatever sets cookies or forbids frames."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        frame = _frame_of(request)
        if "rigroom.frame" in request.META:
            response.set_signed_cookie(COOKIE, frame, httponly=True, samesite="Lax")
        if is_cross_site(request):
            for name in list(response.cookies):
                partition(response, name)
        origins = request.META.get("rigroom.frame_ancestors")
        if not origins and frame and response.get("Content-Type", "").startswith("text/html"):
            origins = _origins_of_active(int(frame.removesuffix("p")))
        if origins:
            del response["X-Frame-Options"]
            _set_directive(response, "frame-ancestors", " ".join(origins))
        if targets := request.META.get("rigroom.form_action"):
            _set_directive(response, "form-action", f"'self' {targets}")
        return response


def _origins_of_active(platform_id: int) -> list[str]:
    with suppress(DatabaseError):
        active = Platform.objects.filter(id=platform_id, is_active=True).defer("key_set")
        if platform := active.first():
            return origins_of(platform)
    return []


def _set_directive(response: HttpResponse, name: str, value: str) -> None:
    policy = response.get("Content-Security-Policy", "").split("; ")
    others = [each for each in policy if each and not each.startswith(f"{name} ")]
    response["Content-Security-Policy"] = "; ".join([*others, f"{name} {value}"])
