"""A lab as one HTML file, which the front end's build makes in English."""

from django.conf import settings
from django.utils.html import format_html
from django.utils.translation import get_language

from common.templatetags.pages import browser_messages

_LANGUAGE = '<html lang="en">'
_MESSAGES = '<script id="messages" type="application/json">{}</script>'


def standalone_page(lab: str) -> str:
    """In the active language."""
    page = (settings.BUILT_DIR / "labs" / f"{lab}.html").read_text(encoding="utf-8")
    page = page.replace(_LANGUAGE, format_html('<html lang="{}">', get_language()), 1)
    return page.replace(_MESSAGES, browser_messages(), 1)
