"""Keeping a page current: by its socket, or by polling the same class where sockets are blocked."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any

from channels.db import database_sync_to_async
from django.utils.translation import gettext as _
from pydantic_core import to_json

from accounts.sockets import PersonalSocket
from common.errors import Rejection
from common.sockets import CLOSE_NO_ACCESS

# Changes that come closer together than this are read as one.
GATHER_S = 0.2
CLOSE_TRY_AGAIN = 4500

Message = Mapping[str, Any]

logger = logging.getLogger(__name__)


class LiveSocket(PersonalSocket):
    """Reads the database when told of a change, and every `period_s` in any case.

    So a lost event, or a change that only the passing of time makes, is late but never missed. One
    task does all the reading and sending, which keeps messages in order. `admit`, `hear`, `read`
    and `poll` are synchronous, and refuse by raising a Rejection.
    """

    period_s: float = 5
    # What the address captured.
    route: Mapping[str, Any]
    _refreshing: asyncio.Task[None] | None = None

    def __init__(self) -> None:
        super().__init__()
        # A mark for each thing that the page already has. A polling page carries it for us.
        self.known: dict[str, str] = {}
        self._stale = asyncio.Event()

    def admit(self) -> Iterable[str]:
        """Checks who is asking, and names the groups whose `changed` events matter."""
        raise NotImplementedError

    def read(self) -> list[Message]:
        """The messages that bring the page up to date."""
        raise NotImplementedError

    def hear(self, message: Message) -> None:
        """Acts on what the page says."""
        raise Rejection("unknown-control", _("This connection takes no such message."))

    def poll(self) -> list[Message]:
        """The answer to a page that has no socket."""
        return self.read()

    def news(self, message: Message, *, ignoring: str = "") -> list[Message]:
        """The message, unless the last of its type was the same but for the key `ignoring`."""
        mark = sha256(to_json({**message, ignoring: None})).hexdigest()[:16]
        is_known = self.known.get(message["type"]) == mark
        self.known[message["type"]] = mark
        return [] if is_known else [message]

    async def refresh(self, is_due: bool) -> None:
        """`is_due` on connecting and then once a period."""
        for message in await database_sync_to_async(self.read)():
            await self.send_json(message)

    def identified(self) -> None:
        self.route = self.scope["url_route"]["kwargs"]
        self._groups = list(self.admit())

    async def opened(self) -> None:
        await super().opened()
        for group in self._groups:
            await self.join(group)
        await self.start_refreshing()

    async def start_refreshing(self) -> None:
        await self.refresh(is_due=True)
        self._refreshing = asyncio.create_task(self._keep_fresh())

    async def received(self, message: dict[str, Any]) -> None:
        await database_sync_to_async(self.hear)(message)

    async def changed(self, event: dict[str, Any]) -> None:
        self._stale.set()

    async def closed(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()

    async def _keep_fresh(self) -> None:
        clock = asyncio.get_running_loop().time
        due_at = clock() + self.period_s
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(due_at):
                        await self._stale.wait()
                self._stale.clear()
                if is_due := clock() >= due_at:
                    due_at = clock() + self.period_s
                await self.refresh(is_due)
                await asyncio.sleep(GATHER_S)
        except Rejection:
            await self.end(CLOSE_NO_ACCESS)
        except Exception:
            logger.exception("A socket could not be refreshed, and is left to reconnect")
            await self.end(CLOSE_TRY_AGAIN)
