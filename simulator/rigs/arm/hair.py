"""The hair on its lattice, and how complete a haircut is."""

from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.errors import BadChallenge, problem_at
from simulator.rigs.arm.kinematics import Floats, Indices
from simulator.rigs.arm.world import MAX_LATTICE_SIDE, Hair
from simulator.wording import gettext_noop, say

BALD = -1


class Lattice:
    """Hair voxels are numbered in sorted order; `numbers` is the grid of them, from `corner`."""

    def __init__(self, hair: Hair) -> None:
        initial, target = _array(hair.initial), _array(hair.target)
        self.corner = initial.min(axis=0) if len(initial) else np.zeros(3, dtype=np.intp)
        self.shape = (initial - self.corner).max(axis=0, initial=0) + 1
        if self.shape.max() > MAX_LATTICE_SIDE:
            template = gettext_noop("The hair spans {side} voxels; the most is {limit} a side")
            cause = say(template, side=int(self.shape.max()), limit=MAX_LATTICE_SIDE)
            raise BadChallenge([problem_at("world.hair.initial", "lattice-too-large", cause)])

        grown = np.zeros(tuple(self.shape), dtype=np.bool_)
        grown[tuple((initial - self.corner).T)] = True
        self.voxels = np.argwhere(grown) + self.corner
        self.numbers = np.full(grown.shape, BALD, dtype=np.int32)
        self.numbers[grown] = np.arange(len(self.voxels), dtype=np.int32)

        self.keep = np.zeros(len(self.voxels), dtype=np.bool_)
        self.keep[self._numbers_of_target(target)] = True
        self._to_keep = int(self.keep.sum())
        self._standing = hair.compare == "standing"
        self._origin, self._voxel_size = hair.origin, hair.voxel_size

    @cached_property
    def centres(self) -> tuple[Floats, Floats]:
        """By axis and voxel, in metres; and by voxel, the square of its distance from (0, 0, 0)."""
        centres = np.ascontiguousarray((self._origin + self._voxel_size * self.voxels).T)
        return centres, np.square(centres).sum(axis=0)

    def completion(self, cut: Indices) -> float:
        wrong = int(np.count_nonzero(self.keep[cut]))
        shared, either = self._overlap(len(cut) - wrong, wrong)
        return float(100 * (shared / either)) if either else 100.0

    def completions(self, cut: Indices) -> Floats:
        """The completion after each of these voxels falls, in the order given."""
        keep = self.keep[cut]
        shared, either = self._overlap((~keep).cumsum(dtype=np.intp), keep.cumsum(dtype=np.intp))
        return np.where(either > 0, 100 * (shared / np.maximum(either, 1)), 100.0)

    def _overlap(self, right: Any, wrong: Any) -> tuple[Any, Any]:
        """The sizes of the intersection and the union, from counts of right and wrong cuts."""
        if self._standing:
            return self._to_keep - wrong, len(self.voxels) - right
        return right, len(self.voxels) - self._to_keep + wrong

    def _numbers_of_target(self, target: Indices) -> NDArray[np.int32]:
        cells = target - self.corner
        nearest = cells.clip(0, self.shape - 1)
        numbers: NDArray[np.int32] = self.numbers[tuple(nearest.T)]
        stray = (numbers == BALD) | (nearest != cells).any(axis=1)
        if stray.any():
            cause = say(gettext_noop("The target keeps hair that is not there at the start"))
            place = f"world.hair.target[{stray.argmax()}]"
            raise BadChallenge([problem_at(place, "target-outside-hair", cause)])
        return numbers


def _array(voxels: list[list[int]]) -> Indices:
    return np.fromiter(chain.from_iterable(voxels), dtype=np.intp).reshape(-1, 3)
