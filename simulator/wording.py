"""Sentences that can be stored in English and shown in any language."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from simulator.protocol import LogLevel, LogLine, Problem

_DECIMAL = re.compile(r"([+-]?\d+)\.(\d+)(°| m| ms)?")


def gettext_noop(template: str) -> str:
    """Marks a template for the message catalogue. Placeholders look like `{name}`."""
    return template


def challenge_text(paragraph: str) -> str:
    """Marks a generated challenge's title, hint or paragraph of brief for the catalogue."""
    return paragraph


class Words(NamedTuple):
    template: str
    # Each is a string, or a nested sentence as `Words.fields` gives it.
    values: dict[str, Any]

    def __str__(self) -> str:
        return _fill(self.template, self.values, gettext_noop)

    def fields(self) -> dict[str, Any]:
        """The keys that let `translate` rewrite the dict that they are added to."""
        return {"message": str(self), "template": self.template, "values": self.values}


def say(template: str, /, **values: "str | float | Words") -> Words:
    """`say(gettext_noop("wait {ms} ms"), ms=250.0)` reads `wait 250 ms`."""
    return Words(template, {name: _stored(value) for name, value in values.items()})


def problem(code: str, words: Words, source_block_id: str | None = None) -> Problem:
    found = Problem(code=code, message=str(words), template=words.template, values=words.values)
    if source_block_id is not None:
        found["sourceBlockId"] = source_block_id
    return found


def log_line(
    words: Words,
    level: LogLevel = "info",
    source_block_id: str | None = None,
    plain: Words | None = None,
) -> LogLine:
    line = LogLine(
        level=level,
        text=str(words),
        sourceBlockId=source_block_id,
        template=words.template,
        values=words.values,
    )
    if plain:
        plain = Words(plain.template, {name: _short(value) for name, value in plain.values.items()})
        line["plain"] = {"message": str(plain), "template": plain.template, "values": plain.values}
    return line


def excerpt(value: object, length: int = 40) -> str:
    """A short, storable stand-in for anything that a user sent."""
    if not isinstance(value, str):
        return "?"
    start = "".join(letter if letter.isprintable() else "?" for letter in value[:length])
    return start + "…" if len(value) > length else start


def translate(value: Any, gettext: Callable[[str], str]) -> Any:
    """A copy of a result, problem list or message, with its sentences in another language.

    Lists of numbers, such as voxels, are shared with the original.

    >>> translate(problem("late", say("{n} s late", n=3)), lambda _: "{n} s tarde")["message"]
    '3 s tarde'
    """
    if isinstance(value, list):
        wordy = value and isinstance(value[0], dict)
        return [translate(item, gettext) for item in value] if wordy else list(value)
    if not isinstance(value, dict):
        return value
    copy = {key: translate(item, gettext) for key, item in value.items()}
    if isinstance(value.get("template"), str) and isinstance(value.get("values"), dict):
        key = "text" if "text" in value else "message"
        copy[key] = _fill(value["template"], value["values"], gettext)
    return copy


def _stored(value: "str | float | Words") -> Any:
    if isinstance(value, Words):
        return value.fields()
    # Adding zero turns -0.0 into 0.0.
    return value if isinstance(value, str) else f"{value + 0:.10g}"


def _short(value: Any) -> Any:
    """A program may work out a number with more decimals than anyone wants to read."""
    number = _DECIMAL.fullmatch(value) if isinstance(value, str) else None
    if number is None or len(number[2]) <= 3:
        return value
    return _stored(round(float(f"{number[1]}.{number[2]}"), 3)) + (number[3] or "")


def _with_decimal_mark(value: str, gettext: Callable[[str], str]) -> str:
    number = _DECIMAL.fullmatch(str(value))
    if number is None:
        return value
    whole, fraction, unit = number.groups("")
    # Translators: a number such as 65.7, with your language's decimal mark.
    template = gettext_noop("{whole}.{fraction}")
    return _fill(template, {"whole": whole, "fraction": fraction}, gettext) + unit


def _fill(template: str, values: dict[str, Any], gettext: Callable[[str], str]) -> str:
    filled = {
        name: _fill(value["template"], value["values"], gettext)
        if isinstance(value, dict)
        else _with_decimal_mark(value, gettext)
        for name, value in values.items()
    }
    try:
        return gettext(template).format_map(filled)
    except (LookupError, ValueError, AttributeError):
        # A slip in a translation must not hide the message.
        return template.format_map(filled)
