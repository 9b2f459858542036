import time
from typing import Any

from channels.layers import InMemoryChannelLayer


class ProcessChannelLayer(InMemoryChannelLayer):
    """Not thread-safe: `common.realtime.publish` hands each message to the server's loop."""

    def __init__(self, **options: Any) -> None:
        # A full queue drops messages, and a whole class can finish in the same second.
        super().__init__(capacity=2000, **options)
        self._cleaned_at = 0.0

    def _clean_expired(self) -> None:
        # Stock Channels scans every channel on every receive, which makes a broadcast quadratic.
        if time.monotonic() - self._cleaned_at >= 1:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
