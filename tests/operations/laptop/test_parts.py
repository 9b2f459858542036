from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from django.core.management import CommandError
from django.db import OperationalError
from django.utils import timezone

from common import arrival, clock
from operations.backups import automatic
from operations.laptop import browser

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("system", "is_terminal", "variables", "opens"),
    [
        ("win32", True, [], True),
        ("darwin", True, [], True),
        ("linux", True, ["WAYLAND_DISPLAY"], True),
        ("linux", True, [], False),
        ("win32", False, [], False),
        ("darwin", True, ["SSH_CONNECTION"], False),
    ],
)
def test_a_browser_opens_only_for_someone_there(monkeypatch, system, is_terminal, variables, opens):
    stdout = SimpleNamespace(isatty=lambda: is_terminal)
    monkeypatch.setattr(browser, "sys", SimpleNamespace(platform=system, stdout=stdout))
    monkeypatch.setattr(browser, "os", SimpleNamespace(environ=dict.fromkeys(variables, "1")))
    monkeypatch.setattr(browser, "threading", threads := Mock())
    browser.open_for_teacher("http://localhost:1/")
    assert threads.Thread.called == opens


def test_the_connect_page_needs_no_account_only_at_the_laptop_itself(client, db, settings):
    def get(query="", host="localhost:8000", source="127.0.0.1"):
        return client.get(f"/connect/{query}", HTTP_HOST=host, REMOTE_ADDR=source)

    assert "rigroom serve --lan" in get().text
    assert 'href="/sign-in/link/a-b/"' in get("?first=/sign-in/link/a-b/").text
    assert "Create your" not in get("?first=javascript:alert(1)").text
    assert get(source="192.168.1.8").status_code != 200
    assert get(host="testserver").status_code != 200
    settings.EMBEDDED = False
    assert get().status_code != 200


@pytest.fixture
def backups(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


def test_only_the_oldest_automatic_backups_go_and_only_after_a_good_one(backups, db, monkeypatch):
    # Dated ahead, as by a wrong clock, so that the new one sorts first.
    kinds = ("daily", "before-upgrade", "before-restore", "backup")
    old = {f"2999-01-0{day}-080000-{kind}.zip" for day in range(1, 10) for kind in kinds}
    old |= {"my-daily.zip", "2999-99-99-080000-daily.zip"}
    for name in old:
        (backups / name).touch()
    with monkeypatch.context() as patch:
        patch.setattr(automatic, "write_backup", Mock(side_effect=CommandError))
        with pytest.raises(CommandError):
            automatic.write_and_prune("daily")
    assert {path.name for path in backups.iterdir()} == old

    new, _ = automatic.write_and_prune("daily")
    gone = {f"2999-01-0{day}-080000-daily.zip" for day in (1, 2, 3)}
    assert {path.name for path in backups.iterdir()} == old - gone | {new.name}


@pytest.mark.parametrize(("hours_ago", "is_due"), [(3, False), (23, True), (-900, True)])
def test_a_backup_is_due_daily_but_not_on_the_first_day(backups, hours_ago, is_due):
    at = timezone.now() - timedelta(hours=hours_ago)
    (backups / f"{at:%Y-%m-%d-%H%M%S}-daily.zip").touch()
    assert automatic.is_due(LONG_AGO) == is_due
    assert not automatic.is_due(timezone.now())


@pytest.fixture
def laptop(monkeypatch):
    """Its clocks stand still until they are moved."""
    now = SimpleNamespace(wall=1e9, steady=0.0)
    fake = SimpleNamespace(time=lambda: now.wall, monotonic=lambda: now.steady)
    monkeypatch.setattr(clock, "time", fake)
    monkeypatch.setattr(clock.Watch, "_beat", lambda self: None)
    now.watch = clock.Watch()
    now.watch.start()
    for name in ("moved", "unsettled_since"):
        monkeypatch.setattr(clock, name, getattr(now.watch, name))
    return now


@pytest.mark.parametrize(
    ("wall", "steady", "jump"), [(9, 9, 0), (0.5, 0, 0), (61, 1, 60), (-59, 1, -60), (60, 60, 60)]
)
def test_a_step_or_a_sleep_is_a_jump_and_a_stall_is_not(laptop, wall, steady, jump):
    laptop.wall += wall
    laptop.steady += steady
    assert laptop.watch.moved() == laptop.watch.moved() == timedelta(seconds=jump)


def test_a_request_that_waits_through_a_step_moves_with_its_deadline(laptop):
    request = SimpleNamespace(scope={"arrived_at": LONG_AGO, "clock_moved": clock.moved()})
    laptop.wall -= 60
    assert arrival.arrival_of(request) == LONG_AGO - timedelta(seconds=60)


def test_no_round_closes_until_a_jump_has_been_stored(laptop, transactional_db, monkeypatch):
    monkeypatch.setattr(clock.jumped, "send", send := Mock(side_effect=[OperationalError, None]))
    laptop.wall += 60
    laptop.watch.settle()
    assert arrival.answered_until().timestamp() == 1e9
    laptop.watch.settle()
    laptop.watch.settle()
    assert arrival.answered_until().timestamp() > 1e9 + 60
    assert send.call_count == 2
