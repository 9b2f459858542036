"""The first jam in a turn of the crank, however narrow.

Nothing rests on sampling. Each stretch of the turn is proved clear from bounds on every pin's
speed and acceleration there, and a stretch that cannot be is split.
"""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.rigs.walker.linkage.mechanism import STRAIGHT, Mechanism, Points, Step

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]

_FIRST_SPLIT = 180
_SPLIT = 8
_FINEST_RAD = 1e-9
# Bars that stay all but straight for a long way cannot be proved clear. They count as a jam.
MAX_STRETCHES = 40_000


class Jam(NamedTuple):
    pin: str
    crank_deg: float
    # Whether the pin's two bars are pulled straight, or folded flat.
    cause: Literal["stretched", "folded"]


class _Travel(NamedTuple):
    """A pin in the middle of each stretch, and bounds over the whole of it, per radian."""

    at: Points
    velocity: Points
    top_speed: Floats
    top_acceleration: Floats


def turns_freely(mechanism: Mechanism, budget: int = MAX_STRETCHES) -> bool:
    """Whether `first_jam` would find none. It spends no time on where a jam begins."""
    return _search(mechanism, 0, 1, 2 * math.pi, budget, is_exact=False) is None


def first_jam(
    mechanism: Mechanism, from_deg: float = 0, by_deg: float = 360, budget: int = MAX_STRETCHES
) -> Jam | None:
    """Bars that only just come straight jam too, since their pin could then go either way."""
    sweep = math.radians(min(abs(by_deg), 360))
    start, way = math.radians(from_deg % 360), math.copysign(1, by_deg)
    found: tuple[float, int] | None = None
    # The start is a stretch of no width, so that a leg which does not assemble jams just there.
    stuck, _ = _examine(mechanism, np.array([start]), 0)
    if stuck[0] >= 0:
        found = (0, int(stuck[0]))
    elif sweep:
        found = _search(mechanism, start, way, sweep, budget)
    if found is None:
        return None
    step = mechanism.steps[found[1]]
    crank_deg = from_deg + way * math.degrees(found[0])
    pins = mechanism.solve(crank_deg)
    is_far = abs(pins[step.second] - pins[step.first]) > max(step.r1, step.r2)
    return Jam(step.pin, crank_deg, "stretched" if is_far else "folded")


def _search(
    mechanism: Mechanism, start: float, way: float, sweep: float, budget: int, is_exact: bool = True
) -> tuple[float, int] | None:
    """How far the crank gets, and the step that stops it."""
    half = sweep / _FIRST_SPLIT / 2
    middles = (2 * np.arange(_FIRST_SPLIT, dtype=np.float64) + 1) * half
    found = None
    while True:
        stuck, doubted = _examine(mechanism, start + way * middles, half)
        budget -= len(middles)
        keep = doubted >= 0
        if (jammed := np.flatnonzero(stuck >= 0)).size:
            first = jammed[0]
            if found is None or middles[first] < found[0]:
                found = (float(middles[first]), int(stuck[first]))
            keep[first] = True
            keep[first + 1 :] = False
        middles, doubted = middles[keep], doubted[keep]
        if not middles.size or (found and not is_exact):
            return found
        if half < _FINEST_RAD and found:
            return (float(middles[0] - half), found[1])
        if half < _FINEST_RAD or len(middles) * _SPLIT > budget:
            blamed = found[1] if found and doubted[0] < 0 else int(doubted[0])
            return (float(middles[0] - half), blamed)
        half /= _SPLIT
        middles = (middles[:, None] + (2 * np.arange(_SPLIT) + 1 - _SPLIT) * half).ravel()


def _examine(mechanism: Mechanism, radians: Floats, half: float) -> tuple[Indices, Indices]:
    """Per stretch, the first step stuck in its middle and the first not proved clear, or -1."""
    axle, tip = mechanism.linkage.crank.pins
    driven = mechanism.driven(radians)
    still = np.zeros(len(radians))
    pins = {pin: _Travel(at, at * 0, still, still) for pin, at in driven.items()}
    radius = still + mechanism.linkage.crank.length
    pins[tip] = _Travel(driven[tip], 1j * (driven[tip] - driven[axle]), radius, radius)
    stuck = np.full(len(radians), -1, dtype=np.int64)
    doubted = stuck.copy()
    # Past a jam the numbers mean nothing, and are not used.
    with np.errstate(all="ignore"):
        for index, step in enumerate(mechanism.steps):
            p, q = pins[step.first], pins[step.second]
            if step.span is None:
                pins[step.pin], is_clear = _hinged(step, p, q, half)
                is_stuck = step.slack(np.abs(q.at - p.at)) <= STRAIGHT
            else:
                pins[step.pin] = _carried(step.rigid_ratio, p, q, half)
                is_stuck = np.full(len(radians), step.never_fits)
                is_clear = ~is_stuck
            stuck[is_stuck & (stuck < 0)] = index
            doubted[~is_clear & (doubted < 0)] = index
    return stuck, doubted


def _carried(ratio: complex, p: _Travel, q: _Travel, half: float) -> _Travel:
    velocity = p.velocity + ratio * (q.velocity - p.velocity)
    acceleration = abs(1 - ratio) * p.top_acceleration + abs(ratio) * q.top_acceleration
    speed = np.abs(velocity) + acceleration * half
    return _Travel(p.at + ratio * (q.at - p.at), velocity, speed, acceleration)


def _hinged(step: Step, p: _Travel, q: _Travel, half: float) -> tuple[_Travel, NDArray[np.bool_]]:
    r1, r2 = step.r1, step.r2
    between = q.at - p.at
    distance = np.abs(between)
    closing = p.top_speed + q.top_speed
    pull = p.top_acceleration + q.top_acceleration
    # Taylor's theorem on the squared distance between the two ends.
    slope = 2 * _dot(between, q.velocity - p.velocity)
    spread = np.abs(slope) * half + (closing**2 + (distance + closing * half) * pull) * half**2
    low, high = distance**2 - spread, distance**2 + spread
    is_clear = np.minimum(step.slack(np.sqrt(low)), step.slack(np.sqrt(high))) > STRAIGHT / 2

    at = p.at + step.ratio(distance) * between
    u, v = at - p.at, at - q.at
    # Neither bar changes length, which fixes the velocity along each.
    velocity = 1j * (_dot(v, q.velocity) * u - _dot(u, p.velocity) * v) / (u.conj() * v).imag
    cosine = (np.abs(r1**2 + r2**2 - distance**2) + spread) / (2 * r1 * r2)
    sine = np.sqrt(1 - cosine**2)
    speed = closing / sine
    for _ in range(2):
        swing = (speed + p.top_speed) ** 2 / r1 + (speed + q.top_speed) ** 2 / r2
        acceleration = (pull + swing) / sine
        speed = np.minimum(speed, np.abs(velocity) + acceleration * half)
    return _Travel(at, velocity, speed, acceleration), is_clear


def _dot(a: Points, b: Points) -> Floats:
    return a.real * b.real + a.imag * b.imag
