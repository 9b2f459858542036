"""Placing the pins in turn, each where two circles meet."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.rigs.walker.linkage.model import Linkage

Points = NDArray[np.complex128]

# Two bars this close to a straight line, as a share of their summed length, are straight.
STRAIGHT = 1e-9


class Step(NamedTuple):
    """`pin` lies `r1` from `first` and `r2` from `second`."""

    pin: str
    first: str
    second: str
    r1: float
    r2: float
    # 1 on the left, -1 on the right.
    side: int
    # If `first` and `second` are on one link, the distance between them.
    span: float | None

    def slack(self, distance: ArrayLike) -> NDArray[np.float64]:
        """How far the bars are from stretching or folding straight, as a share of their length."""
        reach = self.r1 + self.r2
        apart = np.asarray(distance, dtype=np.float64)
        return np.minimum(reach - apart, apart - abs(self.r1 - self.r2)) / reach

    def ratio(self, distance: ArrayLike) -> Points:
        """(pin - first) / (second - first). Bars that cannot meet come out straight."""
        squared = np.maximum(np.square(distance, dtype=np.float64), 1e-30)
        along = (self.r1**2 - self.r2**2 + squared) / (2 * squared)
        across = np.sqrt(np.maximum(self.r1**2 / squared - along**2, 0))
        return np.asarray(along + 1j * self.side * across, dtype=np.complex128)

    @property
    def rigid_ratio(self) -> complex:
        assert self.span is not None
        ratio = complex(self.ratio(self.span))
        return complex(ratio.real) if self.slack(self.span) <= STRAIGHT else ratio

    @property
    def never_fits(self) -> bool:
        """A rigid triangle may be flat, but its sides must meet."""
        if self.span is None:
            return False
        tiny = STRAIGHT * (self.r1 + self.r2)
        return bool(self.span <= tiny or self.slack(self.span) < -STRAIGHT)


class Mechanism:
    """A linkage with the order in which its pins are placed."""

    def __init__(self, linkage: Linkage) -> None:
        self.linkage = linkage
        self.frame = {pin.id: complex(pin.x, pin.y) for pin in linkage.fixed}
        self.steps: list[Step] = []
        # Each link's pins, in coordinates of its own.
        self._links = [dict(self.frame)]
        self._links += [{b.pins[0]: 0j, b.pins[1]: complex(b.length)} for b in linkage.all_bars]
        self._placed = {*self.frame, linkage.crank.pins[1]}
        while step := self._next_step():
            self.steps.append(step)
            self._placed.add(step.pin)
        # Pins that never come to hang from two placed ones.
        self.unplaced = [pin.id for pin in linkage.free if pin.id not in self._placed]

    @property
    def is_determined(self) -> bool:
        """Whether the crank alone places every pin, with no bar to spare."""
        return not self.unplaced and len(self.linkage.bars) == 2 * len(self.steps)

    def _next_step(self) -> Step | None:
        for pin in self.linkage.free:
            if pin.id in self._placed:
                continue
            holds: dict[str, float] = {}
            for bar in self.linkage.bars:
                other = bar.pins[bar.pins[0] == pin.id]
                if pin.id in bar.pins and other in self._placed:
                    holds.setdefault(other, bar.length)
            if len(holds) < 2:
                continue
            (first, r1), (second, r2), *_ = holds.items()
            link = next((link for link in self._links if first in link and second in link), None)
            span = abs(link[second] - link[first]) if link else None
            step = Step(pin.id, first, second, r1, r2, 1 if pin.side == "left" else -1, span)
            if link:
                link[pin.id] = link[first] + step.rigid_ratio * (link[second] - link[first])
            return step
        return None

    def driven(self, radians: NDArray[np.float64]) -> dict[str, Points]:
        """The fixed pins and the crank's."""
        axle, tip = self.linkage.crank.pins
        pins = {pin: np.full(radians.shape, at, np.complex128) for pin, at in self.frame.items()}
        pins[tip] = pins[axle] + self.linkage.crank.length * np.exp(1j * radians)
        return pins

    def solve(self, crank_deg: ArrayLike) -> dict[str, Points]:
        """Every placed pin at each angle. It means something only where there is no jam."""
        pins = self.driven(np.asarray(crank_deg, dtype=np.float64) % 360 * (math.pi / 180))
        for step in self.steps:
            between = pins[step.second] - pins[step.first]
            ratio = step.ratio(np.abs(between)) if step.span is None else step.rigid_ratio
            pins[step.pin] = pins[step.first] + ratio * between
        return pins
