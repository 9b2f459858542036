"""Checking the shape of saved blocks. What they say is never judged here."""

import math
import re
import sys
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

import simulator
from common.errors import Rejection
from common.json_text import encode_json

MAX_BYTES = 512 * 1024
MAX_DEPTH = 100
# Of one block, such as a list.
MAX_SLOTS = 1000
FORMATS = (1, 2)
FACES = ("blocks", "python", "both")

_FREE_BLOCKS = ("comment", "else")
_FREE_LINE = re.compile(r"\s*(#|$|else\s*:\s*(#|$)|(import|from)\s)")


@dataclass(frozen=True)
class Blocks:
    text: str
    count: int


def read_blocks(value: Any) -> Blocks:
    """Refuses what no editor could open again, so that it never replaces what one could."""
    _require(
        isinstance(value, dict) and value.get("format") in FORMATS and value["format"] is not True
    )
    _require(isinstance(value.get("loose"), list))
    count = _count(value.get("program"), 0)
    for stack in value["loose"]:
        _require(isinstance(stack, dict) and all(_is_number(stack.get(axis)) for axis in "xy"))
        count += _count(stack.get("blocks"), 0)
    _require(value.get("face", "blocks") in FACES and isinstance(value.get("python", ""), str))
    text = _bounded_text(value)
    return Blocks(text, _count_lines(value["python"]) if "python" in value else count)


def program_text(program: dict[str, Any] | None) -> str:
    """Empty for a program that cannot be kept, which must not stop its blocks from being saved."""
    if (bare := simulator.bare_program(program)) is None:
        return ""
    try:
        return _bounded_text(bare)
    except Rejection:
        return ""


def _count_lines(python: str) -> int:
    """About as many as its blocks would be. The text need not compile."""
    return sum(not _FREE_LINE.match(line) for line in python.split("\n"))


def _count(stack: Any, depth: int) -> int:
    """Statements only, as the engine counts."""
    _require(isinstance(stack, list))
    if depth > MAX_DEPTH:
        message = _("Blocks can be saved only up to {limit} deep inside each other.")
        raise Rejection("too-deep", message.format(limit=MAX_DEPTH), status=422)
    count = 0
    for block in stack:
        _require(isinstance(block, dict) and isinstance(block.get("type"), str))
        _require(isinstance(block.get("id", ""), str) and isinstance(block.get("fields"), dict))
        _require(all(isinstance(v, str | bool) or _is_number(v) for v in block["fields"].values()))
        _require(isinstance(block.get("comment", ""), str))
        _require(type(size := block.get("size", 0)) is int and 0 <= size <= MAX_SLOTS)
        _require(isinstance(inputs := block.get("inputs", {}), dict))
        if inputs:
            _count(list(inputs.values()), depth + 1)
        count += block["type"] not in _FREE_BLOCKS
        if "body" in block:
            count += _count(block["body"], depth + 1)
    return count


def _bounded_text(value: dict[str, Any]) -> str:
    text = encode_json(value)
    if len(text) > MAX_BYTES:
        message = _("These blocks are too large to save: the limit is {limit} KB. Remove some.")
        raise Rejection("too-large", message.format(limit=MAX_BYTES // 1024), status=413)
    # Python reads and writes NaN and Infinity, which a browser cannot.
    _require(_is_finite_throughout(value))
    return text


def _is_finite_throughout(value: Any) -> bool:
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, dict | list):
            waiting += item.values() if isinstance(item, dict) else item
        elif isinstance(item, float) and not math.isfinite(item):
            return False
    return True


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= sys.float_info.max


def _require(holds: bool) -> None:
    if not holds:
        raise Rejection("bad-blocks", _("These are not blocks that Rigroom can read."), status=422)
