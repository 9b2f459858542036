"""From a text file's bytes to its text."""

from typing import NamedTuple

import chardet
from django.utils.translation import gettext as _

from classrooms.rosters.encodings import ENCODINGS as ENCODINGS
from classrooms.rosters.encodings import UNICODE, code_page_of
from classrooms.rosters.tables import not_text, unreadable


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_guess: bool


def decode(data: bytes, chosen: str = "", language: str = "") -> Decoded:
    """By the teacher's choice, or else chardet's, which misreads short lists unless restricted."""
    likely = [*UNICODE, "cp1252", code_page_of(language)]
    encoding = (
        chosen
        or chardet.detect(
            data, include_encodings=likely, compat_names=False, max_bytes=len(data) + 1
        )["encoding"]
    )
    if encoding is None:
        raise not_text()
    try:
        return Decoded(data.decode(encoding), encoding, not chosen and encoding not in UNICODE)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = _("Line {line} cannot be read as {encoding}. Choose another encoding.")
        filled = message.format(line=line, encoding=ENCODINGS[encoding])
        raise unreadable("wrong-encoding", filled) from None
