"""How four ceiling cords share a load. Z is up; lengths are in metres and forces in newtons.

Write each tension as T = weight × share × length / drop, where the drop is from ceiling to gripper.
The forces balance exactly when the shares sum to 1 and average the anchors to the point above the
gripper. That leaves one unknown, C's share, so every split has a closed form.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

GRAVITY = 9.81
CORDS = "ABCD"
SLACK_N = 3.0
NEARLY_SLACK_N = 6.0
STRAINED_SHARE = 0.6
HEATMAP_COLUMNS, HEATMAP_ROWS = 40, 30
GREEN, AMBER, RED = 0, 1, 2

# How the four shares change as C's grows.
_TRADE = np.array([1.0, -1.0, 1.0, -1.0])
_BALANCED = 1e-9


class Room(NamedTuple):
    width: float = 4.0
    depth: float = 3.0
    height: float = 3.0

    @property
    def anchors(self) -> Floats:
        width, depth, height = self
        corners = [(0, 0), (width, 0), (width, depth), (0, depth)]
        return np.array([(x, y, height) for x, y in corners], dtype=np.float64)


class Solution(NamedTuple):
    lengths: Floats
    # The shown split: of those that balance with no cord pushing, the one of least norm.
    tensions: Floats
    # The force that the shown split leaves unbalanced. It is 0 anywhere inside the room.
    leftover: float
    # The balancing split with the lowest peak, or None if nothing balances.
    best: Floats | None
    # The least force left unbalanced when no cord may pass the limit either.
    shortfall: float
    warnings: tuple[str, ...]


def solve(point: ArrayLike, mass: float, room: Room, limit: float) -> Solution:
    """Everything about one position, inside the room or not. It must not be on an anchor."""
    at = np.asarray(point, dtype=np.float64)
    lengths = cord_lengths(at, room)
    directions = ((room.anchors - at) / lengths[:, None]).T
    load = np.array([0.0, 0.0, mass * GRAVITY])
    best: Floats | None
    if 0 <= at[0] <= room.width and 0 <= at[1] <= room.depth and at[2] < room.height:
        tensions, best, leftover = shown_split(at, mass, room), best_split(at, mass, room), 0.0
    else:
        tensions, leftover = _closest_split(directions, load, None)
        best = None if leftover else tensions
    holds = best is not None and best.max() <= limit
    applies = {
        "slack": tensions.min() < SLACK_N,
        "overload": tensions.max() > limit,
        "cannot-balance": not holds,
    }
    shortfall = 0.0 if holds else _closest_split(directions, load, limit)[1]
    warnings = tuple(warning for warning, found in applies.items() if found)
    return Solution(lengths, tensions, leftover, best, shortfall, warnings)


def cord_lengths(points: Floats, room: Room) -> Floats:
    """(..., 3) points give (..., 4) lengths."""
    lengths: Floats = np.sqrt(np.square(points[..., None, :] - room.anchors).sum(axis=-1))
    return lengths


def shown_split(points: Floats, mass: float | Floats, room: Room) -> Floats:
    """The (..., 4) tensions at (..., 3) points, which are inside the room and below its ceiling."""
    lengths, base = cord_lengths(points, room), _shares_without_c(points, room)
    squares = np.square(lengths)
    least_norm = -(squares * base * _TRADE).sum(axis=-1) / squares.sum(axis=-1)
    return _split(least_norm, base, lengths, mass * GRAVITY / (room.height - points[..., 2]))


def best_split(points: Floats, mass: float | Floats, room: Room) -> Floats:
    """As `shown_split`, but with the lowest possible peak."""
    lengths, base = cord_lengths(points, room), _shares_without_c(points, room)
    pulls = lengths * base
    # A and C rise as B and D fall. The peak is lowest where a rising cord has passed both of those.
    crossings = (pulls[..., None, 1::2] - pulls[..., ::2, None]) / (
        lengths[..., None, 1::2] + lengths[..., ::2, None]
    )
    lowest_peak = crossings.max(axis=-1).min(axis=-1)
    return _split(lowest_peak, base, lengths, mass * GRAVITY / (room.height - points[..., 2]))


def heatmap(height: float, mass: float, room: Room, limit: float) -> NDArray[np.uint8]:
    """GREEN, AMBER or RED at the centre of each cell, indexed [row along y, column along x]."""
    if height >= room.height:
        return np.full((HEATMAP_ROWS, HEATMAP_COLUMNS), RED, dtype=np.uint8)
    x, y = np.meshgrid(
        (np.arange(HEATMAP_COLUMNS) + 0.5) * room.width / HEATMAP_COLUMNS,
        (np.arange(HEATMAP_ROWS) + 0.5) * room.depth / HEATMAP_ROWS,
    )
    tensions = shown_split(np.stack([x, y, np.full_like(x, height)], axis=-1), mass, room)
    low, high = tensions.min(axis=-1), tensions.max(axis=-1)
    # Inside the room the shown split balances, so a load that cannot be balanced overloads it too.
    amber = (low < NEARLY_SLACK_N) | (high > STRAINED_SHARE * limit)
    return np.select([high > limit, amber], [RED, AMBER], GREEN).astype(np.uint8)


def _shares_without_c(points: Floats, room: Room) -> Floats:
    u, v = points[..., 0] / room.width, points[..., 1] / room.depth
    return np.stack([1 - u - v, u, np.zeros_like(u), v], axis=-1)


def _split(wanted: Floats, base: Floats, lengths: Floats, weight_per_drop: Floats) -> Floats:
    """Tensions with C's share as near to `wanted` as leaves no cord pushing."""
    share = np.clip(wanted, np.maximum(0, -base[..., 0]), base[..., 1::2].min(axis=-1))
    shares = np.maximum(base + share[..., None] * _TRADE, 0)
    tensions: Floats = weight_per_drop[..., None] * shares * lengths
    return tensions


def _closest_split(directions: Floats, load: Floats, limit: float | None) -> tuple[Floats, float]:
    """Bounded least squares, by trying each cord slack, free or at the limit."""
    states = (0.0, np.nan) if limit is None else (0.0, np.nan, limit)
    noise = _BALANCED * float(load[2])
    closest, least = np.zeros(4), float(load[2])
    for choice in product(states, repeat=4):
        split = np.array(choice)
        free = np.isnan(split)
        split[free] = 0
        split[free] = np.linalg.lstsq(directions[:, free], load - directions @ split, rcond=None)[0]
        split = np.clip(split, 0, limit)
        missing = float(np.linalg.norm(directions @ split - load))
        if missing < least - noise:
            closest, least = split, missing
    return closest, least if least > noise else 0.0
