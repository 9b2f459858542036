import asyncio
from contextlib import suppress
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from channels.layers import BaseChannelLayer

# A full queue drops events, and a whole class can finish in the same second.
CAPACITY = 2000


class _Name(str):
    queue: asyncio.Queue[Any]


class ProcessChannelLayer(BaseChannelLayer):
    """Groups of this process's sockets, which all get the same event and must not change it.

    Not thread-safe: `common.realtime.publish` hands each event to the server's loop. Channels' own
    in-memory layer copies an event for each socket, and scans every socket for each.
    """

    extensions = ["groups", "flush"]

    def __init__(self, **options: Any) -> None:
        super().__init__(capacity=CAPACITY, **options)
        self._numbers = count()
        # A queue lasts for as long as its socket keeps the channel's name.
        self._queues: WeakValueDictionary[str, asyncio.Queue[Any]] = WeakValueDictionary()
        self._groups: dict[str, set[str]] = {}

    async def new_channel(self, prefix: str = "specific.") -> str:
        name = _Name(f"{prefix}process!{next(self._numbers)}")
        name.queue = self._queues[str(name)] = asyncio.Queue(CAPACITY)
        return name

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        with suppress(KeyError, asyncio.QueueFull):
            self._queues[channel].put_nowait(message)

    async def receive(self, channel: str) -> Any:
        return await self._queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups.get(group, set()).discard(channel)
        if not self._groups.get(group):
            self._groups.pop(group, None)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self._groups.get(group, ()):
            await self.send(channel, message)

    async def flush(self) -> None:
        self._queues.clear()
        self._groups.clear()
