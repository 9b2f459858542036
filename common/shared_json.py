"""A JSON answer whose large part is the same for everyone, and is written and compressed once."""

import zlib
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip

from common.json_text import encode_json

AS_GZIP = 16 + zlib.MAX_WBITS


class SharedJson:
    def __init__(self, shared: Mapping[str, Any]) -> None:
        self._opening = f"{encode_json(shared)[:-1]},".encode()
        self._compressor = zlib.compressobj(wbits=AS_GZIP)
        self._compressed = self._compressor.compress(self._opening)
        self._compressed += self._compressor.flush(zlib.Z_SYNC_FLUSH)

    def response(self, request: HttpRequest, own: Mapping[str, Any]) -> HttpResponse:
        """One object, with the shared keys and then these. Neither part may be empty."""
        rest = encode_json(own)[1:].encode()
        headers = {"Content-Type": "application/json", "Vary": "Accept-Encoding"}
        if not re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
            return HttpResponse(self._opening + rest, headers=headers)
        compressor = self._compressor.copy()
        body = self._compressed + compressor.compress(rest) + compressor.flush()
        return HttpResponse(body, headers=headers | {"Content-Encoding": "gzip"})
