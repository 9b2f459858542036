"""Kombu's in-memory transport, made to empty the more urgent queue first."""

from typing import Any

from kombu.transport import memory

from common.queues import BY_URGENCY


class Channel(memory.Channel):
    @property
    def cycle(self) -> Any:
        """Kombu asks for this at each poll, and would carry on from the queue it last read."""
        cycle = super().cycle
        cycle.resources = sorted(cycle.resources, key=BY_URGENCY.index)
        cycle.pos = 0
        return cycle


class Transport(memory.Transport):
    Channel = Channel
