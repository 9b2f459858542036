"""Django behind ASGI, with one hand-over to a thread for each request.

Every view and middleware here is synchronous. Django's own handler would start a thread for each
request, and cross between it and the event loop some twenty times.
"""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import IO, Any

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import FileResponse, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

from common.lanes import Lane
from config.server.edge import is_submission

# A served process spends part of each request waiting for the network.
WIDTH = 2 if settings.EMBEDDED else 4
PATIENCE_S = 0.5


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._requests = Lane(WIDTH, PATIENCE_S)
        # Their own lane: a rush does not hold up pages, and pages do not hold up a round's end.
        self._submissions = Lane(WIDTH // 2, PATIENCE_S)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        lane = self._submissions if is_submission(scope) else self._requests
        response = await lane.run(partial(self._respond, scope, body))
        if isinstance(response, StreamingHttpResponse):
            await self._send_in_pieces(response, send)
        else:
            await self.send_response(response, send)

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


def _whole(streaming: FileResponse) -> HttpResponse:
    """Our static files are small."""
    response = HttpResponse(streaming.getvalue(), status=streaming.status_code)
    response.headers, response.cookies = streaming.headers, streaming.cookies
    return response
