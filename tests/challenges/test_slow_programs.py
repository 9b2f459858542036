"""One person's slow program holds up nobody else. benchmarks/slow_worlds.py measures it."""

import json
import sys
import time
import uuid
from concurrent.futures import Future
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.utils import timezone

from challenges.attempts import judging, lingering
from challenges.attempts.checking import LONGEST_CHECKED_HERE
from challenges.models import Attempt
from challenges.replays import jobs, pool
from challenges.tasks import score_attempt
from common import queues
from simulator.language.running.headroom import headroom
from tests.challenges.test_pool import gate, make_pool  # noqa: F401
from tests.support.rounds import Person
from tests.support.worlds import FETCH, SLUG, ducks, publish_ducks

PRACTICE = {"queue": queues.PRACTICE}


def submit(person, program):
    body = {"id": str(uuid.uuid4()), "program": program}
    return person.api("POST", f"challenges/{SLUG}/attempts", body)


def test_people_take_turns_even_with_one_process(make_pool, gate):  # noqa: F811
    replays, (hold, release) = make_pool(1), gate
    replays.submit(hold, person="hog", **PRACTICE)
    again = replays.submit(time.time_ns, person="hog", **PRACTICE)
    other = replays.submit(time.time_ns, person="other", **PRACTICE)
    release()
    assert other.result(60) < again.result(60)


def test_slow_people_and_their_pictures_leave_a_process_free(make_pool, gate, monkeypatch):  # noqa: F811
    replays, (hold, release) = make_pool(2), gate
    monkeypatch.setattr(pool, "SLOW_S", 0)
    replays.submit(int, person="copier", **PRACTICE).result(60)
    replays.submit(int, person="copier", **PRACTICE).result(60)
    replays.submit(hold, person="hog", **PRACTICE)
    try:
        held = [
            replays.submit(int, person="copier", **PRACTICE),
            replays.submit(int, person="wall", author="hog", **PRACTICE),
        ]
        assert replays.submit(int, person="wall", author="other", **PRACTICE).result(60) == 0
        assert not any(each.running() or each.done() for each in held)
    finally:
        release()
    assert [each.result(60) for each in held] == [0, 0]


@pytest.mark.django_db
def test_a_worker_goes_on_while_a_slow_score_is_kept_from_the_sweep(monkeypatch):
    def start(document, program, queue, person):
        started.append(person)
        if len(started) == 1:
            return slow
        replay = Future()
        replay.set_result(jobs.summary(document, program))
        return replay

    def end_the_slow_replay():
        assert not Attempt.objects.filter(status="queued", queued_at=long_ago).exists()
        slow.set_result(jobs.summary(json.dumps(ducks()), json.dumps(FETCH)))

    def statuses():
        return [Attempt.objects.get(id=each).status for each in (first, second, quick)]

    slow, started, threads = Future(), [], Mock()
    publish_ducks()
    monkeypatch.setattr(judging, "_start", start)
    monkeypatch.setattr(lingering, "RENEW_EVERY_S", 0)
    # The thread's work is done here instead, inside the test's transaction.
    monkeypatch.setattr(lingering, "threading", threads)
    monkeypatch.setattr(lingering, "connections", Mock())
    monkeypatch.setattr(lingering, "close_old_connections", end_the_slow_replay)
    hog, ada = Person("Hog"), Person("Ada")
    first, second, quick = (submit(person, FETCH).json()["id"] for person in (hog, hog, ada))
    long_ago = timezone.now() - timedelta(minutes=1)
    Attempt.objects.update(queued_at=long_ago)

    for attempt_id in (first, second, first, quick):
        score_attempt(attempt_id)
    assert statuses() == ["queued", "queued", "scored"]
    assert started == [str(hog.user.id), str(ada.user.id)]

    [(_, thread)] = threads.Thread.call_args_list
    thread["target"](*thread["args"])
    assert (statuses(), len(started), lingering._lines) == (["scored"] * 3, 3, {})


@pytest.mark.django_db
def test_a_long_program_is_checked_like_a_short_one():
    publish_ducks()
    ada, padding = Person("Ada"), f"# {'a' * LONGEST_CHECKED_HERE}\n"
    assert submit(ada, {"python": f"{padding}grip()"}).status_code == 202
    assert submit(ada, {"python": f"{padding}gripp()"}).json()["errors"][0]["line"] == 2


@pytest.mark.django_db
def test_polling_replays_a_run_once(monkeypatch):
    def poll(control, cursor):
        body = {"control": control, "cursor": cursor, "program": program}
        return ada.api("POST", f"challenges/{SLUG}/playback", body).json()["cues"][-1]["cursor"]

    publish_ducks()
    ada, program = Person("Ada"), {"python": f"# {uuid.uuid4()}\n" + "wait(5000)\n" * 5}
    submitted = Mock(wraps=pool.submit)
    monkeypatch.setattr(pool, "submit", submitted)
    cursor = poll({"type": "run", "program": program, "trace": True}, None)
    assert poll(None, poll(None, cursor))["state"] == "completed"
    assert submitted.call_count == 1


def test_a_stored_result_keeps_the_beginning_of_long_printing():
    def printed(text):
        result = jobs.summary(json.dumps(ducks()), json.dumps({"python": text}))
        assert all(world["printed"] == result["printed"] for world in result["worlds"])
        return result["printed"]

    assert printed("for n in range(200):\n    print(n)") == [str(n) for n in range(200)]
    assert printed(f"for n in range(49):\n    print('{'a' * 1000}')") == ["a" * 1000] * 4 + ["…"]


def test_a_run_that_ends_takes_no_stack_from_one_that_goes_on():
    usual, first, second = sys.getrecursionlimit(), headroom(), headroom()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert sys.getrecursionlimit() > usual
    second.__exit__(None, None, None)
    assert sys.getrecursionlimit() == usual
