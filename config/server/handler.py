"""Django behind ASGI, with one hand-over to a thread for each request.

Every view and middleware here is synchronous. Django's own handler would start a thread for each
request, and cross between it and the event loop some twenty times.
"""

import asyncio
from collections.abc import AsyncIterator, Hashable
from functools import lru_cache, partial
from io import BytesIO
from typing import IO, Any

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIHandler, ASGIRequest, get_script_prefix
from django.http import (
    FileResponse,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    StreamingHttpResponse,
)
from django.urls import ResolverMatch, resolve, set_script_prefix
from django.utils import translation

from common.errors import Busy
from common.lanes import Lane, LaneFull
from config.server import kept_files
from config.server.edge import is_submission
from config.server.errors import error_response
from config.server.urgency import urgency_of

# A served process spends part of each request waiting for the network.
WIDTH = 2 if settings.EMBEDDED else 4
PATIENCE_S = 0.5


class Handler(ASGIHandler):
    # A whole answer is one message, since it is in memory already.
    chunk_size = 2**30

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._requests = Lane(WIDTH, PATIENCE_S)
        # Their own lane: a rush does not hold up pages, and pages do not hold up a round's end.
        self._submissions = Lane(WIDTH // 2, PATIENCE_S)
        self._readings: dict[Hashable, asyncio.Future[HttpResponseBase]] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (body := await _body_from(receive)) is None:
            return
        asked = (scope["method"].encode(), scope.get("raw_path", b""), scope["headers"])
        file_key = kept_files.key_of(*asked)
        response = await (self._file(file_key, scope) if file_key else self._answer(scope, body))
        if isinstance(response, StreamingHttpResponse):
            await self._send_in_pieces(response, send)
        else:
            await self.send_response(response, send)

    async def _file(self, key: Hashable, scope: Any) -> HttpResponseBase:
        """A whole class asks for a file before the first has had it, and one reading serves all."""
        if reading := self._readings.get(key):
            response = await asyncio.shield(reading)
            return (
                response if kept_files.is_for_anyone(response) else await self._answer(scope, b"")
            )
        reading = self._readings[key] = asyncio.ensure_future(self._answer(scope, b""))
        reading.add_done_callback(lambda _: self._readings.pop(key))
        response = await asyncio.shield(reading)
        kept_files.keep(key, response)
        return response

    async def _answer(self, scope: Any, body: bytes) -> HttpResponseBase:
        lane = self._submissions if is_submission(scope) else self._requests
        respond = partial(self._respond, scope, BytesIO(body))
        try:
            return await lane.run(respond, *urgency_of(scope, body).value)
        except LaneFull:
            return _busy(ASGIRequest(scope, BytesIO()))

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        """Django would try a hundred patterns in turn."""
        known = _match_for(request.path_info)
        request.resolver_match = match = object.__new__(ResolverMatch)
        vars(match).update(vars(known), kwargs=dict(known.kwargs))
        return match

    async def _send_in_pieces(self, response: StreamingHttpResponse, send: Any) -> None:
        """The request is over by now, so making a piece must need no database."""
        pieces = iter(response)

        async def read() -> AsyncIterator[bytes]:
            while (piece := await asyncio.to_thread(next, pieces, None)) is not None:
                yield piece

        response.streaming_content = read()
        try:
            await self.send_response(response, send)
        finally:
            await asyncio.to_thread(response.close)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            set_script_prefix(get_script_prefix(scope))
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            if response.streaming and not isinstance(response, FileResponse):
                # Gives back this thread's connection. The response is closed once it is sent.
                signals.request_finished.send(sender=type(self))
                return response
            try:
                return _whole(response) if isinstance(response, FileResponse) else response
            finally:
                response.close()


_match_for = lru_cache(maxsize=1024)(resolve)


async def _body_from(receive: Any) -> bytes | None:
    """None if the sender left first. The edge has refused any that said it was too long."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        if len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            body += message.get("body", b"")
        if not message.get("more_body"):
            return bytes(body)
    return None


def _busy(request: HttpRequest) -> HttpResponse:
    """Made on the event loop, so it must not touch the database."""
    with translation.override(translation.get_language_from_request(request)):
        response = error_response(request, Busy())
    response["Cache-Control"] = "no-store"
    if request.method == "GET":
        # A page then comes back by itself.
        response["Refresh"] = "3"
    return response


def _whole(streaming: FileResponse) -> HttpResponse:
    """Our static files are small."""
    response = HttpResponse(streaming.getvalue(), status=streaming.status_code)
    response.headers, response.cookies = streaming.headers, streaming.cookies
    return response
