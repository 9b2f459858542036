"""Python for the browser: pinned files, fetched once through the user's own npm and pip."""

import hashlib
import importlib.util
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from django.core.management import CommandError

FETCH_TIMEOUT_S = 600
# The Python that this Pyodide is, and the platform that its compiled wheels must be for.
PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
_COMPILED = f"cp314-cp314-{PLATFORM}"


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str
    tag: str = "py3-none-any"

    @property
    def file_name(self) -> str:
        ending = ".tgz" if self == PYODIDE else f"-{self.tag}.whl"
        return f"{self.name}-{self.version}{ending}"


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
WHEELS = (
    # A pre-release: no final release of numpy has a WebAssembly wheel yet.
    Pin(
        "numpy",
        "2.6.0rc1",
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
        _COMPILED,
    ),
    Pin(
        "pydantic_core",
        "2.50.5",
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
        _COMPILED,
    ),
    Pin("pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    Pin(
        "annotated_types",
        "0.8.0",
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
    ),
    Pin(
        "typing_extensions",
        "4.16.0",
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    ),
    Pin(
        "typing_inspection",
        "0.4.5",
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
    ),
)
# Renamed where a plain file server may not know the ending.
_PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}


def runtime_files(cache: Path, report: Callable[[str], None]) -> dict[str, bytes]:
    """By name in the site's engine folder. Those under `packages/` are to be unpacked."""
    files = {}
    with tarfile.open(_cached(PYODIDE, cache, report)) as archive:
        for packed, name in _PYODIDE_FILES.items():
            member = archive.extractfile(f"package/{packed}")
            assert member is not None
            files[name] = member.read()
    for pin in WHEELS:
        files[f"packages/{pin.name}-{pin.version}.zip"] = _trimmed(_cached(pin, cache, report))
    return files


def _trimmed(wheel: Path) -> bytes:
    """Without its tests and type stubs, which every student would download."""
    packed = io.BytesIO()
    with zipfile.ZipFile(wheel) as whole, zipfile.ZipFile(packed, "w") as kept:
        for member in whole.infolist():
            if "/tests/" not in member.filename and not member.filename.endswith(".pyi"):
                kept.writestr(member, whole.read(member))
    return packed.getvalue()


def _cached(pin: Pin, cache: Path, report: Callable[[str], None]) -> Path:
    kept = cache / pin.file_name
    if _is_pinned_file(kept, pin):
        return kept
    report(f"Fetching {pin.name} {pin.version}")
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        _fetch(pin, folder, advice=f"You can also put {pin.file_name} in {cache} yourself.")
        fetched = Path(folder, pin.file_name)
        if not _is_pinned_file(fetched, pin):
            raise CommandError(
                f"The registry's {pin.file_name} is not the pinned file, whose SHA-256 is "
                f"{pin.sha256}. It was not used."
            )
        return fetched.replace(kept)


def _is_pinned_file(path: Path, pin: Pin) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256


def _fetch(pin: Pin, folder: str, advice: str) -> None:
    client, command = ("npm", _npm(pin, folder)) if pin == PYODIDE else ("pip", _pip(pin, folder))
    failure = f"{client} could not fetch {pin.name} {pin.version}"
    try:
        subprocess.run(
            command, check=True, capture_output=True, errors="replace", timeout=FETCH_TIMEOUT_S
        )
    except FileNotFoundError:
        raise CommandError(f"{failure}, because {client} is not installed. {advice}") from None
    except subprocess.TimeoutExpired:
        raise CommandError(f"{failure} within {FETCH_TIMEOUT_S} s. {advice}") from None
    except subprocess.CalledProcessError as error:
        said = error.stderr.strip()[-1500:]
        raise CommandError(f"{failure} from its configured registry. {advice}\n{said}") from None


def _npm(pin: Pin, folder: str) -> list[str]:
    npm = shutil.which("npm") or "npm"
    options = ["--ignore-scripts", "--loglevel=error", f"--pack-destination={folder}"]
    return [npm, "pack", f"{pin.name}@{pin.version}", *options]


def _pip(pin: Pin, folder: str) -> list[str]:
    # An environment that uv made has no pip of its own.
    has_own = importlib.util.find_spec("pip") is not None
    pip = [sys.executable, "-m", "pip"] if has_own else [shutil.which("pip3") or "pip"]
    target = [f"--platform={PLATFORM}", f"--python-version={PYTHON_VERSION}"]
    options = ["--no-deps", "--only-binary=:all:", "--no-input", "--disable-pip-version-check"]
    return [*pip, "download", f"{pin.name}=={pin.version}", *target, *options, f"--dest={folder}"]
