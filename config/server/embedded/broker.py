"""Kombu's in-memory transport, made to empty the more urgent queue first, and at once."""

import threading
from typing import Any

from kombu.transport import memory

from common.queues import BY_URGENCY

_has_post = threading.Event()


class Channel(memory.Channel):
    def _put(self, queue: str, message: Any, **options: Any) -> None:
        super()._put(queue, message, **options)
        _has_post.set()

    @property
    def cycle(self) -> Any:
        """Kombu asks for this at each poll, and would carry on from the queue it last read."""
        cycle = super().cycle
        cycle.resources = sorted(cycle.resources, key=BY_URGENCY.index)
        cycle.pos = 0
        return cycle


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None, **options: Any) -> None:
        """Kombu would sleep between polls, which delays a score or keeps a laptop busy."""
        _has_post.clear()
        try:
            super().drain_events(connection, timeout=0)
        except TimeoutError:
            if not _has_post.wait(self.polling_interval):
                raise
