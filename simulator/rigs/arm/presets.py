"""Hairstyles grown on a head. Each is a pure function from a `Scalp` to a set of voxels.

>>> scalp = Scalp(center=(1.6, 1.42, 0), radii=(0.68, 0.86, 0.68), origin=(1.6, 1.42, 0))
>>> crop(scalp) < mop(scalp)
True
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float, float]
Voxel = tuple[int, int, int]
Hair = frozenset[Voxel]
Floats = NDArray[np.float64]

MAX_SIDE = 128
# Degrees round from the nose, and the height at which hair starts there, in head radii:
# forehead, temple, sideburn, over the ear, behind the ear, nape.
HAIRLINE = (
    (0, 0.52), (38, 0.52), (58, 0.36), (66, 0.05), (76, 0.05),
    (80, 0.2), (104, 0.2), (116, -0.2), (145, -0.48), (180, -0.52),
)  # fmt: skip


@dataclass(frozen=True)
class Scalp:
    """A head, the way it faces, and the lattice on which its hair lies."""

    center: Point
    radii: Point
    origin: Point
    voxel_size: float = 0.08
    facing_deg: float = 0


@dataclass(frozen=True)
class Sites:
    """The places where hair could be, measured in metres from the middle of the head."""

    scalp: Scalp
    voxels: NDArray[np.int64]
    forward: Floats
    up: Floats
    side: Floats
    depth: Floats  # Height above the skin, along the ray from the middle of the head.

    @property
    def bearing_deg(self) -> Floats:
        """How far round from the nose, 0 to 180 on either side."""
        return np.degrees(np.arctan2(np.abs(self.side), self.forward))

    @property
    def above_hairline(self) -> Floats:
        bearings, heights = zip(*HAIRLINE, strict=True)
        hairline: Floats = np.interp(self.bearing_deg, bearings, heights) * self.scalp.radii[1]
        return self.up - hairline

    def where(self, chosen: NDArray[np.bool_]) -> Hair:
        return frozenset((i, j, k) for i, j, k in self.voxels[chosen].tolist())


def sites_around(scalp: Scalp, reach: float) -> Sites:
    """Every voxel outside the skin, in a box `reach` larger than the head on all sides."""
    size = scalp.voxel_size
    if not (size > 0 and reach > 0 and min(scalp.radii) > 0):
        raise ValueError("The voxel size, the head's radii and the hair's depth must be above 0.")
    if 2 * (max(scalp.radii) + reach) / size >= MAX_SIDE:
        raise ValueError(f"This hair needs over {MAX_SIDE} voxels a side. Use larger voxels.")
    middle = np.subtract(scalp.center, scalp.origin)
    extent = np.add(scalp.radii, reach)
    low, high = np.ceil((middle - extent) / size - 1e-9), np.floor((middle + extent) / size + 1e-9)
    axes = [np.arange(a, b + 1, dtype=np.int64) for a, b in zip(low, high, strict=True)]
    voxels = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).reshape(-1, 3)
    offsets = voxels * size - middle
    scaled = np.linalg.norm(offsets / scalp.radii, axis=1)
    outside = scaled > 0.5
    depth = np.linalg.norm(offsets, axis=1) * (1 - 1 / np.maximum(scaled, 0.5))
    # Roots sink a little into the skin, so that no gap shows under the hair.
    outside &= depth > -size / 2
    x, y, z = offsets[outside].T
    cos, sin = math.cos(math.radians(scalp.facing_deg)), math.sin(math.radians(scalp.facing_deg))
    # Rounded, so that a voxel on a style's edge falls the same way on every processor.
    measures = np.round([x * cos - z * sin, y, x * sin + z * cos, depth[outside]], 9)
    return Sites(scalp, voxels[outside], *measures)


def mop(scalp: Scalp, depth: float = 0.42) -> Hair:
    """Thick hair all over, rounded off toward a hairline that leaves the face and ears free."""
    sites = sites_around(scalp, depth)
    fullness = np.sqrt(np.clip(0.2 + sites.above_hairline / 0.4, 0, 1))
    return sites.where((sites.above_hairline > 0) & (sites.depth < depth * fullness))


def crop(scalp: Scalp, depth: float = 0.17) -> Hair:
    """Short hair of one length."""
    return mop(scalp, depth)


def bedhead(scalp: Scalp, depth: float = 0.6, tufts: int = 60) -> Hair:
    """A mop that sticks up in points. `tufts` counts them round a whole ball."""
    sites = sites_around(scalp, depth)
    # A sunflower's spiral spreads the points evenly, yet in no rows.
    numbers = np.arange(tufts)
    heights = 1 - (2 * numbers + 1) / tufts
    turns, rings = numbers * math.pi * (3 - math.sqrt(5)), np.sqrt(1 - heights**2)
    points = np.stack([rings * np.cos(turns), heights, rings * np.sin(turns)])
    outward = np.stack([sites.forward, sites.up, sites.side], axis=1)
    outward /= np.linalg.norm(outward, axis=1, keepdims=True)
    from_point = np.arccos(np.minimum((outward @ points).max(axis=1), 1)) * math.sqrt(tufts) / 2
    length = depth * np.maximum(1.1 - 0.65 * from_point, 0.45)
    return sites.where(sites.depth < length) & mop(scalp, depth)


def fringe(scalp: Scalp, depth: float = 0.25, length: float = 0.3) -> Hair:
    """Ragged locks that hang up to `length` over the forehead. Add them to another style."""
    sites = sites_around(scalp, depth)
    locks = length * (0.3 + 0.7 * np.abs(np.cos(11 * sites.side + 0.4)) ** 3)
    hanging = (sites.above_hairline > -locks) & (sites.above_hairline < length)
    return sites.where(hanging & (sites.bearing_deg < 34) & (sites.depth < depth))


def afro(scalp: Scalp, depth: float = 0.55) -> Hair:
    """A round ball that stands `depth` above the crown."""
    sites = sites_around(scalp, depth)
    lift = 0.4 * scalp.radii[1]
    from_middle = np.sqrt((sites.forward + 0.1) ** 2 + (sites.up - lift) ** 2 + sites.side**2)
    ball = from_middle < scalp.radii[1] + depth - lift
    return sites.where((sites.above_hairline > 0) & (ball | (sites.depth < scalp.voxel_size)))


def long_hair(scalp: Scalp, depth: float = 0.26, length: float = 1.0) -> Hair:
    """Hair that hangs over the ears and down the back, to `length` below the eyes."""
    sites = sites_around(scalp, max(depth, length - scalp.radii[1]))
    girth = (scalp.radii[0] + scalp.radii[2]) / 2
    out = np.hypot(sites.forward, sites.side) - girth
    hanging = (sites.up <= 0) & (sites.up > -length) & (out < depth) & (out > -0.15)
    covering = (sites.up > 0) & (sites.depth < depth)
    clear_of_face = (sites.above_hairline > 0) | (sites.bearing_deg > 66)
    return sites.where((hanging | covering) & clear_of_face)


def bob(scalp: Scalp, depth: float = 0.3) -> Hair:
    """Hair that hangs to the jaw."""
    return long_hair(scalp, depth, length=0.55 * scalp.radii[1])


def mohawk(scalp: Scalp, depth: float = 0.5, width: float = 0.4) -> Hair:
    """A crest from forehead to nape, over closely clipped sides."""
    sites = sites_around(scalp, depth)
    crest = sites.where(np.abs(sites.side) < width / 2) & mop(scalp, depth)
    return crest | crop(scalp, min(depth, 1.2 * scalp.voxel_size))


PRESETS: dict[str, Callable[[Scalp], Hair]] = {
    "crop": crop,
    "mop": mop,
    "bedhead": bedhead,
    "afro": afro,
    "bob": bob,
    "long": long_hair,
    "mohawk": mohawk,
}
