"""Certified clearance from the arm itself, its column and the floor.

While one joint turns, the squared distance from a point a share s along a moving part to a point
a share r along a still one is A + B cos θ + C sin θ, where A, B and C are quadratics in s and r.
That is linear in (cos θ, sin θ), so over a stretch of the unit circle it is never below its least
value at the corners of a triangle around the stretch: the two ends, and where their tangents
meet. At each corner the least over s and r has a closed form. A stretch that is positive at all
three is proved clear, and the others are subdivided. Height above the floor has the same form.
"""

import math
from typing import NamedTuple

import numpy as np

from simulator.rigs.arm.body import fixed_capsules, floor_height
from simulator.rigs.arm.clearance import PARTS, Contact
from simulator.rigs.arm.kinematics import TIP, Arcs, Flags, Floats, Indices
from simulator.rigs.arm.world import ArmWorld

# Neighbours meet at their joint, so a fold is caught by the far end of one or the other.
_OWN_PAIRS = {
    "tip": ("elbow", "forearm", "upper-arm"),
    "tool-shaft": ("elbow", "upper-arm"),
    "wrist": ("upper-arm",),
}
_AT_THE_SHOULDER = ("elbow", "upper-arm")
_THINNEST = 0.01

_BATCH = 128
_PIECES = 4
# The last stretches are 4⁻¹² of a move: under 0.00002°.
_DEPTH = 12
_QUICK_DEPTH = 4
# Gaps are close to metres.
_PROVED = 1e-13
_TOUCHING = 1e-12
_TOO_CLOSE = 5e-7
# The ends of a stretch's pieces, and between them the places where their tangents meet.
_CORNERS = np.linspace(0, 1, 2 * _PIECES + 1, dtype=np.float64)[:, None]


class _Pair(NamedTuple):
    part: str
    obstacle: str
    # Indices among the arm's four points, which the fixed capsules' ends follow.
    ends: tuple[int, int, int, int]
    part_radius: float
    obstacle_radius: float


