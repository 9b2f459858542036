"""The browser's translations, as a script that it keeps: they weigh more than most pages do."""

import gzip
import hashlib
import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JSONCatalog

_ADDRESS = re.compile(r"/static/messages/(?P<language>[a-z-]+)\.\w+\.js")
_FOR_GOOD = "max-age=315360000, public, immutable"


class Script(NamedTuple):
    # Named by content.
    address: str
    plain: bytes
    gzipped: bytes


def catalogue_of(language: str) -> dict[str, Any]:
    view = JSONCatalog()
    folders = [str(path) for path in settings.LOCALE_PATHS]
    view.translation = DjangoTranslation(language, domain="djangojs", localedirs=folders)
    # The rule's answers, since a page may not evaluate its formula. Past 200 they repeat.
    rule = "".join(str(view.translation.plural(count)) for count in range(200))
    return view.get_catalog() | {"Plural-Forms": rule}


@cache
def script_of(language: str) -> Script:
    """It fills the page's `messages` element before any module runs."""
    return script_filling("messages", catalogue_of(language), name=language)


def script_filling(element_id: str, words: dict[str, Any], name: str) -> Script:
    text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
    literal = json.dumps(text, ensure_ascii=False)
    code = f'document.getElementById("{element_id}").textContent = {literal};'.encode()
    digest = hashlib.sha256(code).hexdigest()[:12]
    return Script(f"/static/messages/{name}.{digest}.js", code, gzip.compress(code))


class CatalogueScripts:
    """Middleware, before sessions: an answer that varied by cookie would go at each sign-in."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        asked = _ADDRESS.fullmatch(request.path) if request.method == "GET" else None
        if not asked or asked["language"] not in dict(settings.LANGUAGES):
            return self.get_response(request)
        script = script_of(asked["language"])
        # During an upgrade, a page may come from one release and this from another.
        keeping = _FOR_GOOD if request.path == script.address else "no-store"
        headers = {"Cache-Control": keeping, "Vary": "Accept-Encoding"}
        content = script.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = script.gzipped, "gzip"
        return HttpResponse(content, "text/javascript; charset=utf-8", headers=headers)
