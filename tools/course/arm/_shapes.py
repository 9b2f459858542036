"""Pieces of hair. Points are metres from the middle of the head, along the world's axes."""

import math
from collections.abc import Iterable

import numpy as np

from simulator.rigs.arm.presets import Hair, Point
from tools.course.arm._chair import VOXEL_SIZE, Chair
from tools.course.arm._salon import ARM


def spike(chair: Chair, root: Point, tip: Point, thick: float = 0.2, thin: float = 0.07) -> Hair:
    """A cone with round ends, whose radius goes from `thick` to `thin`."""
    sites = chair.sites
    offsets, axis = sites.voxels * VOXEL_SIZE - root, np.subtract(tip, root)
    along = np.clip(offsets @ axis / max(axis @ axis, 1e-9), 0, 1)
    distance = np.linalg.norm(offsets - along[:, None] * axis, axis=1)
    # Rounded, so that a voxel on the edge falls the same way on every processor.
    return sites.where(np.round(distance - thick - (thin - thick) * along, 9) <= 0)


def ball(chair: Chair, centre: Point, radius: float = 0.25) -> Hair:
    return spike(chair, centre, centre, radius, radius)


def row(chair: Chair, x: float, places: Iterable[float], thick: float = 0.2) -> Hair:
    """Upright spikes at these z, as tall as a swing from the default pose cuts."""
    return Hair().union(*(spike(chair, (x, 0.9, z), (x, 1.5, z), thick) for z in places))


def rays(chair: Chair, x: float, rolls_deg: Iterable[float], length: float = 1.38) -> Hair:
    """Spikes that point away from Shoulder Roll's axis, one at each of these angles."""

    def at(roll_deg: float, radius: float) -> Point:
        roll = math.radians(roll_deg)
        axis_height = ARM["shoulderHeight"] - chair.head[1]
        return x, axis_height + radius * math.cos(roll), radius * math.sin(roll)

    return Hair().union(*(spike(chair, at(roll, 0.75), at(roll, length)) for roll in rolls_deg))


def below(hair: Hair, height: float = 1.05) -> Hair:
    """By default, the hair that a swing from the default pose passes over."""
    return frozenset(voxel for voxel in hair if voxel[1] * VOXEL_SIZE < height)


def between(hair: Hair, least_x: float, most_x: float) -> Hair:
    return frozenset(voxel for voxel in hair if least_x < voxel[0] * VOXEL_SIZE < most_x)
