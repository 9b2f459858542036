"""Programs that a test starts on loopback, and ends."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, timeout=60):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


def product_environment(data_dir, root=ROOT, **more):
    """The environment of a real installation: none of the test run's own settings."""
    ours = ("DJANGO_", "RIGROOM_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(ours) or name == "RIGROOM_BUILT_DIR"
    }
    return kept | {"RIGROOM_DATA_DIR": str(data_dir), "PYTHONPATH": str(root)} | more


def rigroom(*arguments, env, stdin=None, check=True, root=ROOT):
    command = [sys.executable, "manage.py", *map(str, arguments)]
    done = subprocess.run(command, cwd=root, env=env, input=stdin, capture_output=True, text=True)
    assert not check or done.returncode == 0, done.stderr
    return done


class Process:
    """A program in its own process group, so that its children end with it."""

    def __init__(self, command, log, *, env=None, is_ready=lambda: True, cwd=ROOT, user=None):
        self.command, self.log, self.is_ready = list(map(str, command)), Path(log), is_ready
        self.options = {"env": env, "cwd": cwd, "user": user}
        self.popen = None

    def start(self):
        with self.log.open("a") as log:
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.options,
            )
        try:
            wait_until(self._is_up, f"{self.command} to start", timeout=120)
        except BaseException:
            self.kill()
            raise
        return self

    def _is_up(self):
        assert self.popen.poll() is None, f"{self.command} ended:\n{self.output()}"
        return self.is_ready()

    def output(self):
        return self.log.read_text()

    def signal_group(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, number)

    def stop(self, number=signal.SIGTERM):
        if self.popen and self.popen.poll() is None:
            self.popen.send_signal(number)
            with suppress(subprocess.TimeoutExpired):
                self.popen.wait(15)
        self.kill()

    def kill(self):
        if self.popen:
            self.signal_group(signal.SIGKILL)
            self.popen.wait()
            self.popen = None

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
