"""Hints that fit a variant: those of the original that still hold, and some from its answer."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from simulator.authoring.hooks import Author, Json
from simulator.wording import Words, gettext_noop, say

_SHAPE = gettext_noop(
    "Blocks in one answer: {count}. It first differs from the program that you were given at "
    "block {place}, counting from the top."
)
_RANGE = gettext_noop("In that answer, block {place} has a number between {low} and {high}.")
_PATTERNS = {
    template: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>-?[0-9.]+)", re.escape(template)))
    for template in (_SHAPE, _RANGE)
}
# By a block's key: how wide a range gives its number's neighbourhood, and not the number.
_WIDTHS = {"angleDeg": 20, "byDeg": 20, "length": 4, "count": 4, "x": 0.5, "y": 0.5, "z": 0.5}


def hints_for(variant: Json, author: Author) -> list[str]:
    """The variant has plain blocks for programs, and still its original's hints."""
    kept = [hint for hint in variant["hints"] if not author.is_outdated_by_variants(hint)]
    return kept if kept == variant["hints"] else [*kept[:48], *map(str, _from_answer(variant))]


def words_in(hint: str) -> Words | None:
    """A hint that was made here, as a sentence that can be translated.

    >>> words_in("In that answer, block 2 has a number between -0.5 and 0.").values
    {'place': '2', 'low': '-0.5', 'high': '0'}
    """
    for template, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(hint):
            return Words(template, match.groupdict())
    return None


def _from_answer(variant: Json) -> Iterator[Words]:
    answer, given = (list(_blocks(variant[key]["nodes"])) for key in ("reference", "starter"))
    pairs = enumerate(zip_longest(answer, given, fillvalue=Json()), 1)
    differing = ((place, *pair) for place, pair in pairs if pair[0] != pair[1])
    place, wanted, there = next(differing, (1, answer[0], Json()))
    yield say(_SHAPE, count=len(answer), place=place)
    for key, width in _WIDTHS.items():
        if key in wanted and wanted[key] != there.get(key):
            # Starts on a grid of half its width, with the number strictly inside.
            low = width / 2 * ((wanted[key] - 1e-9) // (width / 2))
            yield say(_RANGE, place=place, low=low, high=low + width)
            return


def _blocks(nodes: list[Json]) -> Iterator[Json]:
    for node in nodes:
        if node["type"] != "comment":
            yield {key: item for key, item in node.items() if key not in ("body", "sourceBlockId")}
            yield from _blocks(node.get("body", []))
