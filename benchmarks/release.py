"""An earlier release's source, to time beside today's in the same run."""

import io
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

FIRST_RELEASE = "b47fba1"
ROOT = Path(__file__).parents[1]


@contextmanager
def first_release() -> Iterator[str]:
    """A folder that holds it. It is taken from git's history, so this needs a full clone."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", FIRST_RELEASE])
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield folder


@contextmanager
def built_first_release() -> Iterator[Path]:
    """The same with its front end built, ready to serve. It uses today's libraries."""
    with first_release() as folder:
        frontend = Path(folder, "frontend")
        (frontend / "node_modules").symlink_to(ROOT / "frontend/node_modules")
        build = ["npx", "--no-install", "vite", "build", "--logLevel", "error"]
        subprocess.run(build, cwd=frontend, check=True)
        yield Path(folder)
