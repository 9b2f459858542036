"""The first contact along straight moves, found exactly.

The knot's positions at which one part meets one box form a convex polyhedron: a larger box for the
gripper or its load, and for a cord the box's shadow as cast from the anchor. A move is a segment,
so its first contact is where it enters one of them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.rigs.cords.tension import CORDS, Floats
from simulator.rigs.cords.world import CORD_RADIUS, GRIPPER_HEIGHT, HANG, SIDE, TOUCH, CordsWorld

_HALF = SIDE / 2
# Each part's lowest and highest corner, from the knot.
_PARTS = {
    "load": np.array([[-_HALF, -_HALF, -HANG], [_HALF, _HALF, -GRIPPER_HEIGHT]]),
    "gripper": np.array([[-_HALF, -_HALF, -GRIPPER_HEIGHT], [_HALF, _HALF, 0]]),
}
_THING = np.array([[-_HALF, -_HALF, 0], [_HALF, _HALF, SIDE]])
# From each anchor, the direction of the room along each axis.
_INWARD = np.array([[1, 1, -1], [-1, 1, -1], [-1, -1, -1], [1, -1, -1]], dtype=np.float64)
_ONE, _OTHER = [0, 0, 1, 1, 2, 2], [1, 2, 0, 2, 0, 1]


class Legs(NamedTuple):
    """Straight moves, one to a row. A grip is a move of no length with its new load."""

    starts: Floats
    ends: Floats
    masses: Floats
    # The index of the held thing, or -1.
    held: NDArray[np.int64]
    # (legs, things, 3): the middle of each thing's underside.
    bases: Floats


class Contact(NamedTuple):
    leg: int
    # How much of that leg is done, 0 to 1.
    share: float
    # `load`, `gripper`, or `cord-a` to `cord-d`.
    part: str
    # Counts through the furniture, then the things.
    solid: int
    point: Floats


class Obstacles:
    def __init__(self, world: CordsWorld) -> None:
        self._anchors = world.size.anchors
        self._boxes = np.array([f.box for f in world.furniture], dtype=np.float64).reshape(-1, 2, 3)
        grown = self._boxes + np.array([[-CORD_RADIUS], [CORD_RADIUS]])
        # (cords, furniture, 2, 3), measured into the room from the cord's anchor.
        corners = (grown - self._anchors[:, None, None]) * _INWARD[:, None, None]
        self._near, self._far = np.maximum(corners.min(axis=2), 0), corners.max(axis=2)

    def first_contact(self, legs: Legs) -> Contact | None:
        """Cords meet furniture only: they brush past the things."""
        furniture = np.broadcast_to(self._boxes, (len(legs.starts), *self._boxes.shape))
        boxes = np.concatenate([furniture, legs.bases[:, :, None] + _THING], axis=1)
        found = [self._of_body(part, legs, boxes) for part in _PARTS]
        found += [self._of_cord(cord, legs) for cord in range(len(CORDS))]
        return min(filter(None, found), key=lambda contact: contact[:2], default=None)

    def _of_body(self, part: str, legs: Legs, boxes: Floats) -> Contact | None:
        corners = _PARTS[part]
        low, high = boxes[:, :, 0] - corners[1] + TOUCH, boxes[:, :, 1] - corners[0] - TOUCH
        before, after = (
            np.concatenate([low - knots[:, None], knots[:, None] - high], axis=-1)
            for knots in (legs.starts, legs.ends)
        )
        counts = np.arange(boxes.shape[1]) - len(self._boxes) != legs.held[:, None]
        counts[:, : len(self._boxes)] = True
        if part == "load":
            counts &= legs.held[:, None] >= 0
        if not (entry := _first_entry(before, after, counts)):
            return None
        leg, share, solid = entry
        middle = _knot(legs, leg, share) + corners.mean(axis=0)
        return Contact(leg, share, part, solid, np.clip(middle, *boxes[leg, solid]))

    def _of_cord(self, cord: int, legs: Legs) -> Contact | None:
        anchor, near, far = self._anchors[cord], self._near[cord], self._far[cord]

        def outside(knots: Floats) -> Floats:
            # The knot q is in the shadow if near ≤ q / k ≤ far for some k ≥ 1. Eliminate k.
            q = np.abs(knots - anchor)[:, None]
            edges = q[..., _ONE] * near[:, _OTHER] - q[..., _OTHER] * far[:, _ONE]
            return np.concatenate([near - q, edges], axis=-1)

        if not (entry := _first_entry(outside(legs.starts), outside(legs.ends), True)):
            return None
        leg, share, solid = entry
        line = _knot(legs, leg, share) - anchor
        point = anchor + line / max(1, (np.abs(line) / far[solid]).max())
        return Contact(leg, share, f"cord-{CORDS[cord].lower()}", solid, point)


def _knot(legs: Legs, leg: int, share: float) -> Floats:
    knot: Floats = legs.starts[leg] + share * (legs.ends[leg] - legs.starts[leg])
    return knot


def _first_entry(
    before: Floats, after: Floats, counts: NDArray[np.bool_] | bool
) -> tuple[int, float, int] | None:
    """The leg, share and solid, from how far (legs, solids, faces) are outside at each end."""
    legs, solids = np.nonzero(counts & (np.minimum(before, after) <= 0).all(axis=-1))
    if not len(legs):
        return None
    before, after = before[legs, solids], after[legs, solids]
    crosses = (before > 0) | (after > 0)
    crossing = np.divide(before, before - after, out=np.zeros_like(before), where=crosses)
    enters = np.where(before > 0, crossing, 0).max(axis=-1)
    leaves = np.where(after > 0, crossing, 1).min(axis=-1)
    hits = np.flatnonzero(enters <= leaves)
    if not len(hits):
        return None
    first = hits[np.lexsort((enters[hits], legs[hits]))[0]]
    return int(legs[first]), float(enters[first]), int(solids[first])
