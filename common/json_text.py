"""JSON from and for outsiders, with every failure explained."""

import json
from typing import Any

from django.utils.translation import gettext as _

from common.errors import Rejection


def decode_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        message = _("This is not JSON: {reason} at line {line}, column {column}.").format(
            reason=error.msg.removesuffix(" at"), line=error.lineno, column=error.colno
        )
    except UnicodeDecodeError:
        message = _("This is not JSON: it is not UTF-8 text.")
    except RecursionError:
        message = _("This JSON is nested too deeply to read.")
    except ValueError:
        message = _("This JSON holds a number too long to read.")
    raise Rejection("not-json", message)


def encode_json(value: Any) -> str:
    """Compact and plain ASCII, which any database stores whatever the strings in it hold."""
    try:
        return json.dumps(value, separators=(",", ":"))
    except RecursionError:
        raise Rejection("not-json", _("This JSON is nested too deeply to read.")) from None
