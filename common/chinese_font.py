"""The slices of the built Chinese font, for copies of the site that can carry only some."""

import re
from typing import NamedTuple

from django.conf import settings


class Slice(NamedTuple):
    rule: str
    file: str  # Under the built folder, as the rule names it.


def slices_for(text: str) -> list[Slice]:
    """Those with a character of `text`."""
    wanted = set(map(ord, text))
    return [
        Slice(found[0], found[1])
        for found in re.finditer(
            r"@font-face.*url\((.*)\);unicode-range:(.*)\}",
            (settings.BUILT_DIR / "chinese.css").read_text(encoding="utf-8"),
        )
        if any(not wanted.isdisjoint(_code_points(span)) for span in found[2].split(","))
    ]


def _code_points(span: str) -> range:
    first, _, last = span.removeprefix("U+").partition("-")
    return range(int(first, 16), int(last or first, 16) + 1)
