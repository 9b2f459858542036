"""A program without a word of its author's, to show to others."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from simulator.language.vocabulary import Vocabulary

_STRUCTURE = ("type", "op", "ops")
_NAMES = ("name", "names", "params")
_DROPPED = ("comment", "line", "sourceBlockId")
_STACKS = ("body", "elifs", "else")


def texts_in(value: Any) -> Iterator[str]:
    """Every text in some JSON, keys included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            yield from texts_in(part)


def anonymous(nodes: list[Any], vocabulary: Vocabulary, known: Collection[str]) -> list[Any]:
    """Of checked nodes. Comments go, and names and texts are numbered unless they are `known`."""
    return _Scrubber(vocabulary, known).stack(nodes)


class _Scrubber:
    def __init__(self, vocabulary: Vocabulary, known: Collection[str]) -> None:
        self._vocabulary, self._known = vocabulary, known
        self._stand_ins: dict[tuple[bool, str], str] = {}
        self._counts: Counter[str] = Counter()

    def stack(self, nodes: list[Any]) -> list[Any]:
        return [
            {"sourceBlockId": self._next("b")} | self._node(node)
            for node in nodes
            if node.get("type") != "comment"
        ]

    def _node(self, node: dict[str, Any]) -> dict[str, Any]:
        kind = node.get("type")
        return {key: self._field(kind, key, node[key]) for key in node if key not in _DROPPED}

    def _field(self, kind: object, key: str, value: Any) -> Any:
        if key in _STRUCTURE:
            return value
        if key in _STACKS and kind != "choose" and _is_stack(value):
            return self.stack(value)
        if key not in _NAMES:
            return self._value(value, "text")
        if kind == "call" and self._is_built_in(value):
            return value
        return self._value(value, "function" if key == "name" and kind == "def" else "value")

    def _is_built_in(self, name: object) -> bool:
        return isinstance(name, str) and (name == "range" or bool(self._vocabulary.builtin(name)))

    def _value(self, value: Any, stem: str) -> Any:
        if isinstance(value, dict):
            return self._node(value)
        if isinstance(value, list):
            return [self._value(each, stem) for each in value]
        if not isinstance(value, str) or value in self._known or not value.strip():
            return value
        key = (stem == "text", value)
        if key not in self._stand_ins:
            self._stand_ins[key] = self._next(stem)
        return self._stand_ins[key]

    def _next(self, stem: str) -> str:
        self._counts[stem] += 1
        return f"{stem}{self._counts[stem]}"


def _is_stack(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(node, dict) for node in value)
