"""When a web process collects its old garbage.

A full collection stops every thread for about 0.25 ms a socket, long enough to stall poses. Nearly
all that it finds is closed sockets, so it waits until there are enough of those.
"""

import gc

LEAST_CLOSED_SOCKETS = 100


class Collector:
    def __init__(self) -> None:
        self._closed = 0

    def socket_closed(self) -> None:
        self._closed += 1

    def collect_if_worthwhile(self, open_connections: int) -> None:
        if self._closed >= max(LEAST_CLOSED_SOCKETS, open_connections):
            self._closed = 0
            gc.collect()


def make_collections_rare() -> None:
    """Spares them the modules. Python's own full collection stays, for any other old garbage."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(3000, 10, 100)
