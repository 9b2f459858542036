"""Noticing that a laptop has slept, or that its clock was set, so that nobody loses time by it.

Sleep looks like a step forward on Linux and macOS, whose monotonic clocks stop for it. On Windows
it looks like a long silence. Nothing is watched in a served installation, whose hosts must agree.
"""

import logging
import threading
import time
from datetime import UTC, datetime, timedelta

from django.db import DatabaseError, connection, transaction
from django.dispatch import Signal

BEAT_S = 0.25
LEAST_STEP_S = 1
# A shorter silence is a stall, in which requests still arrive and get fair stamps.
LEAST_SLEEP_S = 10

# Sent in a transaction with `at`, the time just before, and `by`, which may be negative.
jumped = Signal()

logger = logging.getLogger(__name__)


class Watch:
    def __init__(self) -> None:
        self._reading_lock, self._settling_lock = threading.Lock(), threading.Lock()
        self._last: tuple[float, float] | None = None
        self._unsettled: list[tuple[datetime, timedelta]] = []
        self._moved = timedelta()

    def start(self) -> None:
        self._last = time.time(), time.monotonic()
        threading.Thread(target=self._beat, name="clock", daemon=True).start()

    def moved(self) -> timedelta:
        """The sum of all jumps up to this very moment."""
        if self._last is not None:
            with self._reading_lock:
                self._read(*self._last)
        return self._moved

    def unsettled_since(self) -> datetime | None:
        """The time before a jump that stored deadlines do not yet allow for."""
        self.moved()
        return next((at for at, _ in self._unsettled[:1]), None)

    def settle(self, **signal: object) -> None:
        """Runs before each request and task, so that none judges a deadline by the wrong clock."""
        if self.unsettled_since() is None or connection.in_atomic_block:
            return
        with self._settling_lock:
            while self._unsettled:
                at, by = self._unsettled[0]
                try:
                    with transaction.atomic():
                        jumped.send(Watch, at=at, by=by)
                except DatabaseError as error:
                    logger.warning("Deadlines could not be moved yet: %r", error)
                    return
                del self._unsettled[0]

    def _read(self, last_wall: float, last_steady: float) -> None:
        before, wall, steady = time.monotonic(), time.time(), time.monotonic()
        if steady - before > LEAST_STEP_S / 4:
            # This thread was held up between the two clocks, which would pass for a step.
            return
        self._last = wall, steady
        silence = steady - last_steady
        jump = wall - last_wall - (silence if silence < LEAST_SLEEP_S else 0)
        if abs(jump) >= LEAST_STEP_S:
            by = timedelta(seconds=jump)
            self._unsettled.append((datetime.fromtimestamp(last_wall, UTC), by))
            self._moved += by

    def _beat(self) -> None:
        while True:
            time.sleep(BEAT_S)
            self.moved()


_watch = Watch()
start_watching = _watch.start
moved = _watch.moved
unsettled_since = _watch.unsettled_since
settle = _watch.settle
