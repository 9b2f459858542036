"""A real server with no kernel stamps, as off Linux, that stalls, sleeps and has its clock set."""

import signal
import struct
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from common.clock import LEAST_SLEEP_S
from tests.browser.conftest import browser, new_page  # noqa: F401
from tests.browser.round_page import RoundPage, without_3d
from tests.support.processes import wait_until
from tests.support.programs import REFERENCE
from tests.support.rounds import guest, host_round, submit, wait_for_phase
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="LD_PRELOAD")]

HOUR = 3600
WITHOUT_KERNEL_STAMPS = """
from common import arrival
from config.cli import main
arrival.KERNEL_STAMPS = False
main()
"""


class Laptop(Server):
    def __init__(self, folder):
        library, self.step_file, self.ahead_s = folder / "clock.so", folder / "step", 0
        source = Path(__file__).with_name("stepped_clock.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        self.step_file.write_bytes(bytes(8))
        super().__init__(folder, LD_PRELOAD=str(library), CLOCK_STEP_FILE=str(self.step_file))
        self.command[1:2] = ["-c", WITHOUT_KERNEL_STAMPS]

    def step_clock(self, seconds):
        self.ahead_s += seconds
        with self.step_file.open("r+b") as file:
            file.write(struct.pack("q", self.ahead_s))

    @contextmanager
    def frozen(self):
        self.signal_group(signal.SIGSTOP)
        try:
            yield
        finally:
            self.signal_group(signal.SIGCONT)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("laptop")) as laptop:
        yield laptop
        assert "Traceback" not in laptop.output(), laptop.output()


def seconds_left(view):
    return (view["closesAt"] - view["serverTime"]) / 1000


def begun(server, *names):
    host, *players = (guest(server.url, name) for name in ("Host", *names))
    path = host_round(host, *players)
    host.api("POST", f"{path}/start")
    wait_for_phase(host, path, "running")
    return path, host, *players


def test_a_round_keeps_its_time_and_its_order_through_steps_and_sleep(server, new_page):  # noqa: F811
    path, host, ada, ben, cy = begun(server, "Ada", "Ben", "Cy")
    eve = RoundPage(without_3d(new_page(reduced_motion="reduce")))
    eve.page.allow_errors("WebSocket|Failed to load resource")
    eve.join(path.removeprefix("rounds/"), "Eve")
    eve.wait_to_play()
    assert submit(ada, path, REFERENCE).status_code == 202

    def check_eves_clock_after_adding(minutes):
        """The added time shows that the page has heard from the server since the step."""
        view = host.api("POST", f"{path}/time", {"seconds": 60 * minutes}).json()
        left = seconds_left(view)
        wait_until(lambda: left - 60 < shown_s() <= left + 5, "Eve's clock", timeout=30)

    def shown_s():
        minutes, seconds = eve.clock.text_content().split(":")[-2:]
        return 60 * int(minutes) + int(seconds)

    # Forward is also how sleep looks on Linux and macOS.
    for step_s, player in ((3 * HOUR, ben), (-5 * HOUR, cy)):
        before, began = host.api("GET", path).json(), time.monotonic()
        server.step_clock(step_s)
        assert submit(player, path, REFERENCE).status_code == 202
        after = host.api("GET", path).json()
        assert after["phase"] == "running"
        assert after["closesAt"] - before["closesAt"] == pytest.approx(1000 * step_s, abs=500)
        assert seconds_left(before) - seconds_left(after) <= time.monotonic() - began + 1
        check_eves_clock_after_adding(2)

    # And this is how it looks on Windows. It outlasts the round's last five seconds.
    host.api("POST", f"{path}/end")
    with server.frozen():
        time.sleep(LEAST_SLEEP_S + 0.5)
    assert host.api("GET", path).json()["phase"] == "running"

    # The timer still runs, with the clock behind where it started.
    standings = wait_for_phase(host, path, "results")["standings"]
    assert [(row["rank"], row["nickname"]) for row in standings[:3]] == [
        (1, "Ada"),
        (2, "Ben"),
        (3, "Cy"),
    ]
    expect(eve.standings).to_have_text(["Ada", "Ben", "Cy", "Eve"])


def test_a_stall_across_the_deadline_refuses_nobody_who_was_in_time(server):
    path, host, ada, ben, cy = begun(server, "Ada", "Ben", "Cy")
    ends_at = time.monotonic() + seconds_left(host.api("POST", f"{path}/end").json())
    # Ada's connection is open already. Ben's has yet to be accepted, behind many others.
    ada.api("GET", path)
    ben.headers["Connection"] = cy.headers["Connection"] = "close"
    ben.api("GET", path)
    with ThreadPoolExecutor(22) as threads:
        with server.frozen():
            for _ in range(20):
                threads.submit(cy.get, "/healthz")
            sent = [threads.submit(submit, player, path, REFERENCE) for player in (ada, ben)]
            time.sleep(max(0, ends_at + 1.5 - time.monotonic()))
        assert [each.result().status_code for each in sent] == [202, 202]
    standings = wait_for_phase(host, path, "results")["standings"]
    assert [row["group"] for row in standings] == ["finished", "finished", "absent"]
    assert submit(cy, path, REFERENCE).status_code == 409


def test_the_next_day_brings_a_backup(server):
    folder = server.data_dir / "backups"
    assert not folder.exists()
    server.step_clock(30 * HOUR)
    [backup] = wait_until(lambda: list(folder.glob("*.zip")), "the daily backup")
    assert backup.name.endswith("-daily.zip")
    server.step_clock(-30 * HOUR)
