"""Exact cutting.

The tip cuts a voxel while it is inside a box around it. The faces of all those boxes lie on a few
planes per axis, and the angles at which an arc crosses a plane have a closed form. Between two
crossings the tip covers one fixed block of voxels, so a haircut is a union of blocks.
"""

import math
from typing import NamedTuple

import numpy as np

from simulator.rigs.arm.hair import BALD, Lattice
from simulator.rigs.arm.kinematics import Arcs, Floats, Indices
from simulator.rigs.arm.world import ArmWorld

# Metres, so that exact ties fall the same way on every processor.
_ALLOWANCE = 1e-9
# More than a full turn, so that `move * _SPACING + θ` sorts by move and then by angle.
_SPACING = 8.0
_CORNER_SIGNS = np.array([1, -1, -1, 1, -1, 1, 1, -1], dtype=np.float64)


class Blocks(NamedTuple):
    """The blocks of the lattice that the tip covers, in order of time."""

    # By axis and block; `high` is one past the end.
    low: Indices
    high: Indices
    move: Indices
    # The θ at which the tip comes to cover the block.
    angle: Floats


class Cutter:
    def __init__(self, world: ArmWorld, lattice: Lattice) -> None:
        self._lattice = lattice
        self._size = world.hair.voxel_size
        self._origin = np.array(world.hair.origin, dtype=np.float64) + lattice.corner * self._size
        # From here on, lengths are in voxels and measured from the lattice's corner.
        self._reach = (world.arm.tool_radius + _ALLOWANCE) / self._size + 0.5
        centres = np.arange(lattice.shape.max(), dtype=np.float64)
        self._planes = np.sort(np.concatenate([centres - self._reach, centres + self._reach]))
        self._shape = lattice.shape[:, None].astype(np.float64)

    def blocks(self, arcs: Arcs, shares: Floats) -> Blocks | None:
        """What the tip covers in the given share of each move; a share of 0 cuts nothing."""
        # The tip is the last point.
        centre = ((arcs.centre[:, -1] - self._origin) / self._size).T
        u, v = arcs.u[:, -1].T / self._size, arcs.v[:, -1].T / self._size
        start, end = -arcs.half, arcs.half * (2 * shares - 1)
        # Along each axis the tip is at centre + swing × cos(θ - phase).
        swing, phase = np.hypot(u, v), np.arctan2(v, u)
        to_peak = np.abs(phase)
        most = centre + swing * np.cos(np.maximum(to_peak - arcs.half, 0.0))
        least = centre + swing * np.cos(np.minimum(to_peak + arcs.half, math.pi))
        near = (most >= -self._reach) & (least <= self._shape - 1 + self._reach)
        moves = (near.all(axis=0) & (shares > 0)).nonzero()[0]
        if not len(moves):
            return None

        first = self._planes.searchsorted(least[:, moves].ravel())
        counts = self._planes.searchsorted(most[:, moves].ravel()) - first
        row = np.arange(len(counts), dtype=np.intp).repeat(counts)
        plane = np.arange(len(row), dtype=np.intp) + (first + counts - counts.cumsum())[row]
        move = moves[row % len(moves)]
        offset = self._planes[plane] - centre[:, moves].ravel()[row]
        turn = np.arccos(np.minimum(np.maximum(offset / swing[:, moves].ravel()[row], -1.0), 1.0))
        angles = phase[:, moves].ravel()[row] + np.array([turn, -turn])
        angles -= math.tau * np.rint(angles / math.tau)
        crossings = (move * _SPACING + angles)[(angles > start[move]) & (angles < end[move])]
        base = moves * _SPACING
        marks = np.concatenate([crossings, base + start[moves], base + end[moves]])
        marks.sort()

        owner = np.rint(marks / _SPACING).astype(np.intp)
        marks -= owner * _SPACING
        move, middle = owner[:-1], (marks[:-1] + marks[1:]) / 2
        tip = centre.take(move, axis=1)
        tip += u.take(move, axis=1) * np.cos(middle)
        tip += v.take(move, axis=1) * np.sin(middle)
        low = np.maximum(np.ceil(tip - self._reach), 0.0)
        high = np.minimum(np.floor(tip + self._reach) + 1, self._shape)
        kept = ((low < high).all(axis=0) & (move == owner[1:])).nonzero()[0]
        if not len(kept):
            return None
        low, high = low.take(kept, axis=1), high.take(kept, axis=1)
        return Blocks(low.astype(np.intp), high.astype(np.intp), move[kept], marks[kept])

    def cut(self, blocks: Blocks) -> Indices:
        """The numbers of the voxels in any block, sorted."""
        corner, far = blocks.low.min(axis=1), blocks.high.max(axis=1)
        nx, ny, nz = (far - corner + 1).tolist()
        # Mark each block's eight corners ±1; running sums then count the blocks over each cell.
        x, y, z = (np.array([blocks.low, blocks.high]) - corner[:, None]).swapaxes(0, 1)
        corners = (x * (ny * nz))[:, None, None] + (y * nz)[:, None] + z
        signs = _CORNER_SIGNS.repeat(len(blocks.move))
        marked = np.bincount(corners.ravel(), signs, nx * ny * nz).astype(np.int32)
        depth = marked.reshape(nx, ny, nz)
        for axis in range(3):
            depth.cumsum(axis=axis, dtype=np.int32, out=depth)
        box = self._lattice.numbers[tuple(map(slice, corner.tolist(), far.tolist()))]
        numbers = box[depth[:-1, :-1, :-1] > 0]
        cut: Indices = numbers[numbers != BALD].astype(np.intp)
        return cut

    def first_blocks(self, blocks: Blocks, cut: Indices) -> Indices:
        """For each cut voxel, the first block that covers it."""
        key = np.zeros(len(blocks.move), dtype=np.int64)
        for bound in (*blocks.low, *blocks.high):
            key = key * 256 + bound
        # A block that comes again, or lies within the one before, cuts nothing new.
        low, high = blocks.low, blocks.high
        grows = ((low[:, 1:] < low[:, :-1]) | (high[:, 1:] > high[:, :-1])).any(axis=0)
        growing = np.concatenate([[True], grows]).nonzero()[0]
        latest_first = np.sort(growing[np.unique(key[growing], return_index=True)[1]])[::-1]
        first = np.zeros(self._lattice.numbers.shape, dtype=np.int32)
        columns = np.vstack([latest_first, low[:, latest_first], high[:, latest_first]]).tolist()
        for block, x0, y0, z0, x1, y1, z1 in zip(*columns, strict=True):
            first[x0:x1, y0:y1, z0:z1] = block
        cells = self._lattice.voxels[cut] - self._lattice.corner
        found: Indices = first[tuple(cells.T)].astype(np.intp)
        return found
