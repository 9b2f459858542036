import sys
import time
from pathlib import Path

TRIES, PAUSE_S = 20, 0.1


def replace_file(draft: Path, path: Path) -> None:
    """Windows refuses while either is open, and a virus scanner opens every new file briefly."""
    for _ in range(TRIES if sys.platform == "win32" else 0):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(PAUSE_S)
    draft.replace(path)
