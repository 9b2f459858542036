"""What a foot's path says about how the leg walks."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.rigs.walker.linkage.mechanism import Mechanism, Points

SAMPLES = 3600
# The foot is down within this share of its lift.
STANCE_BAND = 0.1


class Gait(NamedTuple):
    min_x: float
    max_x: float
    min_y: float
    max_y: float
    stride: float
    lift: float
    stance_fraction: float
    stance_length: float
    # Mean horizontal speed of a foot that is down, per radian of crank.
    stance_speed: float
    # The same with a sign: how fast the body goes along +X as the crank turns anticlockwise.
    pace: float
    # Standard deviation of the foot's height in stance, over the stance's length. 0 is flat.
    flatness: float


def foot_path(mechanism: Mechanism, samples: int = SAMPLES) -> Points:
    """At even steps of one turn from 0°. The crank must turn all the way."""
    return mechanism.solve(np.arange(samples) * (360 / samples))[mechanism.linkage.foot]


def _height_over_stance(path: Points) -> NDArray[np.float64]:
    low, high = path.imag.min(), path.imag.max()
    return np.asarray(path.imag - (low + STANCE_BAND * (high - low) + 1e-9))


def is_down(path: Points) -> NDArray[np.bool_]:
    return _height_over_stance(path) <= 0


def _stance_steps(path: Points) -> tuple[Points, Points, NDArray[np.float64]]:
    """The start, end and share of each step along the path, cut to where the foot is down."""
    height = _height_over_stance(path)
    following = np.roll(height, -1)
    steps = (height <= 0) | (following <= 0)
    start, change = path[steps], (np.roll(path, -1) - path)[steps]
    before, after = height[steps], following[steps]
    crossing = before / np.where(before == after, 1, before - after)
    enters, leaves = np.where(before > 0, crossing, 0), np.where(after > 0, crossing, 1)
    return start + enters * change, start + leaves * change, leaves - enters


def measure_gait(path: Points) -> Gait:
    x, y = path.real, path.imag
    starts, ends, shares = _stance_steps(path)
    fraction = float(shares.sum() / len(path))
    radians = 2 * math.pi * fraction
    slides = (ends - starts).real
    length = float(np.ptp(np.concatenate([starts, ends]).real))
    return Gait(
        min_x=float(x.min()),
        max_x=float(x.max()),
        min_y=float(y.min()),
        max_y=float(y.max()),
        stride=float(np.ptp(x)),
        lift=float(np.ptp(y)),
        stance_fraction=fraction,
        stance_length=length,
        stance_speed=float(np.abs(slides).sum() / radians),
        pace=float(-slides.sum() / radians),
        flatness=float(y[is_down(path)].std() / length) if length > 1e-9 else 0.0,
    )


def feet_down(path: Points, legs: int) -> tuple[int, int]:
    """The fewest and most feet down at once, for legs evenly spaced round the crank."""
    down = is_down(path).astype(np.int64)
    counts = np.sum([np.roll(down, -(leg * len(path) // legs)) for leg in range(legs)], axis=0)
    return int(counts.min()), int(counts.max())
