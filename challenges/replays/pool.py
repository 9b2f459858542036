"""A small, bounded, fair pool of replay processes.

Processes, because a long replay in a thread would hold the GIL against everyone's poses. The most
urgent queue goes first, no person has more than one process at a time, and people take turns.
Those whose replays take seconds leave one process to the rest.
"""

import multiprocessing
import threading
import time
from bisect import insort
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from django.conf import settings

from challenges.replays import jobs
from common import cores, queues
from common.errors import Busy
from common.lanes import step_aside
from common.metrics import REPLAY_SECONDS

MAX_WAITING = 512
MAX_WAITING_PER_PERSON = 32
# Someone whose replay took this much CPU time counts as slow, for that long afterwards.
SLOW_S, SLOW_FOR_S = 2, 60

T = TypeVar("T")


class _Replay(Future[T]):
    def result(self, timeout: float | None = None) -> T:
        step_aside()
        return super().result(timeout)


@dataclass(eq=False)
class _Job:
    call: Callable[[], Any]
    person: str
    urgency: int
    # Whose program it is, when someone else asks. It takes the share of both.
    author: str
    started: float = 0
    cpu_s: float = 0
    future: Future[Any] = field(default_factory=_Replay)


class ReplayPool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.RLock()
        self._waiting: list[_Job] = []
        self._running: list[_Job] = []
        self._slow_until: dict[str, float] = {}
        self._executor: ProcessPoolExecutor | None = None

    def submit(
        self,
        call: Callable[[], T],
        *,
        person: str,
        queue: str,
        may_refuse: bool = True,
        author: str | None = None,
    ) -> Future[T]:
        """`call` must be picklable. Raises Busy when too much of the same urgency is waiting."""
        job = _Job(call, person, queues.BY_URGENCY.index(queue), author or person)
        with self._lock:
            if may_refuse and self._is_full_for(job):
                raise Busy
            insort(self._waiting, job, key=lambda waiting: waiting.urgency)
            self._start_next()
        return job.future

    def is_slow(self, person: str) -> bool:
        """Whether a replay of theirs has lately taken seconds."""
        return self._slow_until.get(person, 0) > time.monotonic()

    def warm_up(self) -> None:
        """Starts the processes now, so that the first student does not wait for them."""
        for number in range(self._size):
            self.submit(int, person=f"warm-up {number}", queue=queues.BACKGROUND)

    def shut_down(self) -> None:
        with self._lock:
            waiting, self._waiting = self._waiting, []
            executor, self._executor = self._executor, None
        for job in waiting:
            job.future.cancel()
        if executor:
            executor.shutdown(cancel_futures=True)

    def _is_full_for(self, job: _Job) -> bool:
        ahead = sum(waiting.urgency <= job.urgency for waiting in self._waiting)
        own = sum(waiting.person == job.person for waiting in self._waiting)
        return ahead >= MAX_WAITING or own >= MAX_WAITING_PER_PERSON

    def _start_next(self) -> None:
        while len(self._running) < self._size:
            job = next(filter(self._may_start, self._waiting), None)
            if job is None:
                return
            self._waiting.remove(job)
            if job.future.set_running_or_notify_cancel():
                self._running.append(job)
                job.started = time.monotonic()
                running = self._execute(partial(jobs.timed, job.call))
                running.add_done_callback(partial(self._finish, job))

    def _may_start(self, job: _Job) -> bool:
        if any({job.person, job.author} & {other.person, other.author} for other in self._running):
            return False
        if not self._is_slow(job):
            return True
        return sum(map(self._is_slow, self._running)) < max(1, self._size - 1)

    def _is_slow(self, job: _Job) -> bool:
        now = time.monotonic()
        return self._slow_until.get(job.author, now) > now or 0 < job.started < now - SLOW_S

    def _execute(self, call: Callable[[], Any]) -> Future[Any]:
        if self._executor is not None:
            try:
                return self._executor.submit(call)
            except BrokenProcessPool:
                self._executor.shutdown(wait=False)
        self._executor = ProcessPoolExecutor(
            self._size, multiprocessing.get_context("spawn"), jobs.prepare_process, (cores.ALLOWED,)
        )
        return self._executor.submit(call)

    def _finish(self, job: _Job, done: Future[Any]) -> None:
        REPLAY_SECONDS.observe(time.monotonic() - job.started)
        error = Busy() if done.cancelled() else done.exception()
        if error is None:
            answer, job.cpu_s = done.result()
            job.future.set_result(answer)
        else:
            # A process was killed: the caller tries again, and gets a new one.
            job.future.set_exception(Busy() if isinstance(error, BrokenProcessPool) else error)
        if isinstance(error, BrokenProcessPool):
            # A broken executor runs this callback holding the lock that submitting needs.
            threading.Thread(target=self._release, args=[job], daemon=True).start()
        else:
            self._release(job)

    def _release(self, job: _Job) -> None:
        with self._lock:
            self._running.remove(job)
            if job.cpu_s >= SLOW_S:
                now = time.monotonic()
                still = {name: until for name, until in self._slow_until.items() if until > now}
                self._slow_until = still | {job.author: now + SLOW_FOR_S}
            self._waiting.sort(key=lambda other: (other.urgency, other.person == job.person))
            self._start_next()


_shared = ReplayPool(settings.REPLAY_PROCESSES)
submit = _shared.submit
is_slow = _shared.is_slow
warm_up = _shared.warm_up
shut_down = _shared.shut_down
