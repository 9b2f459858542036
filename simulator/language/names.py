"""The names that a program makes and uses, by Python's rules of scope."""

import keyword
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from simulator.errors import BadBlock
from simulator.language.limits import MAX_NAME_LENGTH
from simulator.language.program import problem_in
from simulator.language.vocabulary import Vocabulary, with_guess
from simulator.protocol import Problem
from simulator.wording import Words, excerpt, gettext_noop, say

_BAD_NAME = gettext_noop(
    '"{name}" cannot be a name. Use letters, digits and _, start with a letter, '
    "and keep clear of Python's own words."
)
_UNKNOWN = gettext_noop('Nothing is called "{name}". A variable needs a value before it is used.')
_ELSEWHERE = gettext_noop(
    '"{name}" belongs to the function {function}, and cannot be seen from here.'
)
_NO_BRACKETS = gettext_noop("{name} is a function. Put brackets after it: {name}().")
_TAKEN = gettext_noop(
    'This program also uses "{name}" for something else. Give this one another name.'
)


class Location(NamedTuple):
    block_id: str
    line: int | None


@dataclass
class Scope:
    # Empty at the top level.
    function: str = ""
    bound: dict[str, Location] = field(default_factory=dict)
    read: dict[str, Location] = field(default_factory=dict)
    shared: set[str] = field(default_factory=set)

    @property
    def own(self) -> frozenset[str]:
        return frozenset(self.bound.keys() - self.shared)


def read_name(value: object) -> str:
    if (
        isinstance(value, str)
        and len(value) <= MAX_NAME_LENGTH
        and value.isidentifier()
        and not keyword.iskeyword(value)
        and not value.startswith("__")
        # Python reads "ｘ" as "x".
        and unicodedata.is_normalized("NFKC", value)
    ):
        return value
    raise BadBlock("bad-name", say(_BAD_NAME, name=excerpt(value)))


class Names:
    """Told of each name as the program is read, and asked for the problems at the end."""

    def __init__(self, vocabulary: Vocabulary, nodes: list[Any], borrowed: set[str]) -> None:
        self._vocabulary = vocabulary
        self.scope = self._top = Scope()
        self.scopes: dict[str, Scope] = {}
        # The block being read.
        self.location = Location("", None)
        self.variables: set[str] = set()
        # Names of ours that the program calls, which a variable would hide.
        self.borrowed = borrowed
        # As Python, a repeat counts with "_".
        self.has_repeat = False
        self.parameter_counts = {
            node["name"]: len(node["params"])
            for node in nodes
            if isinstance(node, dict)
            and node.get("type") == "def"
            and isinstance(node.get("name"), str)
            and isinstance(node.get("params"), list)
        }

    def bind(self, value: object) -> str:
        name = read_name(value)
        self.scope.bound.setdefault(name, self.location)
        return name

    def read(self, value: object) -> None:
        self.scope.read.setdefault(read_name(value), self.location)

    def share(self, value: object) -> None:
        name = read_name(value)
        if name in self.scope.bound or name in self.scope.read:
            template = gettext_noop(
                'This function has already used "{name}". '
                'Put "global {name}" first, and do not give a parameter that name.'
            )
            raise BadBlock("misplaced", say(template, name=name))
        self.scope.shared.add(name)

    def enter_function(self, value: object) -> None:
        """Enters a scope even when it raises, so that the body's names stay its own."""
        self.scope = Scope("?")
        name = self.scope.function = read_name(value)
        commands = [call.name for call in self._vocabulary.calls().values()]
        if name in self.scopes or name in (*commands, *self.borrowed, "print", "range", "_"):
            raise BadBlock("name-taken", say(_TAKEN, name=name))
        self.scopes[name] = self.scope

    def leave_function(self) -> None:
        self.scope = self._top

    def problems(self) -> Iterator[Problem]:
        scopes = [self._top, *self.scopes.values()]
        everywhere = set(self._top.bound).union(*(s.shared & s.bound.keys() for s in scopes))
        for scope in scopes:
            for name, location in scope.bound.items():
                if name in self.parameter_counts or name in self.borrowed:
                    yield problem_in("name-taken", say(_TAKEN, name=name), *location)
            for name, location in scope.read.items():
                if name not in scope.bound and name not in everywhere:
                    words = self._unknown(name, [*scope.bound, *everywhere])
                    yield problem_in("unknown-name", words, *location)
                elif name == "_" and self.has_repeat:
                    yield problem_in("name-taken", say(_TAKEN, name=name), *location)

    def _unknown(self, name: str, visible: list[str]) -> Words:
        vocabulary = self._vocabulary
        if name in self.parameter_counts or name in vocabulary.open_names():
            return say(_NO_BRACKETS, name=name)
        for scope in self.scopes.values():
            if name in scope.bound:
                return say(_ELSEWHERE, name=name, function=scope.function)
        if name == "pi":
            return needs_import(name)
        if any(name in (choices or ()) for choices in vocabulary.rig.sensors.values()):
            return say(gettext_noop('Put quotes round this name: "{name}".'), name=name)
        return with_guess(say(_UNKNOWN, name=name), name, [*visible, "True", "False", "None"])


def needs_import(name: str) -> Words:
    template = gettext_noop(
        'To use {name}, start the program with the line "from math import {name}".'
    )
    return say(template, name=name)
