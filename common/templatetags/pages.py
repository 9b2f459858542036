"""Tags for the shell of every page: built scripts, the browser's messages and the site bar."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from common.catalogues import catalogue_of, script_of
from common.navigation import Invitation, Link, all_invitations, links_for

register = template.Library()

SCRIPT = '<script type="module" src="{}"></script>'


@register.simple_tag
def page_script(name: str, *soon: str) -> SafeString:
    """Loads `frontend/src/pages/<name>`, with its styles and the chunks it imports.

    `soon` are modules under `frontend/src/` that it is sure to `import()` as it starts. They are
    fetched alongside, if the build has them.
    """
    entry = f"src/pages/{name}"
    if settings.VITE_URL:
        sources = [f"{settings.VITE_URL}/@vite/client", f"{settings.VITE_URL}/{entry}"]
        return format_html_join("", SCRIPT, ([source] for source in sources))
    return _built_script(entry, *soon)


@cache
def _built_script(entry: str, *soon: str) -> SafeString:
    seen: set[str] = set()
    chunks = list(_chunks_of(entry, seen))
    page = chunks[-1]
    for module in soon:
        if f"src/{module}" in _manifest():
            chunks += _chunks_of(f"src/{module}", seen)
    styles = ([static(sheet)] for chunk in chunks for sheet in chunk.get("css", []))
    preloads = ([static(chunk["file"])] for chunk in chunks if chunk is not page)
    return (
        format_html_join("", '<link rel="stylesheet" href="{}">', styles)
        + format_html_join("", '<link rel="modulepreload" href="{}">', preloads)
        + format_html(SCRIPT, static(page["file"]))
    )


@register.simple_tag
@cache
def kept_static(name: str) -> str:
    """For a file outside the build that `WHITENOISE_IMMUTABLE_FILE_TEST` lets browsers keep."""
    digest = hashlib.sha256(Path(str(finders.find(name))).read_bytes()).hexdigest()
    return f"{static(name)}?{digest[:12]}"


@register.simple_tag
def browser_messages() -> SafeString:
    """The whole catalogue, for a page that has no server behind it."""
    return _catalogue_script(get_language())


@register.simple_tag
def linked_messages() -> SafeString:
    """The same from a script that browsers keep. If that fails to come, the page is in English."""
    if (language := get_language()) == settings.LANGUAGE_CODE:
        return _catalogue_script(language)
    link = format_html('<script defer src="{}"></script>', script_of(language).address)
    return json_script({}, "messages") + link


@register.simple_tag(takes_context=True)
def site_links(context: template.Context) -> list[Link]:
    request = context.get("request")
    return links_for(request) if request else []


@register.simple_tag
def invitations() -> list[Invitation]:
    return all_invitations()


def _chunks_of(name: str, seen: set[str]) -> Iterator[dict[str, Any]]:
    seen.add(name)
    chunk = _manifest()[name]
    for imported in chunk.get("imports", []):
        if imported not in seen:
            yield from _chunks_of(imported, seen)
    yield chunk


@cache
def _manifest() -> dict[str, dict[str, Any]]:
    return dict(json.loads((settings.BUILT_DIR / "manifest.json").read_bytes()))


@cache
def _catalogue_script(language: str) -> SafeString:
    return json_script(catalogue_of(language), "messages")
