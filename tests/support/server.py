"""A real `rigroom serve`, with a data folder of its own."""

import json
import shutil
import sys
import textwrap
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.processes import ROOT, Process, free_port, product_environment, rigroom
from tests.support.snippets import Snippets

DATABASE = "rigroom.sqlite3"


def is_healthy(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False).status_code == 200
    except httpx.TransportError:
        return False


@cache
def _prepared_folder():
    folder = TemporaryDirectory()
    rigroom("prepare", env=product_environment(folder.name))
    return folder


class Installation:
    """Whatever has the `env` and the `root` of one."""

    _snippets = None

    def manage(self, *arguments):
        return rigroom(*arguments, env=self.env, root=self.root).stdout

    def python(self, code):
        """Runs code against the server's database; returns the JSON that it prints, if any."""
        if self._snippets is None or self._snippets.env != self.env:
            self.end_snippets()
            self._snippets = Snippets(self.env, self.root)
        printed = self._snippets.run(textwrap.dedent(code))
        return json.loads(printed) if printed.strip() else None

    def end_snippets(self):
        if self._snippets:
            self._snippets.close()
        self._snippets = None


class Server(Process, Installation):
    def __init__(self, folder, *arguments, root=ROOT, from_nothing=False, **environment):
        """Unless `from_nothing`, its database begins as a copy of one that is already migrated."""
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.root = root
        self.from_nothing = from_nothing or root != ROOT
        self.data_dir = folder / "data"
        self.env = product_environment(self.data_dir, root, **environment)
        super().__init__(
            [sys.executable, "manage.py", "serve", "--port", port, *arguments],
            folder / "server.log",
            env=self.env,
            cwd=root,
            is_ready=lambda: is_healthy(self.url),
        )

    def start(self):
        if not (self.from_nothing or self.data_dir.exists()):
            self.data_dir.mkdir(parents=True, mode=0o700)
            for file in Path(_prepared_folder().name).glob(f"{DATABASE}*"):
                shutil.copy(file, self.data_dir)
        return super().start()

    def kill(self):
        # A restore may change the secret key, which the snippets' process has read.
        self.end_snippets()
        super().kill()
