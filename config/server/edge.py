"""What happens to every connection before Django or Channels sees it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.utils import timezone

from common import arrival, realtime
from common.metrics import OPEN_SOCKETS

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

SUBMISSION_ROUTES = ("/submissions", "/attempts")


class Edge:
    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        realtime.use_running_loop()
        headers = {name: value.decode("latin-1") for name, value in scope.get("headers", [])}
        if scope["type"] == "websocket" and not _is_from_our_page(headers):
            await receive()
            await send({"type": "websocket.close"})
        elif scope["type"] == "websocket":
            with OPEN_SOCKETS.track_inprogress():
                await self.inner(scope, receive, send)
        elif scope["type"] == "http" and _is_too_large(headers):
            await _refuse_body(send)
        elif holds_deadlines(scope):
            await self._see_through(scope, receive, send)
        else:
            await self.inner(scope, _stamping(scope, receive), send)

    async def _see_through(self, scope: Message, receive: Receive, send: Send) -> None:
        """A submission holds its deadline open from its stamp until it has been answered."""
        ticket = object()

        async def holding_receive() -> Message:
            message = await receive()
            if _ends_body(message):
                scope["arrived_at"] = arrival.stamp_and_hold(ticket, scope.get("heard_at"))
            return message

        answering = asyncio.ensure_future(self.inner(scope, holding_receive, send))
        answering.add_done_callback(lambda _: arrival.release(ticket))
        # daphne cancels a request soon after its sender has gone, even one that waits its turn.
        await asyncio.shield(answering)


def is_submission(scope: Message) -> bool:
    return scope.get("method") == "POST" and scope["path"].endswith(SUBMISSION_ROUTES)


def holds_deadlines(scope: Message) -> bool:
    """A save does too, since a round enters the last program that was saved in time."""
    is_save = scope.get("method") == "PUT" and scope["path"].endswith("/workspace")
    return is_save or is_submission(scope)


def _ends_body(message: Message) -> bool:
    return message["type"] == "http.request" and not message.get("more_body")


def _stamping(scope: Message, receive: Receive) -> Receive:
    """Notes when the body was complete: a deadline must not count the wait for a thread."""

    async def stamping_receive() -> Message:
        message = await receive()
        if _ends_body(message):
            scope["arrived_at"] = timezone.now()
        return message

    return stamping_receive


def _is_from_our_page(headers: dict[bytes, str]) -> bool:
    host = headers.get(b"host", "").lower()
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    # Browsers always send an Origin. A script that sends none has no one else's cookies to misuse.
    if b"origin" not in headers:
        return True
    try:
        return urlsplit(headers[b"origin"]).netloc.lower() == host
    except ValueError:
        return False


def _is_too_large(headers: dict[bytes, str]) -> bool:
    length = headers.get(b"content-length", "")
    return length.isdecimal() and int(length[:18]) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE


async def _refuse_body(send: Send) -> None:
    megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
    problem = {"code": "too-large", "message": f"A request can be at most {megabytes} MB."}
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps({"errors": [problem]}).encode()})
