"""The older libraries that Macs get, under a real server on this system."""

import os
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client
from tests.support.installing import UV
from tests.support.processes import ROOT
from tests.support.programs import REFERENCE
from tests.support.server import Server

pytestmark = pytest.mark.slow

INTEL_MAC = {"sys_platform": "darwin", "platform_machine": "x86_64", "platform_system": "Darwin"}


def only_on_intel_macs():
    command = [UV, "export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes"]
    lines = subprocess.check_output([*command, "--no-annotate", "--no-header"], cwd=ROOT, text=True)
    return [
        f"{need.name}{need.specifier}"
        for need in map(Requirement, lines.splitlines())
        if need.marker and need.marker.evaluate(INTEL_MAC) and not need.marker.evaluate()
    ]


def test_a_socket_plays_scores_and_refuses_too_much(tmp_path):
    older = tmp_path / "older"
    install = [UV, "pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
    subprocess.run([*install, "--target", older, *only_on_intel_macs()], check=True)
    assert {"autobahn", "cryptography"} <= set(os.listdir(older))
    with Server(tmp_path, PYTHONPATH=f"{older}{os.pathsep}{ROOT}") as server:
        client = Client(server.url).as_visitor()
        with client.socket() as socket:
            socket.next("snapshot")
            socket.send("run", program=REFERENCE)
            socket.next("frames")
            client.submit(REFERENCE)
            assert socket.next("attempt")["attempt"]["result"]["stars"] == 3
            with pytest.raises(ConnectionClosed):  # noqa: PT012
                socket.connection.send("x" * 2**21)
                socket.next("never")
        # A form's kept answer is encrypted.
        headers = {"X-CSRFToken": client.cookies["csrftoken"], "Idempotency-Key": "k" * 32}
        assert client.post("/api/v1/visitors", headers=headers).is_success
    assert "Traceback" not in server.output()
