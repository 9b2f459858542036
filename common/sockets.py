"""The base of every socket: numbered JSON messages out, checked and rationed ones in."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, cast
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _
from pydantic_core import PydanticSerializationError, to_json

from common.errors import Rejection, TooFast
from common.json_text import decode_json
from common.write_pause import WritesPaused

# Room for the largest program, 256 KiB, and the control around it.
MAX_MESSAGE_LENGTH = 300 * 1024
MESSAGES_PER_SECOND = 20
BURST = 60
# A long message counts as several, since reading it holds up the event loop for longer.
LENGTH_PER_MESSAGE = 32 * 1024
REFUSALS_BEFORE_CLOSING = 200

CLOSE_NO_ACCESS = 4403
CLOSE_OUTDATED = 4409
CLOSE_FLOOD = 4429
CLOSE_RESTORING = 4503


class JsonSocket(AsyncWebsocketConsumer):
    async def opened(self) -> None:
        """Checks access, joins groups and then sends a snapshot. A Rejection closes the socket."""

    async def received(self, message: dict[str, Any]) -> None:
        """Handles one message. A Rejection is answered, and the socket stays open."""
        raise Rejection("unknown-control", _("This connection takes no such message."))

    async def closed(self) -> None:
        """Runs however the connection ends."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        self._joined: set[str] = set()
        self._seq = 0
        self._allowance = float(BURST)
        self._allowance_at = time.monotonic()
        self._refusals = 0
        self._is_open = False
        self.scope, self.base_send = scope, send
        self.cookies = parse_cookie(_header(scope, b"cookie"))
        translation.activate(_language_of(self.cookies, _header(scope, b"accept-language")))
        try:
            await self._listen(receive)
        finally:
            self._is_open = False
            with suppress(WritesPaused):
                await self.closed()
            for group in list(self._joined):
                await self.leave(group)

    async def _listen(self, receive: Callable[[], Awaitable[Any]]) -> None:
        """Handles messages and events one at a time. Channels would start tasks for every one."""
        turn = asyncio.Lock()

        async def pass_on(source: Callable[[], Awaitable[Any]]) -> None:
            with suppress(StopConsumer):
                while True:
                    message = await source()
                    async with turn:
                        await self.dispatch(message)

        self.channel_layer = layer = cast(Any, get_channel_layer())
        self.channel_name = await layer.new_channel()
        sources = (receive, partial(layer.receive, self.channel_name))
        listeners = [asyncio.create_task(pass_on(source)) for source in sources]
        try:
            ended, _others = await asyncio.wait(listeners, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            for listener in listeners:
                listener.cancel()
            await asyncio.gather(*listeners, return_exceptions=True)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first queue for the one database thread, so that a slow query would hold
        # up every socket. `database_sync_to_async` already tidies connections where it is used.
        try:
            await getattr(self, get_handler_name(message))(message)
        except WritesPaused:
            # Its browser connects again until the restore is over.
            await self.end(CLOSE_RESTORING)

    async def connect(self) -> None:
        # Accepted first, because a browser is told nothing about a refused handshake.
        await self.accept()
        self._is_open = True
        try:
            await self.opened()
        except Rejection as rejection:
            await self._send_rejection(rejection, None)
            await self.end(CLOSE_NO_ACCESS)

    async def websocket_disconnect(self, message: Any) -> None:
        # Channels would visit the database's thread once more.
        raise StopConsumer

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
            return
        kind = None
        try:
            within_ration = self._spend(len(text_data or bytes_data or ""))
            if self._refusals > REFUSALS_BEFORE_CLOSING:
                return await self.end(CLOSE_FLOOD)
            message = _read(text_data)
            kind = message["type"]
            if not within_ration:
                raise TooFast
            await (self.send_json({"type": "pong"}) if kind == "ping" else self.received(message))
        except Rejection as rejection:
            await self._send_rejection(rejection, kind)

    async def send_json(self, message: Mapping[str, Any]) -> None:
        if self._is_open:
            self._seq += 1
            await self.send(_written({**message, "seq": self._seq}))

    async def end(self, code: int) -> None:
        if self._is_open:
            self._is_open = False
            await self.close(code)

    async def join(self, group: str) -> None:
        self._joined.add(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def leave(self, group: str) -> None:
        self._joined.discard(group)
        await self.channel_layer.group_discard(group, self.channel_name)

    async def forward(self, event: dict[str, Any]) -> None:
        """Handles what `realtime.push` sends."""
        await self.send_json(event["message"])

    def _spend(self, length: int) -> bool:
        now = time.monotonic()
        earned = (now - self._allowance_at) * MESSAGES_PER_SECOND
        self._allowance, self._allowance_at = min(BURST, self._allowance + earned), now
        if self._allowance == BURST:
            self._refusals = 0
        cost = 1 + length // LENGTH_PER_MESSAGE
        if cost > self._allowance:
            self._refusals += cost
            return False
        self._allowance -= cost
        return True

    async def _send_rejection(self, rejection: Rejection, control: str | None) -> None:
        await self.send_json({"type": "error", "control": control, "errors": rejection.problems})


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


def _read(text: str | None) -> dict[str, Any]:
    if text is None:
        raise Rejection("not-json", _("Messages must be JSON text, not binary."))
    if len(text) > MAX_MESSAGE_LENGTH:
        limit = MAX_MESSAGE_LENGTH // 1024
        raise Rejection("too-large", _("A message can be at most {n} KiB.").format(n=limit))
    message = decode_json(text)
    kind = message.get("type") if isinstance(message, dict) else None
    if not isinstance(kind, str) or len(kind) > 40:
        raise Rejection("unknown-control", _('A message must be a JSON object with a "type".'))
    return dict(message)


def _written(message: Mapping[str, Any]) -> str:
    try:
        # Several times faster than the standard library on poses, which are most of the traffic.
        return to_json(message).decode()
    except PydanticSerializationError:
        # An error may quote half a surrogate pair, which only an escape can carry.
        return json.dumps(message, separators=(",", ":"))


def _header(scope: Mapping[str, Any], name: bytes) -> str:
    return str(dict(scope["headers"]).get(name, b"").decode("latin-1"))


def _language_of(cookies: dict[str, str], accepted: str) -> str:
    request = HttpRequest()
    request.COOKIES, request.META["HTTP_ACCEPT_LANGUAGE"] = cookies, accepted
    return translation.get_language_from_request(request)
