"""A running program's values: their limits, what work on them costs, and how they are named."""

import math
import reprlib
from collections.abc import Iterator
from typing import Any

from simulator.language.limits import MAX_LENGTH, MAX_LIST_DEPTH, MAX_STEPS, MAX_WHOLE_NUMBER
from simulator.language.program import Block
from simulator.wording import Words, gettext_noop, say

# An int, a float, a bool, a str, None, or a list of values.
Value = Any
NUMBERS = frozenset((int, float, bool))

_TOO_MANY_STEPS = gettext_noop(
    "The program was still going after {limit} steps, so it was stopped. "
    "Is there a loop that never ends?"
)


class Fault(Exception):
    """Ends a run as refused."""

    def __init__(self, reason: str, words: Words) -> None:
        super().__init__(reason)
        self.reason, self.words = reason, words
        # Filled in by the statement in which it happens.
        self.block: Block | None = None


def fault(reason: str, template: str, /, **values: str | float | Words) -> Fault:
    return Fault(reason, say(template, **values))


class Meter:
    """Counts down the steps that one world allows."""

    __slots__ = ("_nested", "left")

    def __init__(self) -> None:
        self._nested: list[list[Value]] = []
        self.refill()

    def refill(self) -> None:
        self.left = MAX_STEPS
        self._let_go()

    def nest(self, value: Value) -> None:
        """Keeps a list that goes inside another, so that no long chain is ever freed at once.

        That recurses, and under Pyodide it overflows the browser's stack.
        """
        if type(value) is list:
            self._nested.append(value)

    def _let_go(self) -> None:
        for items in self._nested:
            items.clear()
        self._nested.clear()

    __del__ = _let_go

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise too_many_steps()

    def weigh(self, *values: Value) -> None:
        """Pays for going through these values whole, before Python is let loose on them."""
        for value in values:
            if type(value) is str:
                self.spend(len(value))
            elif type(value) is list:
                for _ in self.lists_in(value):
                    pass

    def lists_in(self, outer: list[Value]) -> Iterator[list[Value]]:
        """It and every list inside it, each paid for as often as it appears."""
        waiting = [(outer, 1)]
        while waiting:
            items, depth = waiting.pop()
            if depth > MAX_LIST_DEPTH:
                template = gettext_noop("Lists can go only {limit} deep inside each other.")
                raise fault("too-large", template, limit=MAX_LIST_DEPTH)
            steps = len(items)
            for item in items:
                if type(item) is list:
                    waiting.append((item, depth + 1))
                elif type(item) is str:
                    steps += len(item)
            self.spend(steps)
            yield items


def too_many_steps() -> Fault:
    return fault("too-many-steps", _TOO_MANY_STEPS, limit=MAX_STEPS)


def too_large_number() -> Fault:
    template = gettext_noop("A number grew too large here. Is it doubled or squared too often?")
    return fault("too-large", template)


def require_length(length: int) -> None:
    if length > MAX_LENGTH:
        template = gettext_noop(
            "This would make a list or text {length} long. The most is {limit}."
        )
        raise fault("too-large", template, length=str(length), limit=MAX_LENGTH)


def within_limits(value: Value) -> Value:
    kind = type(value)
    if kind in (str, list):
        require_length(len(value))
    elif (
        abs(value) > MAX_WHOLE_NUMBER if kind is int else kind is float and not math.isfinite(value)
    ):
        raise too_large_number()
    return value


class _Abridger(reprlib.Repr):
    def __init__(self, items: int, letters: int) -> None:
        super().__init__()
        self.maxlevel, self.maxlist, self.maxstring = 2, items, letters


_in_a_message = _Abridger(items=6, letters=40).repr
as_watched = _Abridger(items=20, letters=80).repr


def describe(value: Value) -> Words | str:
    """A value with its kind, for an error's message.

    >>> print(describe("7"), "/", describe(7))
    the text '7' / the number 7
    """
    templates = {
        int: gettext_noop("the number {value}"),
        float: gettext_noop("the decimal number {value}"),
        str: gettext_noop("the text {value}"),
        list: gettext_noop("the list {value}"),
        type(None): gettext_noop("{value} (no value)"),
    }
    template = templates.get(type(value))
    return say(template, value=_in_a_message(value)) if template else str(value)


def as_called(name: str, values: list[Value]) -> str:
    return f"{name}({', '.join(map(_in_a_message, values[:6]))})"
