"""Weighing what two answers have in common by how seldom the rest of the class wrote it.

Two outlines are lined up in order. Each pair of like steps is worth some bits of surprise: none if
the starter has it or many others do, and fewer if the challenge's own solution has it.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from simulator.likeness.outline import Step

# A number this near another may be that one, nudged.
NUDGE = 0.08
# Caps a step's surprise, so that one threshold serves classes of every size.
RAREST = 1 / 16
# What this share of the others wrote is simply the way to do it.
COMMON = 1 / 3
# With few others to go by, a step is taken to be fairly rare.
_SUPPOSED_WRITERS, _SUPPOSED_OTHERS = 0.5, 4
# Of a step's worth: where the solution has it too, and where the starter gave all but its numbers.
IN_SOLUTION, EDITED_STARTER = 0.5, 0.75
# The part of a step's worth that needs the very same numbers.
EXACTNESS = 0.35


class Threshold(NamedTuple):
    bits: float
    # Of the steps that the shorter answer adds to the starter.
    share: float


# Chosen by `python -m benchmarks.likeness --tune`.
THRESHOLD = Threshold(bits=6, share=0.8)


class Answer(NamedTuple):
    steps: Sequence[Step]
    # Those who worked together have one team. They count once, and are not compared.
    team: Hashable


class Likeness(NamedTuple):
    # Places among the answers.
    first: int
    second: int
    bits: float
    # Like steps, and all the steps of the shorter answer, both without the starter's.
    alike: int
    among: int

    def reaches(self, threshold: Threshold) -> bool:
        return self.bits >= threshold.bits and self.alike >= threshold.share * self.among


def are_alike(one: Step, other: Step) -> bool:
    """
    >>> are_alike(Step("turn", (45,)), Step("turn", (46.5,)))
    True
    """
    if one.shape != other.shape or len(one.numbers) != len(other.numbers):
        return False
    for a, b in zip(one.numbers, other.numbers, strict=True):
        if (gap := abs(a - b)) > NUDGE * abs(a) and gap > NUDGE * abs(b):
            return False
    return True


def line_up(
    one: Sequence[Step], other: Sequence[Step], worth: Callable[[Step, Step], float]
) -> list[tuple[int, int]]:
    """The places of like steps, in the order of both, that are worth most together."""
    Chain = tuple[float, tuple[tuple[int, int], ...]]
    above: list[Chain] = [(0, ())] * (len(other) + 1)
    for i, step in enumerate(one):
        row: list[Chain] = [(0, ())]
        for j, candidate in enumerate(other):
            best = above[j + 1] if above[j + 1][0] >= row[j][0] else row[j]
            if step.shape == candidate.shape and are_alike(step, candidate):
                # Never nothing, so that common steps are lined up too.
                total = above[j][0] + worth(step, candidate) + 1e-3
                best = (total, (*above[j][1], (i, j))) if total > best[0] else best
            row.append(best)
        above = row
    return list(above[-1][1])


def alike_answers(
    answers: Sequence[Answer],
    starter: Iterable[Step] = (),
    solution: Iterable[Step] = (),
    threshold: Threshold = THRESHOLD,
) -> list[Likeness]:
    """Among a class's answers to one challenge, the most alike first."""
    given = set(starter)
    own = [[step for step in answer.steps if step not in given] for answer in answers]
    rarity = _Rarity(own, [answer.team for answer in answers], given, list(solution))
    # Most answers are too ordinary to reach it with any other.
    unusual = (at for at, steps in enumerate(own) if rarity.most_for_all(steps) >= threshold.bits)
    found = []
    for first, second in ((a, b) for a in unusual for b in range(a + 1, len(answers))):
        if answers[first].team == answers[second].team:
            continue
        one, other = own[first], own[second]
        among = min(len(one), len(other))
        # Most pairs could not reach it in any order, and need no lining up.
        shared = [step for step in one if answers[second].team in rarity.like[step]]
        if not shared or len(shared) < threshold.share * among:
            continue
        if rarity.most_for_all(shared) < threshold.bits:
            continue
        places = line_up(one, other, rarity.worth)
        bits = sum(rarity.worth(one[i], other[j]) for i, j in places)
        likeness = Likeness(first, second, bits, len(places), among)
        if likeness.reaches(threshold):
            found.append(likeness)
    return sorted(found, key=lambda likeness: -likeness.bits)


class _Rarity:
    def __init__(
        self,
        answers: Sequence[Sequence[Step]],
        teams: Sequence[Hashable],
        starter: set[Step],
        solution: Sequence[Step],
    ) -> None:
        writers: dict[Step, set[Hashable]] = defaultdict(set)
        for steps, team in zip(answers, teams, strict=True):
            for step in steps:
                writers[step].add(team)
        # By step, the teams that wrote one like it.
        self.like = _spread(writers)
        self._others = len({team for steps, team in zip(answers, teams, strict=True) if steps}) - 2
        given_shapes = {step.shape for step in starter}
        self._nearly: dict[Step, float] = {}
        self._exactly: dict[Step, float] = {}
        for step, exact in writers.items():
            weight = EDITED_STARTER if step.shape in given_shapes else 1
            near_weight = IN_SOLUTION if any(are_alike(step, each) for each in solution) else 1
            exact_weight = IN_SOLUTION if step in solution else 1
            self._nearly[step] = (
                (1 - EXACTNESS) * weight * near_weight * self._bits(self.like[step])
            )
            self._exactly[step] = EXACTNESS * weight * exact_weight * self._bits(exact)

    def worth(self, one: Step, other: Step) -> float:
        nearly = min(self._nearly[one], self._nearly[other])
        return nearly + self._exactly[one] if one == other else nearly

    def most_for_all(self, steps: Iterable[Step]) -> float:
        return sum(self._nearly[step] + self._exactly[step] for step in steps)

    def _bits(self, teams: set[Hashable]) -> float:
        """Leaves out the two who are being compared."""
        share = (max(0, len(teams) - 2) + _SUPPOSED_WRITERS) / (self._others + _SUPPOSED_OTHERS)
        return 0 if share >= COMMON else -log2(max(share, RAREST))


def _spread(writers: Mapping[Step, set[Hashable]]) -> dict[Step, set[Hashable]]:
    """`are_alike` for every two steps, in arrays: a class may write thousands of one shape."""
    kinds = defaultdict(list)
    for step in writers:
        kinds[step.shape, len(step.numbers)].append(step)
    like = {}
    for steps in kinds.values():
        numbers = np.array([step.numbers for step in steps], dtype=float).T.copy()
        reach = NUDGE * np.abs(numbers)
        for at, step in enumerate(steps):
            own = slice(at, at + 1)
            is_near = np.abs(numbers - numbers[:, own]) <= np.maximum(reach, reach[:, own])
            near = np.flatnonzero(is_near.all(axis=0)).tolist()
            like[step] = set[Hashable]().union(*(writers[steps[other]] for other in near))
    return like
