"""A block of voxels as shaded SVG paths, seen from the front, a little to the right and above.

A cell's axes are (forward, up, right). Each projects to whole pixels, which keeps paths short.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

TO_SCREEN = np.array([[-3, 2], [0, -6], [6, 1]], dtype=np.int64)
TO_VIEWER = np.array([12, 5, 6]) / np.linalg.norm([12, 5, 6])
TO_LIGHT = np.array([0.55, 0.75, -0.35])
TONES = 8
FORWARD, UP, RIGHT = range(3)
# For the face that looks along each axis: the axis along which faces merge, and the other one.
_EDGES = {FORWARD: (UP, RIGHT), UP: (RIGHT, FORWARD), RIGHT: (UP, FORWARD)}
_BRIGHTNESS = np.array([0.42, 0.68, 0.2])
_STEP = np.eye(3, dtype=np.int64)


@dataclass(frozen=True)
class Faces:
    """Face n is the side of `cells[n]` that looks along `axes[n]`. A cell spans 0 to 1."""

    cells: Ints
    axes: Ints

    @property
    def corners(self) -> Ints:
        return self.cells + _STEP[self.axes]

    @property
    def centres(self) -> Floats:
        return self.cells + 0.5 + _STEP[self.axes] / 2

    def only(self, chosen: NDArray[np.bool_] | Ints) -> "Faces":
        return Faces(self.cells[chosen], self.axes[chosen])


def visible_faces(cells: Ints) -> Faces:
    """The faces that are nearest to the viewer at some pixel. There must be a cell."""
    low = cells.min(axis=0)
    filled = np.zeros(cells.max(axis=0) - low + 2, dtype=np.bool_)
    filled[tuple((cells - low).T)] = True
    exposed = [np.argwhere(filled & ~np.roll(filled, -1, axis)) + low for axis in range(3)]
    axes = np.repeat(np.arange(3, dtype=np.int64), [len(part) for part in exposed])
    faces = Faces(np.concatenate(exposed), axes)
    faces = faces.only(np.lexsort((axes == FORWARD, faces.cells[:, FORWARD])))

    corners = faces.corners @ TO_SCREEN
    corners -= corners.min(axis=0) - 8
    nearest = np.full(corners.max(axis=0) + 9, -1, dtype=np.int64)
    for axis, pixels in _PIXELS.items():
        numbers = np.flatnonzero(faces.axes == axis)
        covered = (corners[numbers, None] + pixels).reshape(-1, 2)
        np.maximum.at(nearest, tuple(covered.T), np.repeat(numbers, len(pixels)))
    return faces.only(np.unique(nearest[nearest >= 0]))


def shade(faces: Faces, middle: Floats) -> Ints:
    """A tone for each face: lit as a cube and as part of a ball, with streaks like strands."""
    outward = faces.centres - middle
    rounded = outward @ TO_LIGHT / np.maximum(np.linalg.norm(outward, axis=1), 1)
    forward, up, right = faces.cells.T
    strand = (forward * 73 + right * 151 + forward * right * 29 + (up + right) // 3 * 37) % 7 / 6
    light = _BRIGHTNESS[faces.axes] + 0.24 * rounded + 0.13 * (strand - 0.5)
    tones: Ints = np.clip(light * TONES, 0, TONES - 1).astype(np.int64)
    return tones


def paths(faces: Faces, tones: Ints, palette: Sequence[str]) -> str:
    """One path for each slice and tone, back to front, with faces in a row joined into strips.

    Within a slice only its forward faces can hide the others, so they are painted last.
    """
    layers: dict[tuple[int, bool, int], set[tuple[int, int, int]]] = defaultdict(set)
    corners = (faces.corners @ TO_SCREEN).tolist()
    slices = faces.cells[:, FORWARD].tolist()
    for depth, axis, tone, (x, y) in zip(
        slices, faces.axes.tolist(), tones.tolist(), corners, strict=True
    ):
        layers[depth, axis == FORWARD, tone].add((axis, x, y))
    return "".join(
        f'<path color="{palette[tone]}" d="{_strips(layer)}"/>'
        for (_, _, tone), layer in sorted(layers.items())
    )


def _strips(layer: set[tuple[int, int, int]]) -> str:
    outlines = []
    pen_x = pen_y = 0
    for axis, x, y in sorted(layer):
        (dx, dy), (across_x, across_y) = _SIDES[axis]
        if (axis, x - dx, y - dy) in layer:
            continue
        count = 1
        while (axis, x + count * dx, y + count * dy) in layer:
            count += 1
        dx, dy = count * dx, count * dy
        outlines.append(f"m{x - pen_x} {y - pen_y} {dx} {dy} {across_x} {across_y} {-dx} {-dy}z")
        pen_x, pen_y = x, y
    return "".join(outlines).replace(" -", "-")


def _pixels_within(sides: list[list[int]]) -> Ints:
    pixels = np.mgrid[-8:8, -8:8].reshape(2, -1).T.astype(np.int64)
    # Off-centre, so that no sample lies on the edge between two faces.
    along = (pixels + np.array([0.45, 0.53])) @ np.linalg.inv(sides)
    within: Ints = pixels[((along > 0) & (along < 1)).all(axis=1)]
    return within


_SIDES: dict[int, list[list[int]]] = {
    axis: TO_SCREEN[list(edges)].tolist() for axis, edges in _EDGES.items()
}
_PIXELS = {axis: _pixels_within(sides) for axis, sides in _SIDES.items()}
