"""How well two closed paths cover the same ground."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from simulator.rigs.walker.linkage.mechanism import Points

_ROWS = 256


def as_points(pairs: Sequence[Sequence[float]]) -> Points:
    return np.array([complex(*pair) for pair in pairs], dtype=np.complex128)


def overlap(a: Points, b: Points) -> float:
    """100 x intersection / union of the enclosed areas, by the even-odd rule; 0 if there is none.

    Widths are exact along each of `_ROWS` level lines. An open path is closed by a straight line.
    """
    if len(a) < 3 or len(b) < 3:
        return 0.0
    heights = np.concatenate([a.imag, b.imag])
    levels = heights.min() + np.ptp(heights) * (np.arange(_ROWS) + 0.5) / _ROWS
    (rows_a, xs_a), (rows_b, xs_b) = _crossings(a, levels), _crossings(b, levels)
    xs = np.concatenate([xs_a, xs_b])
    order = np.lexsort((xs, np.concatenate([rows_a, rows_b])))
    # A row crosses each path an even number of times, so every row starts outside both.
    in_a = np.cumsum(order < len(xs_a))[:-1] % 2 == 1
    in_b = np.cumsum(order >= len(xs_a))[:-1] % 2 == 1
    widths = np.diff(xs[order])
    both, one = widths[in_a & in_b].sum(), widths[in_a ^ in_b].sum()
    return float(100 * (both / (both + one))) if both > 1e-9 else 0.0


def _crossings(
    path: Points, levels: NDArray[np.float64]
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    above = path.imag > levels[:, None]
    rows, edges = np.nonzero(above != np.roll(above, -1, axis=1))
    start, change = path[edges], (np.roll(path, -1) - path)[edges]
    return rows, start.real + (levels[rows] - start.imag) / change.imag * change.real
