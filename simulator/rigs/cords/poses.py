"""Poses for playback. They carry the tensions, so that no browser works them out."""

import numpy as np

from simulator.protocol import Pose
from simulator.rigs.cords.contact import Legs
from simulator.rigs.cords.tension import CORDS, shown_split
from simulator.rigs.cords.world import CordsWorld

_KEYS = ("x", "y", "z", "holding", "massKg", *(f"tension{cord}" for cord in CORDS))
# Tension curves between poses, so a move gets several. A very long run spaces them further apart.
_SPACING = 0.125
_MOST_EXTRA = 3000


def poses_along(world: CordsWorld, legs: Legs) -> list[list[Pose]]:
    """For each leg, evenly spaced poses of which the last is its end."""
    lengths = np.linalg.norm(legs.ends - legs.starts, axis=1)
    spacing = max(_SPACING, lengths.sum() / _MOST_EXTRA)
    counts = np.maximum(np.ceil(lengths / spacing), 1).astype(np.int64)
    stops, leg = np.cumsum(counts), np.repeat(np.arange(len(counts)), counts)
    left = (stops[leg] - 1 - np.arange(len(leg))) / counts[leg]
    knots = legs.ends[leg] - left[:, None] * (legs.ends - legs.starts)[leg]
    tensions = shown_split(knots, legs.masses[leg], world.size).round(3)
    rows = np.column_stack([knots, legs.held[leg] >= 0, legs.masses[leg], tensions]).tolist()
    poses = [dict(zip(_KEYS, row, strict=True)) for row in rows]
    return [poses[stop - count : stop] for stop, count in zip(stops, counts, strict=True)]
