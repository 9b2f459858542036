"""Static files, as Django first answered for them, to be sent again from the event loop."""

import re
from collections.abc import Hashable, Iterable
from typing import TypeGuard

from django.conf import settings
from django.http import HttpResponse, HttpResponseBase

MOST_BYTES = 24 * 2**20
PREFIX = settings.STATIC_URL.encode()

_ENCODINGS = re.compile(rb"\b(?:br|gzip|zstd)\b")
_ASKING_FOR_MORE = frozenset(
    b"range if-none-match if-modified-since upgrade content-length transfer-encoding".split()
)
# Whole HTTP/1.1 answers.
_answers: dict[Hashable, bytes] = {}


def key_of(method: bytes, path: bytes, headers: Iterable[tuple[bytes, bytes]]) -> Hashable | None:
    """All that the answer depends on, or None if it is not one to keep."""
    if not path.startswith(PREFIX) or method != b"GET" or b"%" in path or settings.DEBUG:
        return None
    given = dict(headers)
    if not _ASKING_FOR_MORE.isdisjoint(given) or b"close" in given.get(b"connection", b""):
        return None
    encodings = frozenset(_ENCODINGS.findall(given.get(b"accept-encoding", b"")))
    return path, encodings, given.get(b"x-forwarded-proto") == b"https"


def find(key: Hashable) -> bytes | None:
    return _answers.get(key)


def is_for_anyone(response: HttpResponseBase) -> TypeGuard[HttpResponse]:
    is_public = "public" in response.get("Cache-Control", "") and not response.cookies
    return is_public and response.status_code == 200 and not response.streaming


def keep(key: Hashable, response: HttpResponseBase) -> None:
    if not is_for_anyone(response) or key in _answers:
        return
    if sum(map(len, _answers.values())) + len(response.content) <= MOST_BYTES:
        response["Content-Length"] = len(response.content)
        _answers[key] = b"HTTP/1.1 200 OK\r\n" + response.serialize()
