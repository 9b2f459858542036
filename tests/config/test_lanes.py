"""The threads that requests run on."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.utils import timezone, translation

from common import arrival
from common.lanes import Lane, step_aside
from config.server.edge import Edge
from tests.support.processes import wait_until

NEVER_S = 600


def on_a_loop(work):
    """In a thread, since a browser test may have left a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(work, 60)).result()


async def together(lane, *calls):
    return await asyncio.gather(*map(lane.run, calls), return_exceptions=True)


def test_calls_take_turns_on_one_kept_thread_and_share_nothing():
    def speak():
        translation.activate("de")
        return threading.current_thread()

    def fail():
        raise KeyError

    calls = [speak, fail, translation.get_language, threading.current_thread]
    first, error, language, last = on_a_loop(together(Lane(1, NEVER_S), *calls))
    assert first is last
    assert isinstance(error, KeyError)
    assert language == "en"


@pytest.mark.parametrize(("patience_s", "before_waiting"), [(0.01, int), (NEVER_S, step_aside)])
def test_a_waiting_call_lets_the_next_one_start(patience_s, before_waiting):
    next_started = threading.Event()

    def wait():
        before_waiting()
        return next_started.wait(30)

    assert on_a_loop(together(Lane(1, patience_s), wait, next_started.set)) == [True, None]


def test_an_idle_thread_retires_and_another_takes_over():
    async def twice():
        lane = Lane(1, NEVER_S, idle_life_s=0.01)
        first = await lane.run(threading.current_thread)
        wait_until(lambda: not first.is_alive(), "the thread to retire")
        return first, await lane.run(threading.current_thread)

    first, second = on_a_loop(twice())
    assert first is not second


def test_a_submission_that_daphne_cancels_keeps_its_hold_and_is_still_stored():
    async def cancel_while_it_waits():
        scope = {"type": "http", "method": "POST", "path": "/api/v1/rounds/A/submissions"}
        is_stamped, has_turn, is_stored = (asyncio.Event() for _ in range(3))

        async def receive():
            return {"type": "http.request"}

        async def store(scope, receive, send):
            await receive()
            is_stamped.set()
            await has_turn.wait()
            is_stored.set()

        request = asyncio.create_task(Edge(store)(scope, receive, None))
        await is_stamped.wait()
        request.cancel()
        with suppress(asyncio.CancelledError):
            await request
        assert arrival.answered_until() == scope["arrived_at"]
        has_turn.set()
        await is_stored.wait()
        await asyncio.sleep(0)
        assert timezone.now() <= arrival.answered_until()

    on_a_loop(cancel_while_it_waits())
