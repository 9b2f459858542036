"""Checking an expression without running it: its shape, its groups, its names and its literals."""

import math
from typing import Any

from simulator.document import is_storable_text
from simulator.errors import BadBlock
from simulator.language.limits import MAX_EXPRESSION_DEPTH, MAX_LENGTH, MAX_WHOLE_NUMBER
from simulator.language.literals import is_decimal, is_number
from simulator.language.names import Names, read_name
from simulator.language.program import Node
from simulator.language.vocabulary import Vocabulary, with_guess, wrong_count
from simulator.wording import excerpt, gettext_noop, say

ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in")
EXPRESSION_TYPES = (
    *("decimal", "none", "pi", "variable", "list", "item", "pop"),
    *("arithmetic", "unary", "compare", "logic", "choose", "call", "format"),
)
TOO_INVOLVED = say(
    gettext_noop("This line has too many things inside each other. Split it into shorter steps.")
)
TOO_LARGE_NUMBER = say(gettext_noop("This number is too large. Use a smaller one."))


def damaged() -> BadBlock:
    return BadBlock("not-a-block", say(gettext_noop("This is not a block. Take it out.")))


def list_at(node: Node, key: str, fewest: int = 0) -> list[Any]:
    items = node.get(key)
    if not isinstance(items, list) or len(items) < fewest:
        raise damaged()
    if len(items) > MAX_LENGTH:
        raise _too_long()
    return items


class ExpressionChecker:
    """Each method raises BadBlock for the first thing that is wrong."""

    def __init__(self, vocabulary: Vocabulary, names: Names) -> None:
        self._vocabulary, self._names = vocabulary, names

    def check(self, node: object, depth: int = 0) -> None:
        if not isinstance(node, dict):
            _check_literal(node)
        elif depth >= MAX_EXPRESSION_DEPTH:
            raise BadBlock("too-deep", TOO_INVOLVED)
        else:
            for part in self._parts(node):
                self.check(part, depth + 1)

    def check_target(self, node: object) -> None:
        """What stands to the left of `=`."""
        match node:
            case {"type": "variable", "name": name}:
                self._vocabulary.require("variables")
                self._names.variables.add(self._names.bind(name))
            case {"type": "item"}:
                self.check(node)
            case _:
                raise damaged()

    def check_items(self, node: Any) -> None:
        """What a `for` goes through: the only place where `range` may stand."""
        match node:
            case {"type": "call", "name": "range"}:
                values = list_at(node, "args")
                if not 1 <= len(values) <= 3:
                    raise wrong_count("range", len(values), 1, 3)
                self._names.borrowed.add("range")
                for value in values:
                    self.check(value)
            case _:
                self.check(node)

    def _parts(self, node: Node) -> list[Any]:
        """Checks the node itself, and gives the expressions inside it."""
        require = self._vocabulary.require
        match node.get("type"), node.get("op"):
            case "decimal", _ if is_decimal(node):
                return []
            case "none", _:
                return []
            case "pi", _:
                require("maths")
                self._names.borrowed.add("pi")
                return []
            case "variable", _:
                self._names.read(node.get("name"))
                return []
            case "list", _:
                require("lists")
                return list_at(node, "items")
            case "item", _:
                require("lists")
                return [node.get("list"), node.get("index")]
            case "pop", _:
                require("lists")
                return [node.get("list"), node.get("index", -1)]
            case "arithmetic", op if op in ARITHMETIC:
                return self._operands(op, node.get("left"), node.get("right"))
            case "unary", "not":
                require("if", "while")
                return [node.get("value")]
            case "unary", "-" | "+":
                if not is_decimal(node.get("value")):
                    require("maths")
                return [node.get("value")]
            case "compare", _:
                return self._compared(list_at(node, "ops", 1), list_at(node, "values"))
            case "logic", "and" | "or":
                require("if", "while")
                return list_at(node, "values", 2)
            case "choose", _:
                require("if")
                return [node.get("then"), node.get("condition"), node.get("else")]
            case "call", _:
                return self._arguments(read_name(node.get("name")), list_at(node, "args"))
            case "format", _:
                require("print")
                return list_at(node, "parts")
        raise damaged()

    def _operands(self, op: str, left: object, right: object) -> list[Any]:
        if op == "%" and isinstance(left, str):
            template = gettext_noop("Text cannot be filled in with % here. Use an f-string.")
            raise BadBlock("not-in-the-language", say(template))
        may_join = op == "+" and not (self._is_numeric(left) or self._is_numeric(right))
        self._vocabulary.require("maths", *(["print"] if may_join else []))
        return [left, right]

    def _is_numeric(self, node: object) -> bool:
        return is_number(node) or is_decimal(node)

    def _compared(self, ops: list[Any], values: list[Any]) -> list[Any]:
        if len(values) != len(ops) + 1 or not all(op in COMPARISONS for op in ops):
            raise damaged()
        for op in ops:
            self._vocabulary.require(*(["lists"] if op.endswith("in") else ["if", "while"]))
        return values

    def _arguments(self, name: str, values: list[Any]) -> list[Any]:
        vocabulary, names = self._vocabulary, self._names
        builtin = vocabulary.builtin(name)
        # Above its `def`, a name such as `max` is still ours.
        if name in names.parameter_counts and (not builtin or name in names.scopes):
            vocabulary.require("functions")
            fewest = most = names.parameter_counts[name]
        elif builtin:
            vocabulary.require(builtin.group)
            names.borrowed.add(name)
            _, fewest, most = builtin
        else:
            raise self._not_callable(name)
        if not fewest <= len(values) <= most:
            raise wrong_count(name, len(values), fewest, most)
        if name in names.borrowed and values and isinstance(values[0], str):
            if name == "order":
                require_order(values[0], vocabulary.orders)
            elif (choices := vocabulary.rig.sensors.get(name)) is not None:
                require_choice(name, values[0], choices)
        return values

    def _not_callable(self, name: str) -> BadBlock:
        if name == "range":
            template = gettext_noop('range() can only follow "in" in a "for" loop.')
            return BadBlock("misplaced", say(template))
        if name == "print" or any(name == call.name for call in self._vocabulary.calls().values()):
            template = gettext_noop("{name}() gives no value. Put it on a line of its own.")
            return BadBlock("misplaced", say(template, name=name))
        words = say(gettext_noop('There is no function called "{name}" here.'), name=name)
        known = [*self._vocabulary.open_names(), *self._names.parameter_counts]
        return BadBlock("unknown-name", with_guess(words, name, known))


