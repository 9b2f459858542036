"""The event loop under Twisted. Import this before daphne, which would install one of its own."""

import asyncio
import selectors
import sys
import time

from twisted.internet import asyncioreactor

from common import arrival


class Stopwatched(selectors.DefaultSelector):
    """Tells `common.arrival` whenever it looks at the sockets, and looks often."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        arrival.note_look()
        longest = arrival.LOOK_EVERY_S
        return super().select(longest if timeout is None else min(timeout, longest))

    if sys.platform == "win32":
        from config.server.winsock import select as _any_number

        _select = staticmethod(_any_number)


def _install() -> None:
    selector = selectors.DefaultSelector() if arrival.KERNEL_STAMPS else Stopwatched()
    asyncioreactor.install(asyncio.SelectorEventLoop(selector))  # type: ignore[no-untyped-call]
    # By the time of day, every timeout would fire at once, or wait an hour, when that is reset.
    epoch = time.time() - time.monotonic()
    reactor = sys.modules["twisted.internet.reactor"]
    reactor.seconds = lambda: epoch + time.monotonic()  # type: ignore[attr-defined]


if "twisted.internet.reactor" not in sys.modules:
    _install()
