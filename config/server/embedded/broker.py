"""Kombu's in-memory transport, made to empty the more urgent queue first."""

from collections.abc import Collection
from queue import Empty

from kombu.transport import memory

from common.queues import BY_URGENCY


class Channel(memory.Channel):
    def _get_many(self, queues: Collection[str], timeout: float | None = None) -> None:
        for name in BY_URGENCY:
            if name in queues and self._size(name):
                self.connection._deliver(self._get(name), name)
                return
        raise Empty


class Transport(memory.Transport):
    Channel = Channel
