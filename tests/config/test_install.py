"""Rigroom as a package, in a clean environment away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.clients import Client
from tests.support.installing import UV
from tests.support.processes import ROOT, Process, free_port, product_environment
from tests.support.programs import HAIRCUT, REFERENCE
from tests.support.server import is_healthy

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


def clean_environment(data_dir=""):
    env = product_environment(data_dir)
    for name in ("PYTHONPATH", "RIGROOM_BUILT_DIR", "VIRTUAL_ENV", "MAKEFLAGS", "MAKELEVEL"):
        env.pop(name, None)
    return env


def run(*command, cwd, **environment):
    env = clean_environment() | environment
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def copy(tmp_path):
    """What a clone would hold, uncommitted edits included."""
    folder = tmp_path / "source"
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder


def check_that_it_serves(command, cwd, env):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [str(part).format(port=port) for part in command]
    with Process(command, cwd / "log", env=env, cwd=cwd, is_ready=lambda: is_healthy(url)):
        client = Client(url).as_visitor()
        files = re.findall(r'"(/static/[^"]+)"', client.get(f"/challenges/{HAIRCUT}/").text)
        assert any("workbench" in file for file in files)
        assert "/static/licences.html" in files
        assert {client.get(file).status_code for file in files} == {200}
        with client.socket() as socket:
            socket.next("snapshot")
            client.submit(REFERENCE)
            assert socket.next("attempt")["attempt"]["result"]["stars"] == 3


def test_make_run_sets_up_a_fresh_clone_and_its_wheel_needs_no_node(copy, tmp_path):
    check_that_it_serves(["make", "run", "PORT={port}"], copy, clean_environment())
    assert {"rigroom.sqlite3", "secret-key"} <= set(os.listdir(copy / "data"))

    run("make", "wheel", cwd=copy)
    wheel = shutil.move(next(copy.glob("dist/*.whl")), tmp_path)
    with zipfile.ZipFile(wheel) as archive:
        assert any(name.endswith("/licenses/LICENSE") for name in archive.namelist())
        assert "offline/notices/Pyodide.txt" in archive.namelist()
    shutil.rmtree(copy)
    no_node = {"PATH": str(tmp_path / "env/bin")}
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "env", wheel, cwd=tmp_path, **no_node)
    env = clean_environment(tmp_path / "data") | no_node
    check_that_it_serves(["rigroom", "serve", "--port", "{port}"], tmp_path, env)


def test_pip_installs_from_a_git_repository(copy, tmp_path):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        run("git", *step, cwd=copy)
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run("env/bin/pip", "install", "--no-compile", f"git+file://{copy}", cwd=tmp_path)
    shutil.rmtree(copy)
    command = [tmp_path / "env/bin/rigroom", "serve", "--port", "{port}"]
    check_that_it_serves(command, tmp_path, clean_environment(tmp_path / "data"))
