"""Runs Python on an installation's database, without loading Django again for each snippet."""

import json
import os
import subprocess
import sys
import threading
import traceback
from contextlib import redirect_stdout
from io import StringIO


class Snippets:
    def __init__(self, env, root):
        self.env = dict(env)
        self.turn = threading.Lock()
        code = "from tests.support.snippets import answer; answer(globals())"
        self.popen = subprocess.Popen(
            [sys.executable, "manage.py", "shell", "--verbosity=0", "--command", code],
            cwd=root,
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, code):
        with self.turn:
            print(json.dumps(code), file=self.popen.stdin, flush=True)
            printed, failure = json.loads(self.popen.stdout.readline())
        assert failure is None, failure
        return printed

    def close(self):
        self.popen.kill()
        self.popen.communicate()


def answer(names_in_shell):
    """Each snippet gets a copy of this process, so none sees what another kept in memory."""
    from django.db import connections
    from django.urls import get_resolver

    assert get_resolver().url_patterns
    connections.close_all()
    for line in sys.stdin:
        if child := os.fork():
            if os.waitpid(child, 0)[1]:
                print(json.dumps(["", "The snippet's process died."]), flush=True)
            continue
        failure = None
        with redirect_stdout(StringIO()) as printed:
            try:
                exec(json.loads(line), names_in_shell)
            except BaseException:
                failure = traceback.format_exc()
        connections.close_all()
        print(json.dumps([printed.getvalue(), failure]), flush=True)
        os._exit(0)
