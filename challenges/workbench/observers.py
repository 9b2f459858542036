"""How a context takes part in an open workbench, without its queries ever delaying a pose."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from channels.db import database_sync_to_async

from common.errors import Rejection
from common.sockets import CLOSE_NO_ACCESS, JsonSocket
from simulator.protocol import Result

HEARTBEAT_S = 15

logger = logging.getLogger(__name__)


class WorkbenchObserver:
    """Hears of one workbench connection, in order. Its methods may use the database."""

    # Joined before `opened`. They take `realtime.push` and the event `access.changed`, on which
    # the socket asks `may_open` again.
    groups: Sequence[str] = ()

    def opened(self) -> Mapping[str, Any] | None:
        """May return a message, which the browser gets straight after the snapshot."""
        return None

    def stayed(self) -> None:
        """Runs every `HEARTBEAT_S` while the connection is open. A Rejection closes it."""

    def ran(self, program: Any, result: Result) -> None:
        """A Run, Step or Test reached its end: completed or refused."""

    def closed(self) -> None:
        """Does not run if the process dies, so whatever `stayed` keeps up must expire."""


class ObserverCalls:
    """Makes an observer's calls one by one, beside the socket's own work."""

    def __init__(self, observer: WorkbenchObserver, socket: JsonSocket) -> None:
        self._socket = socket
        self._observer = observer
        self._calls: asyncio.Queue[Callable[[], None] | None] = asyncio.Queue()
        self._working = asyncio.create_task(self._work())
        self._beating = asyncio.create_task(self._beat())

    def ran(self, program: Any, result: Result) -> None:
        self._calls.put_nowait(lambda: self._observer.ran(program, result))

    async def close(self) -> None:
        self._beating.cancel()
        self._calls.put_nowait(self._observer.closed)
        self._calls.put_nowait(None)
        await self._working

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_S)
            self._calls.put_nowait(self._observer.stayed)

    async def _work(self) -> None:
        while call := await self._calls.get():
            try:
                await database_sync_to_async(call)()
            except Rejection:
                await self._socket.end(CLOSE_NO_ACCESS)
            except Exception:
                logger.exception("A context failed to note a workbench's activity")
