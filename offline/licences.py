"""The practice site's page of licences: the front end's, with those of its engine."""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.utils.html import format_html_join

# Pyodide's package holds no licence, neither its own nor those of what is compiled into it.
_KEPT = Path(__file__).with_name("notices")


def licences_page(runtime: dict[str, bytes]) -> str:
    notices = [
        (path.stem.replace("-", " "), path.read_text(encoding="utf-8"))
        for path in sorted(_KEPT.glob("*.txt"), reverse=True)
    ]
    notices += [
        (Path(name).stem.replace("-", " "), "\n\n".join(_notices_in(wheel)))
        for name, wheel in runtime.items()
        if name.startswith("packages/")
    ]
    sections = format_html_join(
        "\n", "<details><summary>{}</summary><pre>{}</pre></details>", notices
    )
    page = (settings.BUILT_DIR / "licences.html").read_text(encoding="utf-8")
    return page.replace("</main>", f"<h2>The practice site's engine</h2>\n{sections}\n</main>")


def _notices_in(wheel: bytes) -> Iterator[str]:
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        for name in archive.namelist():
            if found := re.search(r"\.dist-info/licenses/(.*[^/])$", name):
                yield f"{found[1]}\n\n{archive.read(name).decode(errors='replace')}"
            elif name.endswith(".cyclonedx.json"):
                yield "Compiled into it:"
                for part in json.loads(archive.read(name))["components"]:
                    terms = ", ".join(licence["expression"] for licence in part["licenses"])
                    yield f"{part['name']} {part['version']} ({terms}) {part.get('author', '')}"
