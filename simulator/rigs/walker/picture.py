"""A flat picture of the leg with its footpath, or of the beast on its way to the flag."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage.mobility import rigid_links
from simulator.rigs.walker.overlap import as_points
from simulator.rigs.walker.world import WalkerWorld, WalkGoal

_INK, _TEAL, _CORAL, _TUBE, _WOOD = "#1f2a44", "#0b7a75", "#e8603c", "#d99a2b", "#8a6647"
_ROCK, _AIR, _SOFT = "#76808f", "#2b8fd6", "#a98c55"


def draw(world: WalkerWorld, leg: Leg, result: Mapping[str, Any] | None) -> str:
    shown = result or {}
    leg = Leg(leg.linkage.resized(shown.get("lengths", {})), ())
    pins = {pin: complex(at) for pin, at in leg.mechanism.solve(shown.get("crankDeg", 0)).items()}
    if isinstance(world.goal, WalkGoal):
        finish = 0 if world.goal.and_back else world.goal.flag
        distance = finish if result is None else shown.get("distance", 0)
        ground, body = 76, _walk(world.goal, leg, pins, distance)
        if air := world.goal.air:
            body += _bottle(shown.get("airLeft", air.amount) / air.amount)
    else:
        ground, body = 90, _drawing(leg, pins, world.goal.path, shown.get("trace", []))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        '<rect width="100" height="100" rx="6" fill="#dff1f4"/>'
        f'<path d="M0 {ground}H100V94q0 6-6 6H6q-6 0-6-6z" fill="#efd9a7"/>'
        f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )


def _bottle(share: float) -> str:
    return (
        f'<path d="M7 22h8v{-14 * share:.1f}h-8z" fill="{_AIR}"/>'
        f'<path d="M7 22V8l3-2V3h2v3l3 2v14z" fill="none" stroke="{_INK}"/>'
    )


def _shape(points: Iterable[complex], style: str) -> str:
    listed = " ".join(f"{at.real:.1f},{at.imag:.1f}" for at in points)
    return f'<polygon points="{listed}" {style}/>'


def _leg(leg: Leg, pins: Mapping[str, complex], width: float) -> str:
    links = rigid_links(leg.linkage)
    plates = [
        _shape([pins[p] for p in sorted(link)], 'fill="#fff8e6"')
        for link in links
        if len(link) == 3
    ]
    bars = [
        _shape([pins[pin] for pin in bar.pins], f'stroke="{_TUBE}" stroke-width="{width}"')
        for bar in leg.linkage.all_bars
    ]
    dots = [
        f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{0.8 * width:.1f}" fill="{_INK}"/>'
        for at in pins.values()
    ]
    return "".join(plates + bars + dots)


def _drawing(
    leg: Leg, pins: Mapping[str, complex], target: list[list[float]], trace: list[list[float]]
) -> str:
    wanted, drawn = as_points(target), as_points(trace)
    every = np.concatenate([list(pins.values()), wanted, drawn])
    scale = 84 / max(np.ptp(every.real), np.ptp(every.imag), 1e-6)
    base = complex((every.real.min() + every.real.max()) / 2, every.imag.min())

    def place(at: complex) -> complex:
        return complex(50 + 90j + scale * (at - base).conjugate())

    dashed = f'fill="{_TEAL}" fill-opacity=".25" stroke="{_TEAL}" stroke-dasharray="2 2"'
    return (
        _leg(leg, {pin: place(at) for pin, at in pins.items()}, 1.8)
        + _shape(map(place, wanted), dashed)
        + _shape(map(place, drawn), f'fill="none" stroke="{_CORAL}" stroke-width="1.4"')
    )


def _walk(goal: WalkGoal, leg: Leg, pins: Mapping[str, complex], distance: float) -> str:
    """The beach is squeezed to fit, and seen from the side that puts the flag on the right."""
    every = np.array(list(pins.values()))
    axle, low = pins[leg.linkage.crank.pins[0]].real, every.imag.min()
    scale = min(
        40 / max(np.ptp(every.imag), 1e-6), 21 / np.abs(every.real - axle).max(initial=1e-6)
    )

    def along(at: float) -> float:
        return 22 + 56 * min(max(at / goal.flag, 0), 1.3 if goal.stop_within else 1)

    parts = [
        f'<path d="M{along(log.at):.1f} 76v{-min(scale * log.height, 40):.1f}" stroke="{_WOOD}" '
        'stroke-width="4"/>'
        for log in goal.driftwood
    ]
    if goal.slip:
        parts.append(f'<path d="M6 88H94M10 93H90" stroke="{_SOFT}" stroke-dasharray="5 4"/>')
    if goal.stop_within:
        half = max(along(goal.flag + goal.stop_within) - 78, 1.5)
        for middle in (78, 22) if goal.and_back else (78,):
            start, end = middle - half, middle + half
            parts.append(f'<path d="M{start:.1f} 76H{end:.1f}v8H{start:.1f}z" fill="{_TEAL}"/>')
    if goal.wall:
        parts.append(f'<path d="M95 76V46h5v30z" fill="{_ROCK}"/>')
    parts.append(f'<path d="M78 76V16l14 6-14 6" fill="{_CORAL}" stroke="{_INK}"/>')
    for overhang in goal.overhangs:
        underside = max(36 - scale * overhang.room, 8)
        x = along(overhang.at)
        parts.append(f'<path d="M{x - 7:.1f} 0h14l-3 {underside:.1f}h-8z" fill="{_ROCK}"/>')
    for way in (1, -1):
        placed = {
            pin: complex(
                along(distance) + way * scale * (at.real - axle), 76 - scale * (at.imag - low)
            )
            for pin, at in pins.items()
        }
        parts.append(_leg(leg, placed, 1.1))
    return "".join(parts)
