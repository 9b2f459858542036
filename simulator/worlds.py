"""A challenge's worlds: the first, and those that are patches on it."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from simulator.document import Document, Identifier, Storable
from simulator.language.limits import MAX_LENGTH, MAX_WHOLE_NUMBER
from simulator.protocol import Problem
from simulator.rig import Rig
from simulator.wording import gettext_noop, problem, say

MAX_WORLDS = 12
_MAX_ORDER_DEPTH = 4


def _order_entry(value: object, depth: int = 0) -> object:
    if isinstance(value, str | list):
        fits = len(value) <= MAX_LENGTH and depth < _MAX_ORDER_DEPTH
    else:
        fits = isinstance(value, int | float) and math.fabs(value) <= MAX_WHOLE_NUMBER
    if not fits:
        raise ValueError(f"An order holds numbers, texts and lists, each up to {MAX_LENGTH} long")
    for item in value if isinstance(value, list) else ():
        _order_entry(item, depth + 1)
    return value


OrderEntry = Annotated[Any, Storable, AfterValidator(_order_entry)]
Order = Annotated[dict[Identifier, OrderEntry], Field(max_length=20)]


class MoreWorld(Document):
    patch: Annotated[dict[str, Any], Storable] = {}
    # None keeps the first world's.
    order: Order | None = None
    hidden: bool = False


MoreWorlds = Annotated[list[MoreWorld], Field(max_length=MAX_WORLDS - 1)]


class World(NamedTuple):
    # Its place among all of the challenge's worlds, from 0.
    number: int
    # The rig, set up in this world.
    machine: Rig[Any, Any]
    order: Mapping[str, Any]
    hidden: bool
    idle_completion: float

    def dump(self) -> dict[str, Any]:
        """Keys that no model names are left out at every level."""
        dumped: dict[str, Any] = self.machine.world.model_dump(mode="json", by_alias=True)
        return dumped


def no_such_world() -> Problem:
    return problem("no-such-world", say(gettext_noop("That world cannot be watched now.")))


def patched(target: Any, patch: Any) -> Any:
    """JSON Merge Patch (RFC 7396). Neither argument is changed.

    >>> patched({"a": {"b": 1, "c": 2}}, {"a": {"b": None}, "d": [3]})
    {'a': {'c': 2}, 'd': [3]}
    """
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = patched(merged.get(key), value)
    return merged


def patch_between(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """The least patch that turns one into the other."""
    patch: dict[str, Any] = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key)
        if old != value:
            are_objects = isinstance(old, dict) and isinstance(value, dict)
            patch[key] = patch_between(before[key], value) if are_objects else value
    return patch
