"""Each fault strikes a live round, whose standings must be those of an undisturbed one."""

import signal
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest
from celery import Celery
from playwright.sync_api import expect

from tests.browser.conftest import browser, new_page  # noqa: F401 (fixtures)
from tests.services.live_round import District, LiveRound
from tests.services.stack import Stack
from tests.support.deaf import ask_without_reading_until_dropped

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def district(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("district")) as stack:
        yield District(stack)


@pytest.fixture
def server(district):
    return district.webs[0]


@pytest.fixture(scope="module")
def undisturbed():
    return []


@pytest.fixture
def live(district, new_page, undisturbed):  # noqa: F811
    if not undisturbed:
        calm = LiveRound(district, new_page)
        calm.send()
        calm.end()
        undisturbed.extend(calm.standings())
        assert [row[1] for row in undisturbed] == ["Ben", "Ada", "Eve", "Di", "Cy"]
    return LiveRound(district, new_page)


@contextmanager
def frozen(*processes):
    for process in processes:
        process.signal_group(signal.SIGSTOP)
    try:
        yield
    finally:
        for process in processes:
            process.signal_group(signal.SIGCONT)


@contextmanager
def killed(*processes):
    for process in processes:
        process.kill()
    try:
        yield
    finally:
        for process in processes:
            process.start()


def test_workers_killed_between_taking_a_replay_and_storing_it(district, live, undisturbed):
    with district.connect() as database:
        with frozen(*district.workers):
            live.send()
            database.execute("SELECT 1 FROM challenges_attempt WHERE status = 'queued' FOR UPDATE")
        district.wait_for_blocked_queries(2)
        with killed(*district.workers):
            database.rollback()
    live.end()
    assert live.standings() == undisturbed


def test_a_web_process_killed_with_a_submission_in_hand(district, live, undisturbed):
    live.send("Ada", "Ben")
    with district.connect() as database, ThreadPoolExecutor() as threads:
        database.execute("LOCK TABLE challenges_attempt IN EXCLUSIVE MODE")
        sending = threads.submit(live.send, "Cy")
        district.wait_for_blocked_queries(1)
        with killed(district.webs[0]):
            database.rollback()
            live.send("Di")
        sending.result()
    live.end()
    assert live.standings() == undisturbed


def test_beat_killed_across_the_deadline(district, live, undisturbed):
    with killed(district.beat):
        live.send()
        live.end()
    assert live.standings() == undisturbed


def test_redis_restarted_empty_with_the_tasks_in_it(district, live, undisturbed):
    with frozen(*district.workers):
        live.send()
        with killed(district.redis):
            pass
    live.end()
    assert live.standings() == undisturbed


@pytest.mark.parametrize("fault", [frozen, killed])
def test_redis_away_across_the_deadline(district, live, undisturbed, fault):
    live.send("Ada")
    with fault(district.redis):
        live.send("Ben", "Cy", "Di")
        live.end()
    assert live.standings() == undisturbed


def test_postgresql_crashed_and_restarted(district, live, undisturbed):
    live.send("Ada", "Ben")
    district.postgres.stop(signal.SIGQUIT)
    with ThreadPoolExecutor() as threads:
        sending = threads.submit(live.send, "Cy", "Di")
        district.postgres.start()
        sending.result()
    live.end()
    assert live.standings() == undisturbed


def test_every_task_delivered_twice_to_two_workers_at_once(district, live, undisturbed):
    with district.connect() as database, Celery(broker=district.redis.url) as sender:
        with frozen(*district.workers):
            live.send("Ben")
            sender.send_task("challenges.tasks.score_attempt", live.acknowledged, queue="rounds")
            database.execute("SELECT 1 FROM challenges_attempt WHERE status = 'queued' FOR UPDATE")
        district.wait_for_blocked_queries(2)
    live.send("Ada", "Cy", "Di")
    live.end()
    assert live.standings() == undisturbed


def test_two_workers_closing_the_round_at_once(district, live, undisturbed):
    live.send()
    with district.connect() as database:
        with frozen(district.beat):
            live.end()
            database.execute("SELECT 1 FROM versus_round WHERE code = %s FOR UPDATE", [live.code])
        district.wait_for_blocked_queries(2)
    assert live.standings() == undisturbed


def test_a_client_that_stops_reading(district, live, undisturbed):
    web = psutil.Process(district.webs[0].popen.pid)
    before = web.memory_info().rss
    ask_without_reading_until_dropped(district.webs[0].url)
    assert web.memory_info().rss - before < 64 * 2**20
    live.send()
    live.end()
    assert live.standings() == undisturbed


def test_writes_that_fail_for_lack_of_space(district, live, undisturbed):
    district.sql("""
        CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_space BEFORE INSERT ON challenges_attempt EXECUTE FUNCTION fail();
    """)
    try:
        assert live.try_to_send("Ada", str(uuid.uuid4())) == 507
        live.eve.press("Submit")
        expect(live.eve.result).to_contain_text("disk is full")
    finally:
        district.sql("DROP FUNCTION fail CASCADE")
    # Her page kept the program and sends it by itself.
    expect(live.eve.best).to_contain_text("90.1")
    live.send()
    live.end()
    assert live.standings() == undisturbed
