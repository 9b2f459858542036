"""A `rigroom restore --replace` that stands still at one step until it is let go."""

import sys
from contextlib import contextmanager

from tests.support.processes import Process

SCRIPT = """
import pathlib, sys, time
import django
django.setup()
from config.backups import restoring

backup, step, go = sys.argv[1:]
real = getattr(restoring, step)

def held(*arguments):
    result = real(*arguments)
    print("held", flush=True)
    while not pathlib.Path(go).exists():
        time.sleep(0.02)
    return result

setattr(restoring, step, held)
restoring.restore_backup(pathlib.Path(backup), replace=True, say=print)
"""


@contextmanager
def restore_held_after(step, backup, env):
    go, log = backup.with_name(f"go-{step}"), backup.with_name(f"{step}.log")
    process = Process(
        [sys.executable, "-c", SCRIPT, backup, step, go],
        log,
        env=env | {"DJANGO_SETTINGS_MODULE": "config.settings"},
        is_ready=lambda: "held" in log.read_text(),
    )

    def finish():
        go.touch()
        assert process.popen.wait(120) == 0, process.output()

    process.finish = finish
    with process:
        yield process
