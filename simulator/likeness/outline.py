"""What is left of a program without its names, its face, and whatever does nothing."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from simulator.errors import BadProgram
from simulator.language.reading import nodes_of
from simulator.language.vocabulary import Vocabulary

Node = dict[str, Any]

# Longer Python is compared line by line: a page must not wait while it is compiled.
LONGEST_COMPILED = 8 * 1024
MOST_STEPS = 80
# Each pass takes one link off a chain of unused variables or functions.
MOST_PASSES = 6
_INSIDE = ("body", "elifs", "else")
_NO_PART_OF_IT = ("sourceBlockId", "line", "comment", "params", *_INSIDE)
_IDLE = ("comment", "pass", "wait", "global")
_RELATIVE_MOVES = ("turn-joint", "turn-crank", "move-by")
_JUMPS = ("return", "break", "continue")
_LOOPS_AND_BRANCHES = ("repeat", "for", "while", "if")


class Step(NamedTuple):
    """One statement, without those inside it."""

    shape: str
    numbers: tuple[float, ...] = ()


class Outline(NamedTuple):
    steps: list[Step]
    # Of each step, in Python.
    lines: list[int | None]


def outline_of(program: Node, vocabulary: Vocabulary) -> Outline:
    """Of a program that was accepted, in either face."""
    nodes = _nodes(program, vocabulary)
    if nodes is None:
        rows = enumerate(program["python"].split("\n"), 1)
        written = [(line, text) for line, text in rows if _is_code(text)][:MOST_STEPS]
        return Outline([Step(text.strip()) for _, text in written], [line for line, _ in written])
    for _ in range(MOST_PASSES):
        nodes, before = _Pruner(nodes, vocabulary).stack(nodes), nodes
        if nodes == before:
            break
    statements = list(_statements(nodes))[:MOST_STEPS]
    return Outline(
        [_step(node, vocabulary) for node in statements], [node.get("line") for node in statements]
    )


def _is_code(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _nodes(program: Node, vocabulary: Vocabulary) -> list[Node] | None:
    if "nodes" not in program:
        rows = program["python"].split("\n")
        text = "\n".join(row.rstrip() if _is_code(row) else "" for row in rows)
        if len(text) > LONGEST_COMPILED:
            return None
        program = {"python": text}
    try:
        return nodes_of(program, vocabulary)
    except BadProgram:
        return None


def _statements(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        for inside in _INSIDE:
            yield from _statements(_inside(node, inside))


def _inside(node: Node, key: str) -> list[Node]:
    inner = node.get(key)
    return [each for each in inner if isinstance(each, dict)] if isinstance(inner, list) else []


def _parts(value: Any) -> Iterator[Node]:
    """Every expression in a value, or in a statement's own line."""
    if isinstance(value, dict):
        yield value
        value = [item for key, item in value.items() if key not in _NO_PART_OF_IT]
    if isinstance(value, list):
        for item in value:
            yield from _parts(item)


def _literal(value: Any) -> Any:
    """The number, text or truth that is written out, or else None."""
    match value:
        case {"type": "decimal", "value": inner}:
            return _literal(inner)
        case {"type": "unary", "op": "-", "value": inner}:
            number = _literal(inner)
            return -number if isinstance(number, int | float) else None
        case int() | float() | str():
            return value
    return None


