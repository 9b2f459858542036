import os
import sys

BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def give_way() -> None:
    """Lowers this process's priority below that of the web process."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
