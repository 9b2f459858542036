"""The `simulator` package, packed for the browser, and its sentences in the active language."""

import ast
import io
import zipfile
from pathlib import Path

from django.utils.translation import gettext

import simulator

_PACKAGE = Path(simulator.__file__).parent


def engine_archive() -> bytes:
    sources = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in _package_files()}
    # The engine imports it, for its old import paths.
    for name in ("released/__init__.py", "released/paths.py"):
        sources[name] = _PACKAGE.parent / name
    sources["in_worker.py"] = Path(__file__).with_name("in_worker.py")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in sources.items():
            # A bare ZipInfo has a fixed date, so the same engine always packs to the same bytes.
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def engine_catalogue() -> dict[str, str]:
    """Only the engine's own strings: the server's catalogue also has words meant for teachers."""
    strings = {
        node.value
        for path in _package_files()
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and "\r" not in node.value
    }
    return {text: gettext(text) for text in sorted(strings) if gettext(text) != text}


def _package_files() -> list[Path]:
    found = sorted(_PACKAGE.rglob("*"))
    return [path for path in found if path.is_file() and "__pycache__" not in path.parts]
