"""Reading the files that people give to `rigroom replay`."""

import codecs
import re
from collections.abc import Iterator
from typing import Any

from common.errors import Rejection
from common.json_text import decode_json


def decode_text(data: bytes) -> str:
    """Windows editors and shells write byte-order marks, and UTF-16."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def programs_in(text: str) -> Iterator[Any | Rejection]:
    """The one JSON value in the text, or one for each line: a Rejection where it is not JSON."""
    whole = _value_or_rejection(text)
    if not isinstance(whole, Rejection) or _is_one_spread_out_document(text):
        yield whole
        return
    # Not `splitlines`, which also splits at characters that a JSON string may hold.
    for line in re.split(r"\r\n|\r|\n", text):
        if line.strip():
            yield _value_or_rejection(line.lstrip("\ufeff"))


def _is_one_spread_out_document(text: str) -> bool:
    """A broken indented file deserves one error with its place, not one for every line."""
    return bool(re.match(r"\s*\{[ \t]*[\r\n]\s*\"", text))


def _value_or_rejection(text: str) -> Any | Rejection:
    try:
        return decode_json(text)
    except Rejection as rejection:
        return rejection
