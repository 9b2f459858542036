"""The first overload along straight moves, certified rather than sampled.

Let a and b be how near the knot is to a cord's corner along x and y, from 0 to 1. The cord's share
of the shown split is its least-norm share, held between max(0, a + b - 1) and min(a, b). A cord's
length is convex along a move, so the chord bounds it from above. With the chord in its place,
"this share stays within the limit" is a polynomial of degree four at most, whose Bernstein
coefficients prove it over a whole stretch. Stretches that are not proved are split.
"""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.rigs.cords.contact import Legs
from simulator.rigs.cords.tension import GRAVITY, Floats, Room

# A tension this close to the limit counts as over it, which is what makes the splitting end.
_MARGIN = 1e-7
_PIECES = 4
_LEVELS = 15
_NODES = np.linspace(0, 1, 5)[:, None]
_TO_BERNSTEIN = np.linalg.inv(
    np.hstack([comb(4, k) * _NODES**k * (1 - _NODES) ** (4 - k) for k in range(5)])
)


class Overload(NamedTuple):
    leg: int
    # Up to this share of the leg, every cord is proved to be within the limit.
    share: float
    cord: int


def first_overload(legs: Legs, room: Room, limit: float) -> Overload | None:
    # A row for each leg and cord, with the knot measured from that cord's anchor.
    starts, ends = (np.abs(k[:, None] - room.anchors).reshape(-1, 3).T for k in legs[:2])
    steps = ends - starts
    weights = np.repeat(legs.masses * GRAVITY / limit, 4)
    rows, begins, width = np.arange(len(weights)), np.zeros(len(weights)), 1.0
    first: Overload | None = None
    for level in range(_LEVELS):
        shares = begins + width * _NODES
        offsets = starts[:, None, rows] + steps[:, None, rows] * shares
        over, unproved = _examine(offsets, weights[rows], room)
        if level == _LEVELS - 1:
            over[0] |= unproved
        nodes, found = np.nonzero(over)
        if len(found):
            at, of = shares[nodes, found], rows[found]
            pick = np.lexsort((at, of // 4))[0]
            earliest = Overload(int(of[pick]) // 4, float(at[pick]), int(of[pick]) % 4)
            first = min(first or earliest, earliest)
        if first:
            leg = rows // 4
            unproved &= (leg < first.leg) | ((leg == first.leg) & (begins < first.share))
        if not unproved.any():
            break
        width /= _PIECES
        rows = np.repeat(rows[unproved], _PIECES)
        begins = (begins[unproved, None] + width * np.arange(_PIECES)).ravel()
    return first


def _examine(
    offsets: Floats, weights: Floats, room: Room
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which nodes are overloaded and which stretches are unproved. `weights` are in limits."""
    x, y, drop = offsets
    a, b = 1 - x / room.width, 1 - y / room.depth
    near_x, far_x, near_y, far_y = x * x, (room.width - x) ** 2, y * y, (room.depth - y) ** 2
    height = drop * drop
    # The squared lengths of all four cords, and the least-norm share as `pull / total`.
    total = 2 * (near_x + far_x + near_y + far_y) + 4 * height
    pull = (
        (far_x + far_y + height) * (a + b - 1)
        + (near_x + far_y + height) * a
        + (far_x + near_y + height) * b
    )
    length = np.sqrt(near_x + near_y + height)
    least, most = a + b - 1, np.minimum(a, b)
    over = weights * length * np.clip(pull / total, least, most) > drop * (1 - _MARGIN)

    chord = weights * (length[0] + (length[-1] - length[0]) * _NODES)

    def stays_below(excess: Floats) -> NDArray[np.bool_]:
        return np.asarray((_TO_BERNSTEIN @ excess).max(axis=0) <= 0)

    proved = stays_below(chord * least - drop) & (
        stays_below(chord * pull - drop * total)
        | stays_below(chord * a - drop)
        | stays_below(chord * b - drop)
    )
    return over, ~proved
