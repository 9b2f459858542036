"""A real `rigroom serve`, with a data folder of its own."""

import json
import sys
import textwrap

import httpx

from tests.support.processes import ROOT, Process, free_port, product_environment, rigroom


def is_healthy(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False).status_code == 200
    except httpx.TransportError:
        return False


class Server(Process):
    def __init__(self, folder, *arguments, root=ROOT, **environment):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.root = root
        self.data_dir = folder / "data"
        self.env = product_environment(self.data_dir, root, **environment)
        super().__init__(
            [sys.executable, "manage.py", "serve", "--port", port, *arguments],
            folder / "server.log",
            env=self.env,
            cwd=root,
            is_ready=lambda: is_healthy(self.url),
        )

    def manage(self, *arguments):
        return rigroom(*arguments, env=self.env, root=self.root).stdout

    def python(self, code):
        """Runs code against the server's database; returns the JSON that it prints, if any."""
        printed = self.manage("shell", "--verbosity=0", "--command", textwrap.dedent(code))
        return json.loads(printed) if printed.strip() else None
