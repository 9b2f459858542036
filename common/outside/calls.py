"""A `requests` session that calls only allowed addresses, and bounds each call's time and size.

Import this where it is used, and not at start-up: most servers never call anybody.
"""

import socket
import ssl
import threading
import time
from contextlib import suppress
from functools import cache
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.parse import urlsplit

import certifi
import requests
import urllib3
from django.utils.translation import gettext as _
from requests.adapters import HTTPAdapter
from urllib3.connection import HTTPConnection, HTTPSConnection

from common.lanes import step_aside
from common.outside.addresses import OutsideError, check_address, resolve

SECONDS = 5.0
MAX_BYTES = 1_000_000
MAX_REDIRECTS = 3
S = TypeVar("S", bound=requests.Session)


def guard(
    session: S, *, allow_private: bool, seconds: float = SECONDS, max_bytes: int = MAX_BYTES
) -> S:
    """Makes `session` raise `OutsideError` for any call that fails, whatever library makes it.

    An answer with any status is returned. Do not call inside a transaction: it would hold locks.
    """
    session.adapters.clear()
    session.mount("", _Adapter(allow_private, seconds, max_bytes))
    # A proxy would look the name up again, and .netrc would add passwords.
    session.trust_env = False
    session.headers["User-Agent"] = "Rigroom"
    session.max_redirects = MAX_REDIRECTS + 1
    return session


def new_session(
    *, allow_private: bool, seconds: float = SECONDS, max_bytes: int = MAX_BYTES
) -> requests.Session:
    return guard(
        requests.Session(), allow_private=allow_private, seconds=seconds, max_bytes=max_bytes
    )


def get_json(url: str, *, allow_private: bool, **options: Any) -> dict[str, Any]:
    check_address(url, allow_private=allow_private)
    with new_session(allow_private=allow_private) as session:
        return json_of(session.get(url, **options))


def json_of(answer: requests.Response) -> dict[str, Any]:
    """The JSON object in a successful answer."""
    named = {"host": urlsplit(answer.url).hostname, "status": answer.status_code}
    if not 200 <= answer.status_code < 300:
        message = _("%(host)s answered with error %(status)s.") % named
        raise OutsideError("refused", message, answered=answer.status_code)
    with suppress(ValueError, RecursionError):
        if isinstance(found := answer.json(), dict):
            return found
    raise OutsideError("not-json", _("The answer from %(host)s is not a JSON object.") % named)


class _Adapter(HTTPAdapter):
    """Sees each request, a redirected one too, and gives it a connection of its own."""

    def __init__(self, allow_private: bool, seconds: float, max_bytes: int) -> None:
        super().__init__()
        self._allow_private, self._seconds, self._max_bytes = allow_private, seconds, max_bytes
        self._chain = threading.local()

    def send(self, request: requests.PreparedRequest, *_args: Any, **_kwargs: Any) -> Any:
        url = request.url or ""
        redirects, self._chain.length = getattr(self._chain, "length", 0), 0
        check_address(url, allow_private=self._allow_private)
        named = {"host": urlsplit(url).hostname, "seconds": f"{self._seconds:g}"}
        step_aside()
        line = _Line(self._seconds)
        try:
            answer = self._exchange(request, line)
            if line.is_late:
                raise TimeoutError
        except (OSError, HTTPException, urllib3.exceptions.HTTPError) as error:
            if line.is_late:
                message = _("%(host)s did not answer within %(seconds)s seconds.")
                raise OutsideError("too-slow", message % named) from error
            if isinstance(error, ssl.SSLError):
                message = _("%(host)s has no certificate that this server trusts.")
                raise OutsideError("certificate", message % named) from error
            raise OutsideError("unreachable", _("%(host)s cannot be reached.") % named) from error
        finally:
            line.close()
        if answer.is_redirect:
            # What is posted holds secrets, which are for the registered address alone.
            if request.method != "GET" or redirects >= MAX_REDIRECTS:
                message = _("%(host)s sent us on to another address.")
                raise OutsideError("redirected", message % named)
            self._chain.length = redirects + 1
        return answer

    def _exchange(self, request: requests.PreparedRequest, line: "_Line") -> requests.Response:
        parts = urlsplit(request.url or "")
        host, encrypted = parts.hostname or "", parts.scheme == "https"
        port = parts.port or (443 if encrypted else 80)
        numbers = resolve(host, port, encrypted=encrypted, allow_private=self._allow_private)
        kind = HTTPSConnection if encrypted else HTTPConnection
        connection = kind(host, port, timeout=self._seconds)
        try:
            connection.sock = line.connect(numbers, port)
            if encrypted:
                connection.sock = _trust().wrap_socket(connection.sock, server_hostname=host)
            connection.request(
                request.method or "GET",
                request.path_url,
                body=request.body,
                headers=request.headers,
                preload_content=False,
            )
            with connection.getresponse() as raw:
                content = raw.read(self._max_bytes + 1, decode_content=True)
                raw.read(1, decode_content=True)  # Raises if the answer was cut short.
        finally:
            connection.close()
        if len(content) > self._max_bytes:
            message = _("The answer from %(host)s is too large.") % {"host": host}
            raise OutsideError("too-large", message)
        answer = self.build_response(request, raw)
        answer._content = content
        answer._content_consumed = True  # type: ignore[attr-defined]
        return answer


class _Line:
    """A connection that is cut when its time is up, even if bytes still trickle in."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._handle: socket.socket | None = None
        self._timer: threading.Timer | None = None

    @property
    def is_late(self) -> bool:
        # Timers on Windows may ring a tick early.
        return self._left() < 0.02

    def connect(self, numbers: list[str], port: int) -> socket.socket:
        for untried, number in zip(range(len(numbers), 0, -1), numbers, strict=True):
            share = max(self._left() / min(untried, 2), 0.001)
            try:
                opened = socket.create_connection((number, port), timeout=share)
            except OSError:
                if untried == 1 or self.is_late:
                    raise
            else:
                break
        # TLS takes the first handle over.
        self._handle = opened.dup()
        opened.settimeout(max(self._left(), 0.001))
        self._timer = threading.Timer(self._left(), self._cut)
        self._timer.daemon = True
        self._timer.start()
        return opened

    def close(self) -> None:
        if self._timer and self._handle:
            self._timer.cancel()
            self._timer.join()
            self._handle.close()

    def _cut(self) -> None:
        assert self._handle
        with suppress(OSError):
            self._handle.shutdown(socket.SHUT_RDWR)

    def _left(self) -> float:
        return self._deadline - time.monotonic()


@cache
def _trust() -> ssl.SSLContext:
    """The system's authorities, where a school keeps its own, and the public ones besides."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
