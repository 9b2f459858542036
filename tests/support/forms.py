"""Sending a page's form as a browser does, hidden fields and all."""

import re
from html import unescape


def post_forms(html):
    return re.findall(r'<form\b[^>]*method="post".*?</form>', html, re.DOTALL | re.IGNORECASE)


def hidden_fields(html, holding):
    """Those of the one form whose markup holds this text."""
    [form] = [form for form in post_forms(html) if holding in form]
    found = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', form)
    return {name: unescape(value) for name, value in found}
