"""A file that a worker or the timer keeps fresh while it works.

`python -m operations.heartbeat` is their health check. It runs often, so it loads no Django.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

VARIABLE = "RIGROOM_HEARTBEAT_FILE"
EVERY_S = 5
STALE_AFTER_S = 30


def beat(**signal: object) -> None:
    if file := os.environ.get(VARIABLE):
        # A full disk should fail the check, and not the work.
        with suppress(OSError):
            Path(file).touch()


def trouble() -> str | None:
    try:
        age = time.time() - Path(os.environ[VARIABLE]).stat().st_mtime
    except (KeyError, OSError):
        return f"There is no heartbeat yet at {VARIABLE}."
    return f"The last heartbeat was {age:.0f} s ago." if age > STALE_AFTER_S else None


if __name__ == "__main__":
    sys.exit(trouble())