class SelfClearance:
    def __init__(self, world: ArmWorld) -> None:
        capsules = fixed_capsules(world)
        self._floor = floor_height(world)
        self._fixed = np.array([end for c in capsules for end in (c.start, c.end)], np.float64)
        own = {name: (a, b, getattr(world.arm, radius)) for name, a, b, radius in PARTS}
        fixed = {c.name: (4 + 2 * n, 5 + 2 * n, c.radius) for n, c in enumerate(capsules)}
        obstacles = own | fixed | {"floor": (0, 0, 0.0)}
        self._pairs = [
            _Pair(part, name, (a, b, *obstacles[name][:2]), radius, obstacles[name][2])
            for part, (a, b, radius) in own.items()
            for name in (*_OWN_PAIRS.get(part, ()), *fixed, "floor")
            if not (name == "shoulder" and part in _AT_THE_SHOULDER)
        ]
        self._ends = np.array([pair.ends for pair in self._pairs], dtype=np.intp)
        self._is_floor = np.array([pair.obstacle == "floor" for pair in self._pairs])
        radii = [pair.part_radius + pair.obstacle_radius for pair in self._pairs]
        self._apart = np.maximum(np.array(radii, dtype=np.float64), _THINNEST)
        # By joint and pair: whether the joint carries the part and leaves the obstacle still.
        pivot = np.array([[0], [0], [0], [1], [2]], dtype=np.intp)
        obstacle_end = np.where(self._ends[:, 3] > TIP, 0, self._ends[:, 3])
        self._changes = (self._ends[:, 1] > pivot) & (obstacle_end <= pivot)

    def touching(self, points: Floats) -> tuple[str, str] | None:
        """A part and what it is in contact with in one pose, if any."""
        hits = (self._gaps_at(points[None])[0] <= _TOUCHING).nonzero()[0]
        return self._pairs[hits[0]][:2] if len(hits) else None

    def clear_poses(self, points: Floats) -> Flags:
        clear: Flags = self._gaps_at(points).min(axis=1) > 2 * _TOO_CLOSE
        return clear

    def contact_point(self, points: Floats, contact: Contact) -> list[float]:
        """The spot on the part's surface that faces the obstacle."""
        pair = next(p for p in self._pairs if p[:2] == (contact.part, contact.obstacle))
        a, b, c, d = np.concatenate([points, self._fixed])[list(pair.ends)]
        along = np.linspace(a, b, 1001)
        if pair.obstacle == "floor":
            facing = along * [1, 0, 1] + [0, self._floor, 0]
        else:
            shares = (along - c) @ (d - c) / max(float((d - c) @ (d - c)), 1e-30)
            facing = c + shares.clip(0, 1)[:, None] * (d - c)
        distances = np.linalg.norm(facing - along, axis=1)
        at = distances.argmin()
        spot = along[at] + (facing - along)[at] * pair.part_radius / max(distances[at], 1e-30)
        return [float(x) for x in spot]

    def first_contact(self, arcs: Arcs) -> Contact | None:
        for start in range(0, len(arcs.half), _BATCH):
            batch = arcs.some(slice(start, start + _BATCH))
            move, pair = self._changes[batch.joint].nonzero()
            gaps, half = self._gaps(batch, move, pair), batch.half[move]
            if found := _first_below(gaps, half, move, _TOO_CLOSE):
                # Only this move is resolved in full, to stop at true contact if it has any.
                own = (move == move[found[0]]).nonzero()[0]
                exact = _first_below(gaps[..., own], half[own], move[own], _TOUCHING)
                row, share = (own[exact[0]], exact[1]) if exact else found
                return Contact(start + int(move[row]), share, *self._pairs[pair[row]][:2])
        return None

    def plainly_clear(self, arcs: Arcs) -> Flags:
        """By move: whether a little work proves it clear. Such a move is never refused."""
        move, pair = self._changes[arcs.joint].nonzero()
        gaps, half = self._gaps(arcs, move, pair), arcs.half[move]
        clear = np.ones(len(arcs.half), dtype=np.bool_)
        rows = _in_doubt(gaps, half, 2 * _TOO_CLOSE)
        starts, width = np.zeros(len(rows), dtype=np.float64), 1.0
        for _ in range(_QUICK_DEPTH):
            if not len(rows):
                break
            at_start, bound = _pieces(gaps[..., rows], half[rows], starts, width)
            clear[move[rows[at_start.min(axis=0) <= 2 * _TOO_CLOSE]]] = False
            piece, parent = ((bound <= 2 * _TOO_CLOSE) & clear[move[rows]]).nonzero()
            width /= _PIECES
            rows, starts = rows[parent], starts[parent] + piece * width
        clear[move[rows]] = False
        return clear

    def _gaps_at(self, points: Floats) -> Floats:
        """By pose and pair."""
        pose, pair = np.indices((len(points), len(self._pairs)), dtype=np.intp).reshape(2, -1)
        still = np.zeros_like(points)
        arcs = Arcs(points, still, still, still[:, 0, 0], np.zeros(len(points), dtype=np.intp))
        return _least(self._gaps(arcs, pose, pair)[0]).reshape(len(points), -1)

    def _gaps(self, arcs: Arcs, move: Indices, pair: Indices) -> Floats:
        """Indexed by term (1, cos θ, sin θ), by term (1, s, r, s², r², s r) and by row."""
        count = len(arcs.half)
        table = np.zeros((3, 3, count, 4 + len(self._fixed)), dtype=np.float64)
        table[..., :4] = np.array([arcs.centre, arcs.u, arcs.v]).transpose(0, 3, 1, 2)
        table[0, :, :, 4:] = self._fixed.T[:, None]
        places = move * table.shape[3] + self._ends[pair].T
        flat = table.reshape(3, 3, -1)
        start, way = flat.take(places[0], axis=2), flat.take(places[1], axis=2)
        still, still_way = flat[0].take(places[2], axis=1), flat[0].take(places[3], axis=1)
        way -= start
        still_way -= still
        floor = self._is_floor[pair].nonzero()[0]
        heights = start[:, 1, floor], way[:, 1, floor]
        start[0] -= still

        gaps = np.zeros((3, 6, len(move)), dtype=np.float64)
        gaps[:, 0] = _dot(start, start)
        gaps[:, 1] = 2 * _dot(start, way)
        gaps[:, 2] = -2 * (start * still_way).sum(axis=1)
        gaps[:, 3] = _dot(way, way)
        gaps[0, 4] = (still_way * still_way).sum(axis=0)
        gaps[:, 5] = -2 * (way * still_way).sum(axis=1)
        apart = self._apart[pair]
        gaps[0, 0] -= apart * apart
        gaps /= 2 * apart
        gaps[..., floor] = 0
        gaps[:, 0, floor], gaps[:, 1, floor] = heights
        gaps[0, 0, floor] -= self._floor + apart[floor]
        return gaps


