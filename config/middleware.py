import warnings
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

# Under ASGI Django reads each static file whole, and warns that it does. Ours are small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise, named here so that the filter above is in place whenever it serves."""


class ContentSecurityPolicy:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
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
