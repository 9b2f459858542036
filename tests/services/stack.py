"""A served installation: PostgreSQL, Redis, daphne, Celery workers and beat, all our own."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import psycopg
import pytest
import yaml

from tests.support.processes import ROOT, Process, free_port, product_environment, rigroom
from tests.support.server import is_healthy

COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())


def find_program(name):
    debian_folders = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(debian_folders))
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def accepts_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres(Process):
    def __init__(self, folder, log, *settings, copy_of=None):
        # PostgreSQL refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        create = [find_program("initdb"), "-D", folder, "-U", "rigroom", "-A", "trust", "-N"]
        fill = ["cp", "-a", f"{copy_of}/.", folder] if copy_of else [*create, "-E", "UTF8"]
        subprocess.run(fill, user=user, cwd=folder, check=True, capture_output=True)
        port = free_port()
        self.url = f"postgres://rigroom@127.0.0.1:{port}/postgres"
        command = [find_program("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", port, "-k", ""]
        command += [f"--{setting}" for setting in settings]
        super().__init__(command, log, is_ready=self._answers, cwd=folder, user=user)

    def _answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def running_postgres(log, *settings, copy_of=None):
    # Not under pytest's folder, which only its owner can enter.
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(folder, log, *settings, copy_of=copy_of) as postgres,
    ):
        yield postgres


@cache
def _prepared_cluster(root):
    """Migrating takes longer than most of the tests that need it done."""
    folder = tempfile.TemporaryDirectory()
    with (
        tempfile.TemporaryDirectory() as other,
        Postgres(folder.name, Path(other) / "postgres.log") as postgres,
    ):
        env = product_environment(other, root, DATABASE_URL=postgres.url)
        rigroom(*compose_arguments("prepare"), env=env, root=root)
    return folder


class Redis(Process):
    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        super().__init__(
            [find_program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""],
            folder / "redis.log",
            is_ready=lambda: accepts_connections(port),
            cwd=folder,
        )


def compose_arguments(service):
    """What docker-compose.yml passes to `rigroom` for a service."""
    program, *arguments = COMPOSE["services"][service]["command"]
    assert program == "rigroom"
    return arguments


class Stack(ExitStack):
    """Runs docker-compose.yml's own commands as plain processes."""

    def __init__(self, folder, root=ROOT):
        super().__init__()
        self.folder, self.root = folder, root

    def start_storage(self, prepare=True, **environment):
        copy_of = _prepared_cluster(self.root).name if prepare else None
        log = self.folder / "postgres.log"
        self.postgres = self.enter_context(running_postgres(log, copy_of=copy_of))
        self.redis = self.enter_context(Redis(self.folder))
        self.env = product_environment(
            self.folder / "data",
            self.root,
            DATABASE_URL=self.postgres.url,
            REDIS_URL=self.redis.url,
            RIGROOM_SECRET_KEY=secrets.token_urlsafe(48),
        )
        self.env |= environment

    def start_web(self):
        port = free_port()
        url = f"http://127.0.0.1:{port}"
        # The later flags win.
        arguments = [*compose_arguments("web"), "--bind", "127.0.0.1", "--port", port]
        web = self._start(f"web-{port}", arguments, is_ready=lambda: is_healthy(url))
        web.url = url
        return web

    def start_worker(self, name="worker"):
        return self._start(name, compose_arguments("worker"))

    def start_beat(self):
        return self._start("beat", compose_arguments("beat"))

    def _start(self, name, arguments, **options):
        command = [sys.executable, "manage.py", *arguments]
        process = Process(
            command, self.folder / f"{name}.log", env=self.env, cwd=self.root, **options
        )
        self.callback(process.kill)
        return process.start()
