"""Programs that are a list of moves with every number written out, which a variant can rewrite."""

from typing import Any

from simulator.authoring.hooks import Json
from simulator.challenge import Challenge
from simulator.language.reading import nodes_of, read_program


def as_plain_blocks(challenge: Challenge, program: object) -> Json | None:
    """None if the program, which must be valid, computes or senses anything."""
    if not read_program(program, *challenge.vocabulary).is_fixed:
        return None
    return {"nodes": _plain(nodes_of(program, challenge.vocabulary))}


def _plain(value: Any) -> Any:
    match value:
        case {"type": "decimal", "value": number}:
            return number
        case dict():
            return {key: _plain(item) for key, item in value.items() if key != "line"}
        case list():
            return [_plain(item) for item in value]
    return value
