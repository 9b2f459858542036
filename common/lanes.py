"""Threads for requests: a few at a time, and kept, with their database connections.

More threads would do no more work. They would only take the GIL from the event loop, which sends
poses and stamps arrivals, and sleep in turn on SQLite's write lock.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import Context, ContextVar
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from django.db import close_old_connections, connection, connections

T = TypeVar("T")
_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]
_end_turn: ContextVar[Callable[[], object] | None] = ContextVar("end_turn", default=None)


def step_aside() -> None:
    """Lets the next request start, and have this one's pooled connection. Call it before a wait."""
    if end_turn := _end_turn.get():
        end_turn()
        if not connection.in_atomic_block:
            close_old_connections()


class Lane:
    """Runs calls in order of arrival, `width` at a time.

    A call that steps aside, or outlasts `patience_s`, carries on but no longer counts. So slow
    requests cannot shut out the rest.
    """

    def __init__(self, width: int, patience_s: float, idle_life_s: float = 60) -> None:
        self._turns = asyncio.Semaphore(width)
        self._patience_s, self._idle_life_s = patience_s, idle_life_s
        self._idle: list[_Inbox] = []
        self._lock = threading.Lock()

    async def run(self, call: Callable[[], T]) -> T:
        loop, turn_ended = asyncio.get_running_loop(), asyncio.Event()
        # A new context, so that one request's language is not the next one's.
        context = Context()
        context.run(_end_turn.set, partial(loop.call_soon_threadsafe, turn_ended.set))
        async with self._turns:
            outcome = asyncio.wrap_future(self._start(partial(context.run, call)))
            outcome.add_done_callback(lambda _: turn_ended.set())
            timer = loop.call_later(self._patience_s, turn_ended.set)
            await turn_ended.wait()
            timer.cancel()
        return await outcome

    def _start(self, call: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        with self._lock:
            # The most recently used, so that the spare threads of a busy moment can retire.
            inbox = self._idle.pop() if self._idle else None
        if inbox is None:
            inbox = SimpleQueue()
            threading.Thread(target=self._serve, args=[inbox], name="request", daemon=True).start()
        inbox.put((call, future))
        return future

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

    def _finish(self, inbox: _Inbox, call: Callable[[], Any], future: Future[Any]) -> None:
        try:
            settle = partial(future.set_result, call())
        except Exception as error:
            settle = partial(future.set_exception, error)
        with self._lock:
            self._idle.append(inbox)
        settle()