def _dot(a: Floats, b: Floats) -> Floats:
    """The terms in 1, cos θ and sin θ of the dot product of two vectors that turn together."""
    terms: Floats = (a * b[0]).sum(axis=1)
    terms[1:] += (b[1:] * a[0]).sum(axis=1)
    terms[0] += (a[1] * b[1]).sum(axis=0)
    return terms


def _least(terms: Floats) -> Floats:
    """The minimum of a + b s + c r + d s² + e r² + f s r for s and r from 0 to 1."""
    a, b, c, d, e, f = terms
    over_d, over_e = -0.5 / np.maximum(d, 1e-30), -0.5 / np.maximum(e, 1e-30)

    def edge(slope: Floats, curve: Floats, over: Floats) -> Floats:
        share = _clamped(slope * over)
        lowest: Floats = share * (slope + share * curve)
        return lowest

    # At any s that is tried, the best r follows. The minimum is on an edge or at the inner s.
    inner = _clamped((f * c - 2 * e * b) / np.maximum(4 * d * e - f * f, 1e-30))
    least = np.minimum(edge(b, d, over_d), c + e + edge(b + f, d, over_d))
    np.minimum(least, edge(c, e, over_e), out=least)
    np.minimum(least, b + d + edge(c + f, e, over_e), out=least)
    np.minimum(least, inner * (b + inner * d) + edge(c + f * inner, e, over_e), out=least)
    lowest: Floats = a + least
    return lowest


def _clamped(shares: Floats) -> Floats:
    return np.minimum(np.maximum(shares, 0.0, out=shares), 1.0, out=shares)


def _in_doubt(gaps: Floats, half: Floats, threshold: float) -> Indices:
    """The rows that one coarse bound, with each term at its lowest, does not settle."""
    cos, sin = np.cos(half), np.sin(np.minimum(half, math.pi / 2))
    lowest = gaps[0] + np.minimum(gaps[1], gaps[1] * cos) - np.abs(gaps[2]) * sin
    return (_least(lowest) <= threshold).nonzero()[0]


def _pieces(gaps: Floats, half: Floats, starts: Floats, width: float) -> tuple[Floats, Floats]:
    """By piece and stretch: the true gap at the piece's start, and a bound over all of it."""
    angle = half * (2 * (starts + width * _CORNERS) - 1)
    circle = np.array([np.cos(angle), np.sin(angle)])
    circle[:, 1::2] /= np.cos(half * width / _PIECES)
    least = _least(gaps[0, :, None] + gaps[1, :, None] * circle[0] + gaps[2, :, None] * circle[1])
    return least[:-1:2], np.minimum(np.minimum(least[:-1:2], least[1::2]), least[2::2])


def _first_below(
    gaps: Floats, half: Floats, move: Indices, threshold: float
) -> tuple[int, float] | None:
    """The row and share of its move up to which all is proved clear; None if that is all."""
    rows = _in_doubt(gaps, half, _PROVED)
    starts, width = np.zeros(len(rows), dtype=np.float64), 1.0
    first = None
    for depth in range(1, _DEPTH + 1):
        if not len(rows):
            break
        at_start, bound = _pieces(gaps[..., rows], half[rows], starts, width)
        piece, parent = (bound <= _PROVED).nonzero()
        width /= _PIECES
        rows, starts = rows[parent], starts[parent] + piece * width
        hit = (at_start[piece, parent] <= threshold) | (depth == _DEPTH)
        if hit.any():
            places = move[rows] + starts
            earliest = np.where(hit, places, np.inf).argmin()
            first = int(rows[earliest]), float(starts[earliest])
            before = places < places[earliest]
            rows, starts = rows[before], starts[before]
    return first
