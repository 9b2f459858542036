import os
import shutil
import subprocess

import pytest

from tests.support.clients import Client
from tests.support.processes import ROOT, Process, free_port, product_environment
from tests.support.programs import HAIRCUT, REFERENCE
from tests.support.server import is_healthy


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_make_run_sets_up_a_fresh_copy_and_scores_a_submission(tmp_path):
    copy = tmp_path / "rigroom"
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    env = product_environment("")
    for name in ("PYTHONPATH", "RIGROOM_BUILT_DIR", "VIRTUAL_ENV", "MAKEFLAGS", "MAKELEVEL"):
        env.pop(name, None)
    port = free_port()
    url = f"http://127.0.0.1:{port}"

    command = ["make", "run", f"PORT={port}"]
    with Process(command, tmp_path / "log", env=env, cwd=copy, is_ready=lambda: is_healthy(url)):
        client = Client(url).as_visitor()
        assert "/static/assets/workbench-" in client.get(f"/challenges/{HAIRCUT}/").text
        with client.socket() as socket:
            socket.next("snapshot")
            client.submit(REFERENCE)
            assert socket.next("attempt")["attempt"]["result"]["stars"] == 3
    assert {"rigroom.sqlite3", "secret-key"} <= set(os.listdir(copy / "data"))
