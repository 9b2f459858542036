"""The IR as tidy Python. Unfinished blocks print too: what is missing or unreadable is `...`."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from simulator.language.expression_checks import ARITHMETIC, COMPARISONS
from simulator.language.limits import (
    MAX_BODY_DEPTH,
    MAX_EXPRESSION_DEPTH,
    MAX_ID_LENGTH,
    MAX_NAME_LENGTH,
)
from simulator.language.literals import is_decimal, value_of
from simulator.language.vocabulary import MATH_MODULE
from simulator.rig import Call
from simulator.wording import excerpt

_CHOICE, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(10)
_GAP = "..."


class Listing(NamedTuple):
    text: str
    # By block id, from 1.
    lines: dict[str, int]


def print_python(nodes: list[Any], calls: Mapping[str, Call]) -> Listing:
    """With the line of each block.

    >>> print(print_python([{"type": "print", "values": ["hi", 2]}], {}).text, end="")
    print("hi", 2)
    """
    printer = _Printer(calls)
    printer.stack(nodes, 0)
    rows = printer.rows
    while rows and not rows[-1][0]:
        rows.pop()
    own = [node.get("name") for node in nodes if isinstance(node, dict) and "params" in node]
    if wanted := [name for name in MATH_MODULE if name in printer.called and name not in own]:
        rows[:0] = [(f"from math import {', '.join(sorted(wanted))}", None), ("", None)]
    lines = {block_id: line for line, (_, block_id) in enumerate(rows, 1) if block_id}
    return Listing("".join(f"{text}\n" for text, _ in rows), lines)


class _Printer:
    def __init__(self, calls: Mapping[str, Call]) -> None:
        self._calls = calls
        self.rows: list[tuple[str, str | None]] = []
        self.called: set[str] = set()
        # Of the expression being printed, and the quote that its texts take.
        self._depth, self._quote = 0, '"'

    def stack(self, nodes: object, level: int) -> None:
        readable = nodes if isinstance(nodes, list) and level <= MAX_BODY_DEPTH else []
        blocks = [node for node in readable if isinstance(node, dict)]
        for node in blocks:
            self._statement(node, level)
        if level and all(node.get("type") == "comment" for node in blocks):
            self._row("pass", {}, level)

    def _row(self, text: str, node: Mapping[str, Any], level: int) -> None:
        if isinstance(comment := node.get("comment"), str):
            text = f"{text}  # {_one_line(comment)}".rstrip()
        block_id = node.get("sourceBlockId")
        is_id = isinstance(block_id, str) and excerpt(block_id, MAX_ID_LENGTH) == block_id
        self.rows.append(("    " * level + text, block_id if is_id else None))

    def _opening(self, text: str, node: Mapping[str, Any], level: int) -> None:
        self._row(f"{text}:", node, level)
        self.stack(node.get("body"), level + 1)

    def _statement(self, node: dict[str, Any], level: int) -> None:
        def value(key: str, within: Mapping[str, Any] = node) -> str:
            return self._value(within.get(key))

        match node.get("type"):
            case "comment":
                text = node.get("text")
                for line in text.split("\n") if isinstance(text, str) else [""]:
                    self._row(f"# {_one_line(line)}".rstrip(), {**node, "comment": None}, level)
            case "repeat":
                self._opening(f"for _ in range({value('count')})", node, level)
            case "while":
                self._opening(f"while {value('condition')}", node, level)
            case "for":
                self._opening(f"for {_name(node.get('name'))} in {value('in')}", node, level)
            case "if":
                self._opening(f"if {value('condition')}", node, level)
                for branch in _items(node, "elifs"):
                    if isinstance(branch, dict):
                        self._opening(f"elif {value('condition', branch)}", branch, level)
                if "else" in node:
                    self._opening("else", {"body": node["else"]}, level)
            # A block that has lost its `if`. What is inside it must still be there to mend.
            case "elif":
                self._opening(f"elif {value('condition')}", node, level)
            case "else":
                self._opening("else", node, level)
            case "def":
                if self.rows and self.rows[-1][0] and not self.rows[-1][0].startswith("#"):
                    self.rows.append(("", None))
                parameters = ", ".join(map(_name, _items(node, "params")))
                self._opening(f"def {_name(node.get('name'))}({parameters})", node, level)
                self.rows.append(("", None))
            case _:
                self._row(self._simple(node), node, level)

    def _simple(self, node: dict[str, Any]) -> str:
        kind, given = node.get("type"), self._value(node.get("value"))
        match kind:
            case "pass" | "break" | "continue":
                return str(kind)
            case "set":
                return f"{self._value(node.get('target'))} = {given}"
            case "change" if node.get("op") in ARITHMETIC:
                return f"{self._value(node.get('target'))} {node['op']}= {given}"
            case "set-all":
                sides = (self._listed(_items(node, side)) for side in ("targets", "values"))
                return " = ".join(sides)
            case "do":
                # A text alone on its line would read back as a comment.
                return "pass" if isinstance(node.get("value"), str) else given
            case "print":
                return f"print({self._listed(_items(node, 'values'))})"
            case "append":
                return f"{self._value(node.get('list'), _ATOM, dotted=True)}.append({given})"
            case "return":
                return f"return {given}" if "value" in node else "return"
            case "global":
                return f"global {', '.join(map(_name, _items(node, 'names')))}"
            case str() if kind in self._calls:
                call = self._calls[kind]
                return f"{call.name}({self._listed(node.get(key) for key in call.keys)})"
        return _GAP

    def _listed(self, nodes: Iterable[object]) -> str:
        return ", ".join(self._value(node) for node in nodes)

    def _value(self, node: object, at_least: int = _CHOICE, dotted: bool = False) -> str:
        """In brackets unless it binds `at_least` so tightly."""
        if self._depth > MAX_EXPRESSION_DEPTH:
            return _GAP
        self._depth += 1
        is_literal = not isinstance(node, dict) or is_decimal(node)
        text, binding = self._literal(node) if is_literal else self._expression(node)
        self._depth -= 1
        return f"({text})" if binding < at_least or (dotted and text.isdecimal()) else text

    def _literal(self, node: object) -> tuple[str, int]:
        match value := value_of(node):
            case str():
                return _quoted(value, self._quote), _ATOM
            case int() if value.bit_length() > 1024:
                return _GAP, _ATOM
            case int() | float() if math.isfinite(value):
                return repr(value), _SIGN if repr(value).startswith("-") else _ATOM
        return _GAP, _ATOM

    def _expression(self, node: Any) -> tuple[str, int]:
        def part(key: str, at_least: int = _CHOICE) -> str:
            return self._value(node.get(key), at_least)

        match node.get("type"), node.get("op"):
            case "none", _:
                return "None", _ATOM
            case "pi", _:
                self.called.add("pi")
                return "pi", _ATOM
            case "variable", _:
                return _name(node.get("name")), _ATOM
            case "list", _:
                return f"[{self._listed(_items(node, 'items'))}]", _ATOM
            case "item", _:
                return f"{part('list', _ATOM)}[{part('index')}]", _ATOM
            case "pop", _:
                index = part("index") if "index" in node else ""
                return f"{self._value(node.get('list'), _ATOM, dotted=True)}.pop({index})", _ATOM
            case "arithmetic", "**":
                return f"{part('left', _ATOM)} ** {part('right', _SIGN)}", _POWER
            case "arithmetic", op if op in ARITHMETIC:
                binding = _SUM if op in ("+", "-") else _PRODUCT
                return f"{part('left', binding)} {op} {part('right', binding + 1)}", binding
            case "unary", "not":
                return f"not {part('value', _NOT)}", _NOT
            case "unary", "-" | "+" as op:
                return f"{op}{part('value', _POWER)}", _SIGN
            case "compare", _:
                first, *others = [self._value(v, _SUM) for v in _items(node, "values")] or [_GAP]
                signs = (op if op in COMPARISONS else "==" for op in _items(node, "ops"))
                rest = "".join(f" {op} {other}" for op, other in zip(signs, others, strict=False))
                return first + rest, _COMPARISON
            case "logic", "and" | "or" as op:
                binding = _AND if op == "and" else _OR
                values = [self._value(value, binding + 1) for value in _items(node, "values")]
                return f" {op} ".join(values) or _GAP, binding
            case "choose", _:
                return (
                    f"{part('then', _OR)} if {part('condition', _OR)} else {part('else')}",
                    _CHOICE,
                )
            case "call", _:
                self.called.add(name := _name(node.get("name")))
                return f"{name}({self._listed(_items(node, 'args'))})", _ATOM
            case "format", _:
                return self._f_string(_items(node, "parts"))
        return _GAP, _ATOM

    def _f_string(self, parts: list[Any]) -> tuple[str, int]:
        # Python 3.11 allows neither the outer quote nor a backslash between the curly brackets.
        if self._quote == '"' and all(isinstance(p, str) or _fits_inside(p) for p in parts):
            self._quote = "'"
            pieces = [
                _quoted(part, '"')[1:-1].replace("{", "{{").replace("}", "}}")
                if isinstance(part, str)
                else f"{{{self._value(part)}}}"
                for part in parts
            ]
            self._quote = '"'
            return f'f"{"".join(pieces)}"', _ATOM
        joined = (self._value(p) if isinstance(p, str) else f"str({self._value(p)})" for p in parts)
        return " + ".join(joined) or self._quote * 2, _SUM


def _fits_inside(node: object) -> bool:
    waiting = [node]
    while waiting:
        if isinstance(item := waiting.pop(), dict):
            waiting += [value for key, value in item.items() if key != "sourceBlockId"]
        elif isinstance(item, list):
            waiting += item
        elif isinstance(item, str) and (not item.isprintable() or set(item) & set("\\\"'")):
            return False
    return True


def _quoted(text: str, quote: str) -> str:
    letters = (f"\\{quote}" if c == quote else c if c in "\"'" else repr(c)[1:-1] for c in text)
    return f"{quote}{''.join(letters)}{quote}"


def _one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _name(value: object) -> str:
    return excerpt(value, MAX_NAME_LENGTH) if value and isinstance(value, str) else _GAP


def _items(node: Mapping[str, Any], key: str) -> list[Any]:
    items = node.get(key)
    return items if isinstance(items, list) else []
