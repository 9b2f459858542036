import os
import sys
import threading
import webbrowser


def open_for_teacher(address: str) -> None:
    """Only for someone who sits at this computer and typed the command."""
    is_remote = "SSH_CONNECTION" in os.environ
    has_screen = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ["DISPLAY", "WAYLAND_DISPLAY"])
    )
    if sys.stdout.isatty() and has_screen and not is_remote:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
