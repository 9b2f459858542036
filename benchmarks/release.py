"""An earlier release's source, to time beside today's in the same run."""

import io
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

FIRST_RELEASE = "b47fba1"


@contextmanager
def first_release() -> Iterator[str]:
    """A folder that holds it. It is taken from git's history, so this needs a full clone."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", FIRST_RELEASE])
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield folder
