"""`make dev`: Vite reloads the front end in place, and the server restarts when Python changes."""

import os
import shlex
import subprocess
import sys

from watchfiles import PythonFilter, run_process

VITE_PORT = 5173


def main(port: str) -> None:
    os.environ |= {"RIGROOM_DEBUG": "1", "RIGROOM_VITE_URL": f"http://localhost:{VITE_PORT}"}
    vite_command = ["node_modules/.bin/vite", f"--port={VITE_PORT}", "--strictPort"]
    serve = ["serve", "--no-browser", "--port", port]
    with subprocess.Popen([*vite_command, "--logLevel=warn"], cwd="frontend") as vite:
        try:
            run_process(
                ".",
                target=shlex.join([sys.executable, "manage.py", *serve]),
                watch_filter=PythonFilter(extra_extensions=[".html"]),
            )
        finally:
            vite.terminate()


if __name__ == "__main__":
    main(sys.argv[1])
