"""Telling whether two programs are the very same."""

import hashlib
import json
from typing import Any

from simulator.challenge import Challenge
from simulator.language.faces import faces_of
from simulator.likeness.outline import LONGEST_COMPILED

_NO_PART_OF_IT = ("sourceBlockId", "line", "comment")


def fingerprint(program: dict[str, Any], challenge: Challenge | None = None) -> bytes:
    """The same whatever the face, the layout, the comments and block ids, and for 3 and 3.0."""
    if "nodes" in program:
        return _digest(program["nodes"])
    text = program["python"]
    if challenge is None or len(text) > LONGEST_COMPILED:
        return _digest(text)
    faces = faces_of(program, challenge.vocabulary)
    return _digest(faces["nodes"] if faces else text)


def _digest(value: Any) -> bytes:
    return hashlib.sha256(json.dumps(_bare(value), sort_keys=True).encode()).digest()


def _bare(value: Any) -> Any:
    if isinstance(value, dict):
        kept = ((key, item) for key, item in value.items() if key not in _NO_PART_OF_IT)
        return {key: _bare(item) for key, item in kept if item != []}
    if isinstance(value, list):
        return [_bare(item) for item in value if not _is_comment(item)]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _is_comment(node: Any) -> bool:
    return isinstance(node, dict) and node.get("type") == "comment"