def require_choice(sensor: str, given: str, choices: tuple[str, ...]) -> None:
    if given not in choices:
        template = gettext_noop('{name}() does not know "{given}". It takes: {choices}.')
        words = say(template, name=sensor, given=excerpt(given), choices=", ".join(choices) or "-")
        raise BadBlock("out-of-range", with_guess(words, given, choices))


def require_order(given: str, entries: Any) -> None:
    if given not in entries:
        words = say(gettext_noop('The order has nothing called "{name}".'), name=excerpt(given))
        raise BadBlock("out-of-range", with_guess(words, given, entries))


def _check_literal(value: object) -> None:
    if value is None:
        raise BadBlock("empty-slot", say(gettext_noop("A value is missing here. Fill the gap.")))
    if isinstance(value, str):
        if len(value) > MAX_LENGTH:
            raise _too_long()
        if not is_storable_text(value):
            template = gettext_noop("This text holds a character that cannot be kept. Retype it.")
            raise BadBlock("bad-text", say(template))
    elif isinstance(value, int):
        if abs(value) > MAX_WHOLE_NUMBER:
            raise BadBlock("too-large", TOO_LARGE_NUMBER)
    elif not isinstance(value, float):
        raise damaged()
    elif not math.isfinite(value):
        raise BadBlock("too-large", TOO_LARGE_NUMBER)


def _too_long() -> BadBlock:
    template = gettext_noop("A list or a text can be {limit} long at most. Make this one shorter.")
    return BadBlock("too-large", say(template, limit=MAX_LENGTH))
