"""Threads for requests: a few at a time, and kept, with their database connections.

More threads would do no more work. They would only take the GIL from the event loop, which sends
poses and stamps arrivals, and sleep in turn on SQLite's write lock.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context, ContextVar
from functools import partial
from heapq import heappop, heappush
from itertools import count
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from django.db import close_old_connections, connection, connections

FULL_FOR_S = 1
# One class on a slow laptop is no overload, and does better to wait than to be sent away.
SHORT_QUEUE, MORE_IN_A_SHORT_QUEUE = 100, 6

T = TypeVar("T")
_Settle = Callable[[Any, Exception | None], object]
_Inbox = SimpleQueue[tuple[Callable[[], Any], _Settle]]
_end_turn: ContextVar[Callable[[], object] | None] = ContextVar("end_turn", default=None)


def step_aside() -> None:
    """Lets the next request start, and have this one's pooled connection. Call it before a wait."""
    if end_turn := _end_turn.get():
        end_turn()
        if not connection.in_atomic_block:
            close_old_connections()


class LaneFull(Exception):
    pass


class _Turns:
    """A semaphore whose waiters go by rank, and may give up."""

    def __init__(self, width: int) -> None:
        self._free = width
        self._waiting: list[tuple[int, int, asyncio.Future[bool]]] = []
        self._numbers = count()
        # By longest wait. Once one has given up, those like it are refused without waiting.
        self._full_until: dict[float | None, float] = {}

    async def take(self, rank: int, longest_wait_s: float | None) -> None:
        if self._free:
            self._free -= 1
            return
        loop = asyncio.get_running_loop()
        if loop.time() < self._full_until.get(longest_wait_s, 0):
            raise LaneFull
        turn, limit_s = loop.create_future(), longest_wait_s
        if limit_s and len(self._waiting) < SHORT_QUEUE:
            limit_s *= MORE_IN_A_SHORT_QUEUE
        heappush(self._waiting, (rank, next(self._numbers), turn))
        try:
            async with asyncio.timeout(limit_s):
                await turn
        except (TimeoutError, asyncio.CancelledError) as error:
            if not turn.cancelled():
                self.give_back()
            if isinstance(error, asyncio.CancelledError):
                raise
            self._full_until[longest_wait_s] = loop.time() + FULL_FOR_S
            raise LaneFull from None

    def give_back(self) -> None:
        while self._waiting:
            if not (turn := heappop(self._waiting)[2]).done():
                return turn.set_result(True)
        self._free += 1
        self._full_until.clear()


class Lane:
    """Runs calls `width` at a time: lowest rank first, and then in order of arrival.

    A call that steps aside, or outlasts `patience_s`, carries on but no longer counts. So slow
    requests cannot shut out the rest.
    """

    def __init__(self, width: int, patience_s: float, idle_life_s: float = 60) -> None:
        self._turns = _Turns(width)
        self._patience_s, self._idle_life_s = patience_s, idle_life_s
        self._idle: list[_Inbox] = []
        self._lock = threading.Lock()

    async def run(
        self, call: Callable[[], T], rank: int = 0, longest_wait_s: float | None = None
    ) -> T:
        """Raises LaneFull, without having begun the call, rather than wait for longer."""
        await self._turns.take(rank, longest_wait_s)
        loop, has_turn = asyncio.get_running_loop(), True
        outcome: asyncio.Future[T] = loop.create_future()

        def end_turn() -> None:
            nonlocal has_turn
            if has_turn:
                has_turn = False
                timer.cancel()
                self._turns.give_back()

        def settle(result: Any, error: Exception | None) -> None:
            end_turn()
            if not outcome.done():
                outcome.set_exception(error) if error else outcome.set_result(result)

        timer = loop.call_later(self._patience_s, end_turn)
        # A new context, so that one request's language is not the next one's.
        context = Context()
        context.run(_end_turn.set, partial(loop.call_soon_threadsafe, end_turn))
        self._start(
            partial(context.run, call),
            lambda result, error: loop.call_soon_threadsafe(settle, result, error),
        )
        return await outcome

    def _start(self, call: Callable[[], Any], settle: _Settle) -> None:
        with self._lock:
            # The most recently used, so that the spare threads of a busy moment can retire.
            inbox = self._idle.pop() if self._idle else None
        if inbox is None:
            inbox = SimpleQueue()
            threading.Thread(target=self._serve, args=[inbox], name="request", daemon=True).start()
        inbox.put((call, settle))

    def _serve(self, inbox: _Inbox) -> None:
        while True:
            try:
                self._finish(inbox, *inbox.get(timeout=self._idle_life_s))
            except Empty:
                with self._lock:
                    if inbox in self._idle:
                        self._idle.remove(inbox)
                        break
        connections.close_all()

    def _finish(self, inbox: _Inbox, call: Callable[[], Any], settle: _Settle) -> None:
        try:
            result, failure = call(), None
        except Exception as error:
            result, failure = None, error
        with self._lock:
            self._idle.append(inbox)
        # The loop has closed if the server is stopping.
        with suppress(RuntimeError):
            settle(result, failure)
