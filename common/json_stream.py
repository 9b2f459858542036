"""JSON too large to hold: a dict in which an iterator stands for a list.

An iterator can be a value of the outermost dict, of a dict directly inside that, or of a record
that another iterator gives.
"""

from collections.abc import Callable, Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet

# A row can hold most of a megabyte.
ROWS_AT_ONCE = 20

_on_one_line = DjangoJSONEncoder(ensure_ascii=False).encode


def stream_rows(
    rows: QuerySet[Any], export: Callable[[Any], dict[str, Any]]
) -> Iterator[dict[str, Any]]:
    return map(export, rows.iterator(ROWS_AT_ONCE))


def json_pieces(document: dict[str, Any], margin: str = "\n") -> Iterator[str]:
    """Its text, with a line for each record."""
    yield "{"
    for index, (key, value) in enumerate(document.items()):
        yield f"{',' if index else ''}{margin} {_on_one_line(key)}: "
        yield from _pieces(value, f"{margin} ")
    yield f"{margin}}}"


def _pieces(value: Any, margin: str) -> Iterator[str]:
    if _holds_an_iterator(value):
        yield from json_pieces(value, margin)
    elif isinstance(value, Iterator):
        comma = ""
        yield "["
        for record in value:
            yield f"{comma}{margin} "
            yield from _pieces(record, f"{margin} ")
            comma = ","
        yield f"{margin}]" if comma else "]"
    else:
        yield _on_one_line(value)


def gathered(document: dict[str, Any]) -> dict[str, Any]:
    """All of it in memory, with lists for its iterators."""
    return {key: _gathered(value) for key, value in document.items()}


def _gathered(value: Any) -> Any:
    if isinstance(value, Iterator):
        return [_gathered(record) for record in value]
    return gathered(value) if _holds_an_iterator(value) else value


def _holds_an_iterator(value: Any) -> bool:
    return isinstance(value, dict) and any(isinstance(each, Iterator) for each in value.values())
