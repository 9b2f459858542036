"""Shorthand for the JSON of worlds and programs, for whatever makes challenges."""

from collections.abc import Sequence
from typing import Any

from simulator.authoring.hooks import Json
from simulator.language.vocabulary import SHARED_BLOCK_TYPES
from simulator.rigs.cords.commands import BLOCK_TYPES, GRIP, MOVE_BY, MOVE_TO, RELEASE
from simulator.rigs.cords.world import CordsWorld

BLOCKS = (*BLOCK_TYPES, *SHARED_BLOCK_TYPES)
Pair = tuple[float, float]


def move_to(x: float, y: float, z: float) -> Json:
    return {"type": MOVE_TO, "x": x, "y": y, "z": z}


def move_by(x: float, y: float, z: float) -> Json:
    return {"type": MOVE_BY, "x": x, "y": y, "z": z}


def grip() -> Json:
    return {"type": GRIP}


def release() -> Json:
    return {"type": RELEASE}


def piece(kind: str, at: Pair, width: float, depth: float, height: float) -> Json:
    return {"kind": kind, "at": list(at), "width": width, "depth": depth, "height": height}


def thing(kind: str, at: Pair, goal: Pair | None = None, mass_kg: float = 1) -> Json:
    return {"kind": kind, "massKg": mass_kg, "at": list(at), "goal": list(goal) if goal else None}


def make_world(
    furniture: Sequence[Json],
    things: Sequence[Json],
    start: Sequence[float] = (2, 1.5, 1.5),
    **more: Any,
) -> Json:
    parts = {"gripper": {"start": list(start)}, "furniture": [*furniture], "things": [*things]}
    return in_full(parts | more)


def in_full(world: Json) -> Json:
    """A copy of a world that loads, with every default written out."""
    return CordsWorld.model_validate(world).model_dump(mode="json", by_alias=True)
