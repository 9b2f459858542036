"""Python for Windows, under the Wine that tools/get-windows-python.sh sets up."""

import json
import subprocess
import textwrap

from tests.support.processes import ROOT, Process, free_port, product_environment, wait_until
from tests.support.server import is_healthy

FOLDER = ROOT / ".venv/windows"
PYTHON = ["wine", str(FOLDER / "python/python.exe")]
RIGROOM = [*PYTHON, "-P", "-m", "config"]
# Under Wine 8, Python cannot start with a Unix file as its output.
THROUGH_A_PIPE = ["bash", "-c", 'exec "$@" > >(cat) 2>&1', "-"]
# Windows has only the product's own dependencies, and seeding a class needs no client.
WITHOUT_TEST_LIBRARIES = "import sys; sys.modules['tests.support.clients'] = sys\n"


def on_windows(path):
    return f"Z:{path}".replace("/", "\\")


def environment(data_dir):
    env = product_environment(on_windows(data_dir))
    del env["PYTHONPATH"]
    return env | {
        "WINEPREFIX": str(FOLDER / "prefix"),
        "WINEPATH": on_windows(FOLDER / "python/Library/bin"),
        "WINEDEBUG": "-all",
        # Wine's WMI and C library each lack a function that Python or numpy calls.
        "WINEDLLOVERRIDES": "wbemprox,winedbg.exe=d;ucrtbase=n,b",
        # An American Windows, whose files and pipes are cp1252 unless a program says otherwise.
        "LC_ALL": "C.UTF-8",
        "TZ": "America/Los_Angeles",
        "DISPLAY": "",
    }


class WindowsServer(Process):
    def __init__(self, folder, *arguments):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = folder / "Zoë 王's data"
        self.env = environment(self.data_dir)
        super().__init__(
            [*THROUGH_A_PIPE, *RIGROOM, "serve", "--port", self.port, *arguments],
            folder / "server.log",
            env=self.env,
            cwd=folder,
            is_ready=lambda: is_healthy(self.url),
        )

    def _is_up(self):
        """Every file that Wine opens is a call to another process, which load makes very slow."""
        return wait_until(super()._is_up, "the server under Wine", timeout=500)

    def output(self):
        return self.log.read_text("cp1252", "replace")

    def wineserver(self, option):
        """It reaches only the processes of our own prefix."""
        subprocess.run(["wineserver", option], env=self.env, stdin=subprocess.DEVNULL)

    def run(self, *command, **more):
        return subprocess.run(
            list(map(str, command)),
            env=self.env | more,
            cwd=self.log.parent,
            input="",
            capture_output=True,
            encoding="cp1252",
        )

    def manage(self, *arguments, **more):
        done = self.run(*RIGROOM, *arguments, **more)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        code = WITHOUT_TEST_LIBRARIES + textwrap.dedent(code)
        printed = self.manage("shell", "--verbosity=0", "--command", code)
        return json.loads(printed) if printed.strip() else None
