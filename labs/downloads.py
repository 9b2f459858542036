"""A lab as one HTML file, which the front end's build makes in English."""

import json
from base64 import b64encode

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import get_language, gettext

from common.chinese_font import slices_for
from common.templatetags.pages import browser_messages

_LANGUAGE = '<html lang="en">'
_MESSAGES = '<script id="messages" type="application/json">{}</script>'
_FONT = '<style id="chinese-font" media="not all">'
_OLD_BROWSER = '<div id="old-browser"></div>'
_LICENCES = "<summary>Licences</summary>"


def standalone_page(lab: str) -> str:
    """In the active language."""
    page = (settings.BUILT_DIR / "labs" / f"{lab}.html").read_text(encoding="utf-8")
    page = page.replace(_LANGUAGE, format_html('<html lang="{}">', get_language()), 1)
    page = page.replace(_LICENCES, format_html("<summary>{}</summary>", gettext("Licences")), 1)
    page = page.replace(_OLD_BROWSER, render_to_string("old_browser.html"), 1)
    messages = browser_messages()
    words = json.loads(messages[messages.index("{") : messages.rindex("}") + 1])
    # The catalogue is the whole site's, and the lab says only the sentences in its script.
    literals = set(page.split("`"))
    said = [text for key, text in words.items() if key.rpartition("\x04")[2] in literals]
    page = page.replace(_FONT, _FONT + _font_for(page + str(said)), 1)
    return page.replace(_MESSAGES, messages, 1)


def _font_for(text: str) -> str:
    rules = []
    for rule, file in slices_for(text) if get_language().startswith("zh") else []:
        data = b64encode((settings.BUILT_DIR / file).read_bytes()).decode()
        rules.append(rule.replace(file, f"data:font/woff2;base64,{data}"))
    return "".join(rules)
