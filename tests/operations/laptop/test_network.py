"""A laptop that joins a network and is given another address, in a network namespace of its own."""

import ctypes
import re
import shutil
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, new_page  # noqa: F401
from tests.support.clients import Client
from tests.support.processes import wait_until
from tests.support.programs import REFERENCE
from tests.support.rounds import guest, host_round, submit, wait_for_phase
from tests.support.server import Server

pytestmark = pytest.mark.slow

CLONE_NEWNET = 0x40000000
FIRST, SECOND, STUDENT = "192.168.50.7", "192.168.50.23", "192.168.50.200"
# Gives the server a terminal, as a teacher's has.
IN_A_TERMINAL = """
import os, subprocess, sys
ours, theirs = os.openpty()
subprocess.Popen(sys.argv[1:], stdout=theirs)
os.close(theirs)
while printed := os.read(ours, 4096):
    os.write(1, printed)
"""


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


@pytest.fixture(scope="module", autouse=True)
def own_network():
    """Moves this thread, and so whatever it starts, to a network with nothing else on it."""
    if sys.platform != "linux" or not shutil.which("ip"):
        pytest.skip("Needs Linux and iproute2")
    libc = ctypes.CDLL(None)
    with open("/proc/thread-self/ns/net", "rb") as home:
        if libc.unshare(CLONE_NEWNET):
            pytest.skip("Needs the right to make a network namespace")
        try:
            ip("link set lo up")
            # One to send from, which no adapter lists.
            ip(f"route add local {STUDENT} dev lo")
            yield
        finally:
            assert libc.setns(home.fileno(), CLONE_NEWNET) == 0


@pytest.fixture(scope="module")
def server(own_network, tmp_path_factory):
    folder = tmp_path_factory.mktemp("laptop")
    opener = folder / "opener"
    opener.write_text(f'#!/bin/sh\ncd {folder} && echo "$1" > opening && mv opening opened')
    opener.chmod(0o755)
    laptop = Server(folder, "--lan", BROWSER=str(opener), DISPLAY=":unused")
    laptop.env.pop("SSH_CONNECTION", None)
    laptop.command[:0] = [sys.executable, "-c", IN_A_TERMINAL]
    laptop.opened = folder / "opened"
    with laptop:
        yield laptop
        assert "Traceback" not in laptop.output(), laptop.output()


def student_at(url):
    return Client(url, transport=httpx.HTTPTransport(local_address=STUDENT))


def test_from_no_network_to_a_changed_address_in_the_middle_of_a_round(server, new_page):  # noqa: F811
    first, second = (server.url.replace("127.0.0.1", host) for host in (FIRST, SECOND))
    here = server.url.replace("127.0.0.1", "localhost")
    wait_until(server.opened.exists, "the browser to be opened")
    page = new_page(base_url=here)
    page.allow_errors("ERR_NETWORK_CHANGED")
    page.goto(server.opened.read_text().strip())
    expect(page.get_by_text("This computer is on no network")).to_be_visible()
    expect(page).to_have_url(f"{here}/connect/")

    ip(f"address add {FIRST}/32 dev lo")
    expect(page.get_by_role("definition")).to_have_text(first)
    wait_until(lambda: f"Your class connects at {first}" in server.output(), "the address")
    # The teacher's own visit proves nothing.
    assert "No other device" in Client(first).get(f"{here}/connect/").text
    ada = student_at(first)
    assert ada.get("/connect/").status_code != 200
    expect(page.get_by_role("status")).to_contain_text("1 other device has reached")

    host = guest(server.url, "Host")
    ada.api("POST", "guests", {"nickname": "Ada"})
    path = host_round(host, ada)
    host.api("POST", f"{path}/start")
    code = wait_for_phase(ada, path, "running")["me"]["returnCode"]

    ip(f"address del {FIRST}/32 dev lo")
    ip(f"address add {SECOND}/32 dev lo")
    expect(page.get_by_role("definition")).to_have_text(second)
    expect(page.get_by_text("address has changed")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("No other device")
    wait_until(lambda: f"Your class connects at {second}" in server.output(), "the new address")
    assert second in host.get(f"/{path}/").text

    # Cookies belong to the old address.
    ada = student_at(second)
    ada.post("/rounds/", data={"code": code, "csrfmiddlewaretoken": ada.cookies["csrftoken"]})
    assert submit(ada, path, REFERENCE).status_code == 202
    host.api("POST", f"{path}/end")

    page.get_by_role("link", name="Create your teacher's account").click()
    expect(page).to_have_url(re.compile("/sign-in/link/"))
    expect(page.get_by_label("Email")).to_be_visible()
    [row] = wait_for_phase(host, path, "results")["standings"]
    assert (row["nickname"], row["group"]) == ("Ada", "finished")
