from typing import Any, cast

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.middleware.common import CommonMiddleware
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject

from accounts import code_guesses
from accounts.models import User
from classrooms.exams.confinement import require_open_route
from common.codes import tidy_code
from common.errors import Rejection
from config.server.errors import error_response

# Compressing an answer that fits in one packet gets it there no sooner.
LEAST_COMPRESSED = 1000


class Compression(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if not response.streaming and len(response.content) < LEAST_COMPRESSED:
            return response
        return super().process_response(request, response)


class WhoIsAsking(MiddlewareMixin):
    """Sets `request.user`, which is read when it is first needed."""

    def process_request(self, request: Any) -> None:
        def read() -> User | AnonymousUser:
            request.user = person = request.session.person() or AnonymousUser()
            return cast(User | AnonymousUser, person)

        request.user = SimpleLazyObject(read)


class KnownHosts(CommonMiddleware):
    """A probe names a process by its service or its address, and its answer names no host."""

    def process_request(self, request: HttpRequest) -> Any:
        if request.path_info in ("/healthz", "/readyz", "/metrics"):
            return None
        return super().process_request(request)


class CodeGuesses(MiddlewareMixin):
    """Tidies the `code` in any route's path, and rations wrong guesses at it."""

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        try:
            if code := _code_in(request):
                kwargs["code"] = tidy_code(code) or code
                code_guesses.require_turn(request, code)
        except Rejection as rejection:
            return error_response(request, rejection)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if code := _code_in(request):
            if response.status_code == 404:
                code_guesses.count_miss(request)
            elif response.status_code == 200:
                code_guesses.remember(request, response, code)
        return response


def _code_in(request: HttpRequest) -> str | None:
    return request.resolver_match.kwargs.get("code") if request.resolver_match else None


class TestMode(MiddlewareMixin):
    """Shuts the rest of the site to a student who is sitting a test."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        try:
            require_open_route(request)
        except Rejection as rejection:
            return error_response(request, rejection)
        return None


class ContentSecurityPolicy(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.headers.setdefault("Content-Security-Policy", _policy())
        # Pages and answers are personal, and the next student can press Back on a shared laptop.
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _policy() -> str:
    own = "'self'"
    if settings.VITE_URL:
        own += f" {settings.VITE_URL} {settings.VITE_URL.replace('http', 'ws', 1)}"
    return "; ".join(
        [
            f"default-src {own}",
            f"script-src {own}",
            # Blockly writes its styles into the page, and its icons are data URLs.
            f"style-src {own} 'unsafe-inline'",
            f"img-src {own} data: blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
        ]
    )