def _truth(condition: Any) -> bool | None:
    """None unless it is plain without running anything."""
    match condition:
        case {"type": "compare", "ops": [str(op)], "values": [left, right]}:
            a, b = _literal(left), _literal(right)
            if isinstance(a, int | float) and isinstance(b, int | float):
                truths = {"<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b}
                return (truths | {"==": a == b, "!=": a != b}).get(op)
    value = _literal(condition)
    return None if value is None else bool(value)


def _name_set_by(node: Node) -> str | None:
    match node:
        case {"type": "set" | "change", "target": {"type": "variable", "name": str(name)}}:
            return name
    return None


class _Pruner:
    """One pass: drops what does nothing, and writes out each variable that only names a number."""

    def __init__(self, nodes: list[Node], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._read: set[str] = set()
        self._called: set[str] = set()
        writes: Counter[str] = Counter()
        values = {}
        for node in _statements(nodes):
            name = _name_set_by(node)
            for part in _parts(node.get("value") if name else node):
                if part.get("type") == "variable" and part.get("name") != name:
                    self._read.add(str(part.get("name")))
                elif part.get("type") == "call":
                    self._called.add(str(part.get("name")))
            writes.update(_names_bound_by(node))
            if name and node["type"] == "set":
                values[name] = _literal(node.get("value"))
        self._constants = {k: v for k, v in values.items() if writes[k] == 1 and v is not None}

    def stack(self, nodes: list[Node]) -> list[Node]:
        kept: list[Node] = []
        for node in nodes:
            kept += self._statement(node)
            if kept and kept[-1].get("type") in _JUMPS:
                break
        return kept

    def _statement(self, given: Node) -> list[Node]:
        if self._is_idle(given):
            return []
        node = dict(given)
        for key, item in given.items():
            if key in _INSIDE:
                node[key] = self.stack(_inside(given, key))
            elif key != "target" or not _name_set_by(given):
                node[key] = self._written_out(item)
        kind, truth = node.get("type"), _truth(node.get("condition"))
        body, elifs, otherwise = (node.get(key, []) for key in _INSIDE)
        if kind == "repeat" and (count := _literal(node.get("count"))) in (0, 1):
            return list(body) if count else []
        if kind == "if" and truth:
            return list(body)
        if kind in ("if", "while") and truth is False and not elifs:
            return list(otherwise)
        return [] if kind in _LOOPS_AND_BRANCHES and not (body or elifs or otherwise) else [node]

    def _is_idle(self, node: Node) -> bool:
        kind = str(node.get("type"))
        if name := _name_set_by(node):
            return name not in self._read and not any(map(self._acts, _parts(node.get("value"))))
        if kind == "def":
            return str(node.get("name")) not in self._called
        if kind == "print":
            return not any(_parts(node.get("values")))
        if kind in _RELATIVE_MOVES:
            values = [item for key, item in node.items() if key not in _NO_PART_OF_IT]
            return all(isinstance(item, str) or _literal(item) == 0 for item in values)
        return kind in _IDLE

    def _acts(self, part: Node) -> bool:
        return part.get("type") == "pop" or _calls_own_function(part, self._vocabulary)

    def _written_out(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._written_out(item) for item in value]
        if not isinstance(value, dict):
            return value
        if value.get("type") == "variable":
            return self._constants.get(str(value.get("name")), value)
        return {key: self._written_out(item) for key, item in value.items()}


def _names_bound_by(node: Node) -> list[str]:
    match node:
        case {"type": "for", "name": str(name)}:
            return [name]
        case {"type": "def", "params": list(names)}:
            return [str(name) for name in names]
        case {"type": "set-all", "targets": targets}:
            return [str(part.get("name")) for part in _parts(targets)]
    return [name] if (name := _name_set_by(node) or "") else []


def _calls_own_function(part: Node, vocabulary: Vocabulary) -> bool:
    name = str(part.get("name"))
    return part.get("type") == "call" and name != "range" and not vocabulary.builtin(name)


def _step(statement: Node, vocabulary: Vocabulary) -> Step:
    numbers: list[float] = []

    def shape(value: Any) -> Any:
        literal = _literal(value)
        if type(literal) in (int, float) and abs(literal) <= 1e15:
            numbers.append(float(literal))
            return 0
        if isinstance(value, list):
            return [shape(item) for item in value]
        if not isinstance(value, dict):
            return value
        keeps_name = value.get("type") == "call" and not _calls_own_function(value, vocabulary)
        return {
            key: shape(item)
            for key, item in sorted(value.items())
            if key not in _NO_PART_OF_IT and (key != "name" or keeps_name)
        }

    return Step(json.dumps(shape(statement)), tuple(numbers))
