"""A program as numbered lines for paper: drawn as blocks, or typed as Python."""

from collections.abc import Iterable, Iterator
from string import Formatter
from typing import Any, NamedTuple

from django.utils.html import format_html, format_html_join

import simulator
from classrooms.plans import block_labels as labels
from classrooms.plans.block_labels import editors_words
from classrooms.plans.material import Face


class Line(NamedTuple):
    words: str
    # A block's colour. Empty for Python.
    colour: str = ""
    # The colours of the blocks that it is inside, outermost first.
    inside: tuple[str, ...] = ()
    # The id of the block that it shows, if it has one.
    block: str = ""


def lines_of(program: dict[str, Any], world: simulator.Challenge, face: Face) -> list[Line]:
    """A program with a block that has no drawing here is typed."""
    other_face: Any = simulator.faces_of(program, world.vocabulary) or {}
    both = other_face | program
    if face == "blocks":
        try:
            return list(_statements(both["nodes"], ()))
        except KeyError:
            pass
    blocks = {number: block for block, number in both.get("lines", {}).items()}
    typed = enumerate(both["python"].rstrip().splitlines(), 1)
    return [Line(text, block=blocks.get(number, "")) for number, text in typed]


def reading_name(expression: str, world: simulator.Challenge) -> str:
    """What the block for a sensor says. A variable is called by its name."""
    if expression.isidentifier():
        return expression
    faces: Any = simulator.faces_of({"python": f"print({expression})"}, world.vocabulary)
    return _call(faces["nodes"][0]["values"][0])


def _statements(nodes: list[Any], inside: tuple[str, ...]) -> Iterator[Line]:
    for node in nodes:
        colour, words = _statement(node)
        yield Line(words, colour, inside, node.get("sourceBlockId", ""))
        yield from _statements(node.get("body", []), (*inside, colour))
        branches = [branch | {"type": "elif"} for branch in node.get("elifs", [])]
        if node.get("else"):
            branches.append({"type": "else", "body": node["else"]})
        yield from _statements(branches, inside)


def _statement(node: dict[str, Any]) -> tuple[str, str]:
    match node:
        case {"type": "do", "value": call}:
            return "functions", _call(call)
        case {"type": "def", "params": []}:
            return "functions", _label("define {name}", node)
        case {"type": "for", "in": {"name": "range", "args": args}}:
            names = ("stop",) if len(args) == 1 else ("start", "stop", "step")
            return "control", _label(
                labels.COUNTING[len(args)], node | dict(zip(names, args, strict=False))
            )
        case {"type": "set" | "change", "target": target}:
            node = node | {"name": target["name"]}
    colour, label = labels.STATEMENTS[node["type"]]
    return colour, _label(label, node)


def _label(label: str, node: dict[str, Any]) -> str:
    pieces = Formatter().parse(editors_words(label))
    filled = ((text, _field(name, node[name]) if name else "") for text, name, _, _ in pieces)
    return format_html_join("", "{}{}", filled)


def _field(name: str, value: Any) -> str:
    if name in ("jointId", "which") and value in labels.JOINTS:
        return editors_words(labels.JOINTS[value])
    if name in ("axis", "barId", "which"):
        return str(value)
    if name == "name":
        return format_html("<var>{}</var>", value)
    if name == "params":
        return _spaced(_field("name", each) for each in value)
    if name == "op":
        return _sign(value)
    if name == "on" and isinstance(value, bool):
        return editors_words("on" if value else "off")
    return _spaced(map(_value, value)) if isinstance(value, list) else _value(value)


def _value(node: Any) -> str:
    return format_html('<span class="slot">{}</span>', _expression(node))


def _expression(node: Any) -> str:
    match node:
        case bool():
            return editors_words("true" if node else "false")
        case int() | float():
            return f"{node:g}"
        case str():
            return f"“{node}”"
        case {"type": "variable"}:
            return _field("name", node["name"])
        case {"type": "call"}:
            return _call(node)
        case {"type": "item"}:
            return _label("item {index} of {list}", node)
        case {"type": "list", "items": items}:
            return _label("list of {items}" if items else "empty list", node)
        case {"type": "arithmetic"}:
            return _label("{left} {op} {right}", node)
        case {"type": "unary", "op": op}:
            return _label("not {value}" if op == "not" else "{op} {value}", node)
        case {"type": "compare", "ops": signs, "values": values}:
            return _joined(values, [_sign(sign) for sign in signs])
        case {"type": "logic", "op": op, "values": values}:
            return _joined(values, [editors_words(op)] * (len(values) - 1))
    raise KeyError(node)


def _call(node: dict[str, Any]) -> str:
    name, args = node["name"], node["args"]
    owner, _, axis = name.rpartition("_")
    if owner in labels.AXES:
        return _label(labels.AXES[owner], {"axis": axis})
    if name in labels.CALLS and len(args) < 2:
        return _label(labels.CALLS[name], dict.fromkeys(("which", "list", "value"), *args))
    return _spaced(
        [editors_words(labels.NAMES[name]) if name in labels.NAMES else name, *map(_value, args)]
    )


def _sign(sign: str) -> str:
    if sign in labels.WORDED_SIGNS:
        return editors_words(labels.WORDED_SIGNS[sign])
    return labels.SIGNS.get(sign, sign)


def _joined(values: list[Any], signs: list[str]) -> str:
    rest = (_spaced([sign, _value(value)]) for sign, value in zip(signs, values[1:], strict=True))
    return _spaced([_value(values[0]), *rest])


def _spaced(parts: Iterable[str]) -> str:
    return format_html_join(" ", "{}", ([part] for part in parts))
