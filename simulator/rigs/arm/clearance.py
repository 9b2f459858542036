"""Certified head clearance.

Scale space so that a part's grown ellipsoid is the unit sphere. With t = tan(θ / 2), the point a
share s along the part is at Q(t, s) / w(t), where w = 1 + t². It is clear where

    gap(t, s) = |Q|² - w² > 0,

a polynomial of degree 4 in t and 2 in s. Over a stretch of t, a polynomial is never below the
least of its Bernstein coefficients, and each of those is a parabola in s whose minimum is known.
A stretch whose coefficients are all positive is proved clear; the others are subdivided. The
bound tightens with the square of a stretch's length, and is at once exact for a part that keeps
its distance, so grazes and parked joints cost little.
"""

import math
from typing import NamedTuple

import numpy as np

from simulator.rigs.arm.kinematics import ELBOW, SHOULDER, TIP, WRIST, Arcs, Flags, Floats
from simulator.rigs.arm.world import ArmWorld

# Name, two ends and radius. Points come first, to be named when a segment touches with its end.
PARTS = (
    ("tip", TIP, TIP, "tool_radius"),
    ("wrist", WRIST, WRIST, "joint_radius"),
    ("elbow", ELBOW, ELBOW, "joint_radius"),
    ("tool-shaft", WRIST, TIP, "link_radius"),
    ("forearm", ELBOW, WRIST, "link_radius"),
    ("upper-arm", SHOULDER, ELBOW, "link_radius"),
)
_ENDS = np.array([part[1:3] for part in PARTS], dtype=np.intp)

# Moves tested at once: few enough that the arrays stay in the processor's cache.
_BATCH = 128
_PIECES = 8
# The last stretches are 8⁻⁸ of a move: under 0.00002°.
_DEPTH = 8
_QUICK_DEPTH = 3
# A proof needs a gap above rounding error.
_PROVED = 1e-12
_TOUCHING = 1e-11
# This gap is at most 5e-7 of normalised distance. Not resolving closer shaves bounds the work.
_TOO_CLOSE = 1e-6
# Gaps are scaled by w², which is below 6 in the longest move.
_QUICK_GAP = 12 * _TOO_CLOSE


class Contact(NamedTuple):
    move: int
    # How much of the move is proved clear, 0 to 1.
    share: float
    part: str
    obstacle: str = "head"


def _product_matrix() -> Floats:
    """From the dot products of a part's 3 + 3 control points to its 3 × 5 coefficients."""
    matrix = np.zeros((2, 3, 2, 3, 3, 5), dtype=np.float64)
    for left, i, right, j in np.ndindex(2, 3, 2, 3):
        weight = math.comb(2, i) * math.comb(2, j) / math.comb(4, i + j)
        matrix[left, i, right, j, left + right, i + j] = weight
    return matrix.reshape(36, 15)


def _subdivision_matrix() -> Floats:
    """From the 5 coefficients of a stretch to those of its pieces, by de Casteljau's rule."""
    matrix = np.empty((5, 5, _PIECES), dtype=np.float64)
    for index, piece in np.ndindex(5, _PIECES):
        rows = np.eye(5, dtype=np.float64)
        for step in range(4):
            share = (piece + (step < index)) / _PIECES
            rows = rows[:-1] * (1 - share) + rows[1:] * share
        matrix[:, index, piece] = rows[0]
    return matrix.reshape(5, 5 * _PIECES)


_PRODUCT = _product_matrix()
_SUBDIVISION = _subdivision_matrix()
_SIGNATURE = np.array([1, 1, 1, -1], dtype=np.float64)
# The three control points, as multiples of tan(half / 2) and of its square.
_CONTROL_SUM = np.array([-2, 0, 2], dtype=np.float64)[:, None]
_CONTROL_PRODUCT = np.array([1, -1, 1], dtype=np.float64)[:, None]


