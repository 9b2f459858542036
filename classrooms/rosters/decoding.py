"""From a text file's bytes to its text."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

import chardet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classrooms.rosters.tables import unreadable

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "utf-32-le": "Unicode (UTF-32)",
    "utf-32-be": "Unicode (UTF-32 BE)",
    "cp1252": gettext_lazy("Western European (Windows-1252)"),
    "mac-roman": gettext_lazy("Western European (Mac)"),
    "cp850": gettext_lazy("Western European (DOS)"),
    "cp1250": gettext_lazy("Central European (Windows-1250)"),
    "iso8859-2": gettext_lazy("Central European (ISO 8859-2)"),
    "cp1251": gettext_lazy("Cyrillic (Windows-1251)"),
    "koi8-r": gettext_lazy("Cyrillic (KOI8-R)"),
    "cp1253": gettext_lazy("Greek (Windows-1253)"),
    "cp1254": gettext_lazy("Turkish (Windows-1254)"),
    "cp1255": gettext_lazy("Hebrew (Windows-1255)"),
    "cp1256": gettext_lazy("Arabic (Windows-1256)"),
    "cp1257": gettext_lazy("Baltic (Windows-1257)"),
    "cp1258": gettext_lazy("Vietnamese (Windows-1258)"),
    "cp874": gettext_lazy("Thai (Windows-874)"),
    "gb18030": gettext_lazy("Simplified Chinese (GB18030)"),
    "big5hkscs": gettext_lazy("Traditional Chinese (Big5)"),
    "cp932": gettext_lazy("Japanese (Shift JIS)"),
    "cp949": gettext_lazy("Korean (Windows-949)"),
}
# The UTF-32 mark begins with the UTF-16 one, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
SAMPLE_BYTES = 20_000
PUNCTUATION = "\u2018\u2019“”\u2013\u2014\xa0\u3000・·°"
CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
# Byte-order marks, padding, the end mark of DOS and a terminal's colours.
DEBRIS = re.compile(r"[\ufeff\x00\x1a]|\x1b\[[\d;]*m")


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_guess: bool


def decode(data: bytes, chosen: str = "") -> Decoded:
    """By the teacher's choice, else a byte-order mark, else strict UTF-8, else a guess."""
    marked = next((name for mark, name in MARKS.items() if data.startswith(mark)), "")
    encoding = chosen or marked or _unmarked_utf16(data)
    if encoding:
        decoded = Decoded(_strictly(data, encoding), encoding, is_guess=False)
    else:
        try:
            decoded = Decoded(data.decode(), "utf-8", is_guess=False)
        except UnicodeDecodeError:
            _refuse_binary(data.decode("latin-1"))
            decoded = _guess(data)
    text = DEBRIS.sub("", decoded.text)
    _refuse_binary(text)
    return decoded._replace(text=text)


def _refuse_binary(text: str) -> None:
    if CONTROL.search(text):
        message = _("This file is not text or a spreadsheet. Save the list as CSV or xlsx.")
        raise unreadable("not-text", message)


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = _("Line {line} cannot be read as {encoding}. Choose another encoding.")
        filled = message.format(line=line, encoding=ENCODINGS[encoding])
        raise unreadable("wrong-encoding", filled) from None


def _unmarked_utf16(data: bytes) -> str:
    sample = data[:SAMPLE_BYTES].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(data) % 2 or max(even, odd) <= max(len(sample) // 40, 4 * min(even, odd)):
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"


def _guess(data: bytes) -> Decoded:
    legacy = [name for name in ENCODINGS if not name.startswith("utf")]
    telling = b"\n".join(line for line in data.splitlines() if not line.isascii())
    guesses = chardet.detect_all(
        telling[:SAMPLE_BYTES], ignore_threshold=True, compat_names=False, include_encodings=legacy
    )
    names = [codecs.lookup(guess["encoding"]).name for guess in guesses if guess["encoding"]]
    readings = []
    for encoding in dict.fromkeys([*(name for name in names if name in legacy), *legacy]):
        with suppress(UnicodeDecodeError):
            readings.append((encoding, _oddities(telling.decode(encoding)[:SAMPLE_BYTES])))
    encoding, fewest = min(readings, key=lambda reading: reading[1])
    # A few names say little of their language, so the commonest encoding needs to be disproved.
    if ("cp1252", fewest) in readings:
        as_western = telling[:SAMPLE_BYTES].decode("cp1252")
        if _looks_western(as_western):
            encoding = "cp1252"
        elif encoding == "cp1252" and ("cp1254", fewest) in readings and _looks_turkish(as_western):
            encoding = "cp1254"
    return Decoded(_strictly(data, encoding), encoding, is_guess=True)


def _oddities(text: str) -> int:
    """Counts what names do not hold: symbols, a capital after a small letter, mixed scripts."""
    count = 0
    for before, letter, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if letter.isascii() or letter in PUNCTUATION:
            continue
        is_mixed = ord(letter) >= 0x370 and bool(re.search("[A-Za-z]", before + after))
        is_misplaced = letter.isupper() and before.islower()
        count += is_mixed or is_misplaced or unicodedata.category(letter)[0] not in "LM"
    return count


def _looks_western(text: str) -> bool:
    """Other alphabets read as runs of accents, and Turkish or Czech as Icelandic letters."""
    return not re.search(r"[^\x00-\x7f]{3}|[ðýþÝÞìòùÈ]", text)


def _looks_turkish(text: str) -> bool:
    """Icelandic letters without the accents that Icelandic names are full of."""
    return bool(re.search("[ðýþÝÞ]", text)) and not re.search("[áéíóúæ]", text)
