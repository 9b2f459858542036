"""Tags for the shell of every page: built scripts, the browser's messages and the site bar."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JSONCatalog

from common.navigation import Invitation, Link, all_invitations, links_for

register = template.Library()

SCRIPT = '<script type="module" src="{}"></script>'


@register.simple_tag
def page_script(name: str) -> SafeString:
    """Loads `frontend/src/pages/<name>`, with its styles and the chunks it imports."""
    entry = f"src/pages/{name}"
    if settings.VITE_URL:
        sources = [f"{settings.VITE_URL}/@vite/client", f"{settings.VITE_URL}/{entry}"]
        return format_html_join("", SCRIPT, ([source] for source in sources))
    *imported, page = chunks = list(_chunks_of(entry, set()))
    styles = ([static(sheet)] for chunk in chunks for sheet in chunk.get("css", []))
    preloads = ([static(chunk["file"])] for chunk in imported)
    return (
        format_html_join("", '<link rel="stylesheet" href="{}">', styles)
        + format_html_join("", '<link rel="modulepreload" href="{}">', preloads)
        + format_html(SCRIPT, static(page["file"]))
    )


@register.simple_tag
def browser_messages() -> SafeString:
    return _catalogue_script(get_language())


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
    view = JSONCatalog()
    folders = [str(path) for path in settings.LOCALE_PATHS]
    view.translation = DjangoTranslation(language, domain="djangojs", localedirs=folders)
    # The rule's answers, since a page may not evaluate its formula. Past 200 they repeat.
    rule = "".join(str(view.translation.plural(count)) for count in range(200))
    return json_script(view.get_catalog() | {"Plural-Forms": rule}, "messages")
