"""Static files, as Django first answered for them, to be sent again without a thread."""

import re
from collections.abc import Hashable
from typing import Any

from django.conf import settings
from django.http import HttpResponse

MOST_BYTES = 24 * 2**20

Message = dict[str, Any]
_ENCODINGS = re.compile(rb"\b(?:br|gzip|zstd)\b")
_ASKING_FOR_LESS = frozenset([b"range", b"if-none-match", b"if-modified-since"])


class KeptFiles:
    def __init__(self) -> None:
        self._answers: dict[Hashable, tuple[Message, Message]] = {}
        self._room = MOST_BYTES

    def key_of(self, scope: Message) -> Hashable | None:
        """All that the answer depends on, or None if it is not one to keep."""
        if not scope["path"].startswith(settings.STATIC_URL) or scope["method"] != "GET":
            return None
        headers = dict(scope["headers"])
        if settings.DEBUG or not _ASKING_FOR_LESS.isdisjoint(headers):
            return None
        encodings = frozenset(_ENCODINGS.findall(headers.get(b"accept-encoding", b"")))
        return scope["path"], encodings, headers.get(b"x-forwarded-proto") == b"https"

    def find(self, key: Hashable) -> tuple[Message, Message] | None:
        return self._answers.get(key)

    def keep(self, key: Hashable, response: HttpResponse) -> None:
        is_for_anyone = "public" in response.get("Cache-Control", "") and not response.cookies
        fits = key not in self._answers and len(response.content) <= self._room
        if response.status_code == 200 and is_for_anyone and fits:
            self._room -= len(response.content)
            self._answers[key] = messages_of(response)


def messages_of(response: HttpResponse) -> tuple[Message, Message]:
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    cookies = (cookie.OutputString().encode("ascii") for cookie in response.cookies.values())
    headers += [(b"Set-Cookie", cookie) for cookie in cookies]
    return (
        {"type": "http.response.start", "status": response.status_code, "headers": headers},
        {"type": "http.response.body", "body": response.content},
    )
