import os
import time
from functools import partial

import pytest

from challenges.replays.pool import MAX_WAITING_PER_PERSON, ReplayPool
from common import queues
from common.errors import Busy


@pytest.fixture
def gate(tmp_path):
    """A job that holds its process until the test opens the gate."""
    pipe = tmp_path / "gate"
    os.mkfifo(pipe)
    return pipe.read_text, partial(pipe.write_text, "open")


@pytest.fixture
def make_pool():
    pools = []
    yield lambda size: pools.append(ReplayPool(size)) or pools[-1]
    for pool in pools:
        pool.shut_down()


def test_one_person_cannot_take_every_process_or_every_place(make_pool, gate):
    pool, (hold, release) = make_pool(2), gate
    pool.submit(hold, person="hog", queue=queues.PRACTICE)
    try:
        more = [
            pool.submit(int, person="hog", queue=queues.PRACTICE)
            for _ in range(MAX_WAITING_PER_PERSON)
        ]
        with pytest.raises(Busy):
            pool.submit(int, person="hog", queue=queues.PRACTICE)
        assert pool.submit(os.getpid, person="other", queue=queues.PRACTICE).result(60)
        assert not any(future.done() for future in more)
    finally:
        release()
    assert more[-1].result(60) == 0


def test_a_round_goes_before_practice_that_came_earlier(make_pool, gate):
    pool, (hold, release) = make_pool(1), gate
    pool.submit(hold, person="a", queue=queues.PRACTICE)
    practice = pool.submit(time.time_ns, person="b", queue=queues.PRACTICE)
    in_a_round = pool.submit(time.time_ns, person="c", queue=queues.ROUNDS)
    release()
    assert in_a_round.result(60) < practice.result(60)


def test_a_process_that_dies_costs_one_retry(make_pool):
    pool = make_pool(1)
    dying = pool.submit(partial(os._exit, 1), person="a", queue=queues.PRACTICE)
    waiting = pool.submit(int, person="b", queue=queues.PRACTICE)
    with pytest.raises(Busy):
        dying.result(60)
    assert waiting.result(60) == 0