class Clearance:
    def __init__(self, world: ArmWorld) -> None:
        self._centre = np.array(world.head.center, dtype=np.float64)
        self._radii = np.array([getattr(world.arm, part[3]) for part in PARTS], dtype=np.float64)
        head = np.array(world.head.radii, dtype=np.float64) + world.head.clearance
        self._scale = 1 / (head + self._radii[:, None])

    def touching(self, points: Floats) -> str | None:
        """The part that is in contact in one pose, if any."""
        for part, (name, *_) in enumerate(PARTS):
            nearest = self._nearest(points, part)
            if nearest @ nearest - 1 <= _TOUCHING:
                return name
        return None

    def clear_poses(self, points: Floats) -> Flags:
        ends = (points[:, _ENDS] - self._centre) * self._scale[:, None]
        start, way = ends[:, :, 0], ends[:, :, 1] - ends[:, :, 0]
        terms = np.array([start * start, 2 * start * way, way * way]).sum(axis=3).swapaxes(0, 1)
        clear: Flags = _least_along_part(terms).min(axis=1) - 1 > 2 * _TOO_CLOSE
        return clear

    def plainly_clear(self, arcs: Arcs) -> Flags:
        """By move: whether a little work proves it clear. Such a move is never refused."""
        stretches = self._gaps(arcs, np.tan(arcs.half / 2)).reshape(-1, 3, 5)
        clear = np.ones(len(arcs.half), dtype=np.bool_)
        rows = (_least_along_part(stretches).min(axis=1) <= _QUICK_GAP).nonzero()[0]
        stretches, moves = stretches[rows], rows // len(PARTS)
        for _ in range(_QUICK_DEPTH):
            if not len(moves):
                break
            pieces = (stretches @ _SUBDIVISION).reshape(-1, 3, 5, _PIECES)
            least = _least_along_part(pieces)
            clear[moves[least[:, 0].min(axis=1) <= _QUICK_GAP]] = False
            parent, piece = ((least.min(axis=1) <= _QUICK_GAP) & clear[moves, None]).nonzero()
            stretches, moves = pieces[parent, :, :, piece], moves[parent]
        clear[moves] = False
        return clear

    def contact_point(self, points: Floats, contact: Contact) -> list[float]:
        """The spot on a part's surface that faces the head."""
        part = [entry[0] for entry in PARTS].index(contact.part)
        nearest, scale = self._nearest(points, part), self._scale[part]
        outward = nearest * scale / np.linalg.norm(nearest * scale)
        return [float(x) for x in self._centre + nearest / scale - self._radii[part] * outward]

    def first_contact(self, arcs: Arcs) -> Contact | None:
        for start in range(0, len(arcs.half), _BATCH):
            batch = arcs.some(slice(start, start + _BATCH))
            if contact := self._first_in_batch(batch):
                return contact._replace(move=start + contact.move)
        return None

    def _first_in_batch(self, arcs: Arcs) -> Contact | None:
        tangent = np.tan(arcs.half / 2)
        gaps = self._gaps(arcs, tangent)
        found = _first_below(gaps, _TOO_CLOSE)
        if found is None:
            return None
        move, along, part = found
        # Only this move is resolved in full, to stop at true contact if it has any.
        if exact := _first_below(gaps[move : move + 1], _TOUCHING):
            _, along, part = exact
        half = float(arcs.half[move])
        angle = 2 * math.atan(float(tangent[move]) * (2 * along - 1))
        share = (angle + half) / (2 * half) if half else 0.0
        return Contact(move, min(1.0, max(0.0, share)), PARTS[part][0])

    def _gaps(self, arcs: Arcs, tangent: Floats) -> Floats:
        """Bernstein coefficients, indexed by move, part, power of s and place along t."""
        count = len(tangent)
        t = tangent[:, None, None, None]
        product = t * t * _CONTROL_PRODUCT
        weights = 1 + product
        controls = (
            (arcs.centre - self._centre)[:, :, None] * weights
            + arcs.u[:, :, None] * (1 - product)
            + arcs.v[:, :, None] * (t * _CONTROL_SUM)
        )
        # Each part is its first end (x, y, z, w) plus s times the way to its second.
        parts = np.zeros((count, 6, 2, 3, 4), dtype=np.float64)
        parts[..., :3] = controls[:, _ENDS] * self._scale[:, None, None]
        parts[:, :, 1] -= parts[:, :, 0]
        parts[:, :, 0, :, 3:] = weights
        rows = parts.reshape(count, 6, 6, 4)
        dots = rows @ (rows * _SIGNATURE).swapaxes(2, 3)
        return (dots.reshape(count, 6, 36) @ _PRODUCT).reshape(count, 6, 3, 5)

    def _nearest(self, points: Floats, part: int) -> Floats:
        start, end = (points[_ENDS[part]] - self._centre) * self._scale[part]
        way = end - start
        share = min(1.0, max(0.0, -float(start @ way) / max(float(way @ way), 1e-30)))
        nearest: Floats = start + share * way
        return nearest


def _first_below(gaps: Floats, threshold: float) -> tuple[int, float, int] | None:
    """The move, share of t and part up to which all is proved clear; None if that is everything."""
    stretches = gaps.reshape(-1, 3, 5)
    # Most parts pass far from the head, and are proved clear with no subdividing.
    rows = (_least_along_part(stretches).min(axis=1) <= _QUICK_GAP).nonzero()[0]
    if not len(rows):
        return None
    stretches = stretches[rows]
    # A move's number plus a share of it: exact, as shares are multiples of a power of two.
    places = (rows // len(PARTS)).astype(np.float64)
    first, first_row, width = math.inf, 0, 1.0
    for depth in range(1, _DEPTH + 1):
        pieces = (stretches @ _SUBDIVISION).reshape(-1, 3, 5, _PIECES)
        least = _least_along_part(pieces)
        parent, piece = (least.min(axis=1) <= _PROVED).nonzero()
        if not len(parent):
            break
        width /= _PIECES
        rows, places = rows[parent], places[parent] + piece * width
        # A piece's first coefficient is its true gap at its start.
        hit = (least[parent, 0, piece] <= threshold) | (depth == _DEPTH)
        if hit.any():
            earliest = np.where(hit, places, np.inf).argmin()
            first, first_row = float(places[earliest]), int(rows[earliest])
            before = places < first
            rows, places, parent, piece = (
                rows[before],
                places[before],
                parent[before],
                piece[before],
            )
        stretches = pieces[parent, :, :, piece]
    if first == math.inf:
        return None
    return int(first), first % 1, first_row % len(PARTS)


def _least_along_part(pieces: Floats) -> Floats:
    """The minimum of a + b s + c s² for s from 0 to 1."""
    a, b, c = np.ascontiguousarray(pieces.swapaxes(0, 1))
    s = b / np.maximum(c, 1e-30)
    s *= -0.5
    np.minimum(np.maximum(s, 0.0, out=s), 1.0, out=s)
    least: Floats = a + np.minimum(s * (b + s * c), b + c)
    return least
