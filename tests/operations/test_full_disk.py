"""A disk that is full is called so, and the server recovers once there is room."""

import shlex
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.clients import Client
from tests.support.processes import wait_until
from tests.support.programs import STARTER
from tests.support.server import Server


def refusal_of(send):
    """The first. A database's files may have some room left inside them."""
    return next(answer for _ in range(500) if (answer := send()).status_code >= 500)


def assert_named_as_full(client):
    refused = refusal_of(lambda: Client(str(client.base_url)).api("POST", "visitors"))
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (507, "no-space")
    assert "disk is full" in refusal_of(lambda: client.submit(STARTER)).text
    ready = client.get("/readyz")
    assert ready.status_code == 503
    assert "RIGROOM_DATA_DIR is full" in ready.text
    assert client.get("/healthz").status_code == 200


def test_files_that_may_not_grow(own_server):
    client = Client(own_server.url).as_visitor()
    process = psutil.Process(own_server.popen.pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, unlimited[1]))
    assert_named_as_full(client)
    process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    assert client.submit(STARTER).status_code == 202


@pytest.mark.slow
def test_a_small_disk_that_fills_up(tmp_path):
    apart = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*apart, "true"]).returncode:
        pytest.skip("a test cannot have a file system of its own here")
    server = Server(tmp_path)
    server.data_dir.mkdir()
    mount = shlex.join(["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", str(server.data_dir)])
    server.command = [*apart, "sh", "-c", f"{mount} && exec {shlex.join(server.command)}"]
    with server:
        client = Client(server.url).as_visitor()
        filler = Path(f"/proc/{server.popen.pid}/root{server.data_dir}/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(24 * 2**20))
        assert client.get("/readyz").status_code == 503
        assert_named_as_full(client)

        filler.unlink()
        assert client.submit(STARTER).status_code == 202
        wait_until(lambda: client.get("/readyz").status_code == 200, "readiness")
