"""The leg with one set of lengths."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from simulator.protocol import Pose
from simulator.rigs.walker.linkage.gait import Gait, foot_path, measure_gait
from simulator.rigs.walker.linkage.jams import Jam, first_jam, turns_freely
from simulator.rigs.walker.linkage.mechanism import Mechanism, Points
from simulator.rigs.walker.linkage.model import Linkage

_GAIT_SAMPLES = 720
_TRACE_STEP_DEG = 3
# Fewer than the lab allows, since one replay may prove many legs.
_STRETCHES = 4000

# The legs of one run by their lengths, so that none is proved twice.
Built = dict[tuple[tuple[str, float], ...], "Leg"]


class Leg:
    def __init__(self, linkage: Linkage, adjustable: Sequence[str]) -> None:
        self.linkage = linkage
        self.mechanism = Mechanism(linkage)
        self._adjustable = adjustable
        sizes = linkage.dimensions
        self.lengths = {bar: sizes[bar] for bar in adjustable}

    def with_length(self, bar: str, length: float, built: "Built | None" = None) -> "Leg":
        built = {} if built is None else built
        built.setdefault(tuple(self.lengths.items()), self)
        key = tuple((self.lengths | {bar: length}).items())
        if key not in built:
            built[key] = Leg(self.linkage.resized({bar: length}), self._adjustable)
        return built[key]

    def first_jam(self, from_deg: float, by_deg: float = 0) -> Jam | None:
        """With no turn, whether the leg fits together at that angle."""
        return first_jam(self.mechanism, from_deg, by_deg, _STRETCHES)

    @cached_property
    def gait(self) -> Gait | None:
        """None if the crank jams anywhere."""
        if not turns_freely(self.mechanism, _STRETCHES):
            return None
        return measure_gait(foot_path(self.mechanism, _GAIT_SAMPLES))

    @property
    def lift(self) -> float:
        """As it is shown, so that a step which reads as high enough is."""
        return round(self.gait.lift, 1) if self.gait else 0

    @property
    def advance_per_deg(self) -> float:
        """Forward is -X, the way a wheel would roll. A leg that jams only rocks on the spot."""
        return -math.radians(self.gait.pace) if self.gait else 0

    def trace(self, low_deg: float, high_deg: float) -> Points:
        """The foot's path. A whole turn gives the same points wherever it began."""
        if high_deg - low_deg >= 360 - 1e-6:
            angles = np.arange(0, 360, _TRACE_STEP_DEG, dtype=np.float64)
        else:
            steps = math.ceil((high_deg - low_deg) / _TRACE_STEP_DEG)
            angles = np.linspace(low_deg, high_deg, steps + 1)
        return self.mechanism.solve(angles)[self.linkage.foot].round(4)

    def poses(self, crank_deg: Sequence[float], distances: Sequence[float]) -> list[Pose]:
        pins = self.mechanism.solve(crank_deg)
        columns = {"crank": crank_deg, "distance": np.round(distances, 3).tolist()}
        for pin, places in pins.items():
            if pin not in self.mechanism.frame or pin == self.linkage.foot:
                columns[f"{pin}.x"] = places.real.round(3).tolist()
                columns[f"{pin}.y"] = places.imag.round(3).tolist()
        ground = self.gait.min_y if self.gait else float(pins[self.linkage.foot].imag.min())
        shared = {f"bar.{bar}": size for bar, size in self.lengths.items()}
        shared["ground"] = round(ground, 3)
        rows = zip(*columns.values(), strict=True)
        return [dict(zip(columns, row, strict=True), **shared) for row in rows]
