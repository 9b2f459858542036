import sys
from contextlib import suppress

# Enough for the largest round. macOS refuses more than its figure, whatever its hard limit says.
WANTED = 10240 if sys.platform == "darwin" else 65536


def allow_many_open_files() -> None:
    """Each player holds up to eight connections, and a shell may allow only 256 files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
