"""Gives every form a key of its own, by which `accounts.repeats` knows it when it is sent twice.

This is a built-in template library. It extends `{% csrf_token %}`, which no form can do without.
"""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

FIELD = "form_key"
HEADER = "Idempotency-Key"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    return format_html(
        '{}<input type="hidden" name="{}" value="{}">',
        CsrfTokenNode().render(context),
        FIELD,
        secrets.token_hex(16),
    )
