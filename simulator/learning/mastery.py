"""Bayesian knowledge tracing, with forgetting and with several concepts to a challenge.

Each concept is either known or not, and its mastery is the chance that it is. A challenge needs
all of its concepts, so a failure blames the doubtful ones most. The numbers are chosen by
judgement: no class's data has been fitted.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from math import prod
from typing import Literal, NamedTuple

PRIOR = 0.15
# The chance that a submission succeeds without the concepts, and that it fails with them all.
GUESS, SLIP = 0.15, 0.4
# The chance of learning a concept from a success, and from a failure.
LEARN_BY_SUCCESS, LEARN_BY_FAILURE = 0.25, 0.05
# Each success after a gap of `SPACED_DAYS` doubles the half-life, up to the longest.
HALF_LIFE_DAYS, LONGEST_HALF_LIFE_DAYS, SPACED_DAYS = 30, 240, 3
SECURE, GROWING = 0.9, 0.5
# A concept that was secure is due for review once it has faded to this.
FADED = 0.7
# More failures on one version show persistence, and nothing new about its concepts.
FAILURES_COUNTED = 3
SOLVED_STARS = 2

Level = Literal["new", "starting", "growing", "secure", "faded"]


class Submission(NamedTuple):
    # A challenge's variants have its key, and each its own `version`.
    challenge: Hashable
    version: Hashable
    concepts: Collection[str]
    # In days, from any fixed moment.
    day: float
    stars: int
    # Required, and not shown by the run.
    lacking: Collection[str] = ()
    # A variant for practice, which is a step aside from the student's place in the course.
    is_variant: bool = False

    @property
    def is_solved(self) -> bool:
        return self.stars >= SOLVED_STARS and not self.lacking


@dataclass
class Trace:
    """One concept, as it stood after the latest submission that bore on it."""

    chance: float = PRIOR
    half_life: float = HALF_LIFE_DAYS
    evidence: list[Submission] = field(default_factory=list)

    def days_idle(self, day: float) -> float:
        return max(0, day - self.evidence[-1].day) if self.evidence else 0

    def mastery(self, day: float) -> float:
        kept: float = 0.5 ** (self.days_idle(day) / self.half_life)
        return min(self.chance, PRIOR + (self.chance - PRIOR) * kept)

    def level(self, day: float) -> Level:
        if not self.evidence:
            return "new"
        if self.chance >= SECURE:
            return "secure" if self.mastery(day) > FADED else "faded"
        return "growing" if self.mastery(day) >= GROWING else "starting"


class Learner:
    """All that one student's submissions show. Give them in the order in which they were made."""

    def __init__(self, submissions: Iterable[Submission] = ()) -> None:
        self.traces: dict[str, Trace] = {}
        self.history: list[Submission] = []
        # By challenge: when it, or a variant of it, was last solved.
        self.solved: dict[Hashable, float] = {}
        self._solved_versions: set[Hashable] = set()
        self._failures: Counter[Hashable] = Counter()
        for submission in submissions:
            self.record(submission)

    def trace(self, concept: str) -> Trace:
        return self.traces.get(concept) or Trace()

    def chance_of_knowing(self, concepts: Iterable[str], day: float) -> float:
        return prod(self.trace(concept).mastery(day) for concept in concepts)

    def record(self, one: Submission) -> None:
        """Once a version is solved its answer is saved, so more work on it shows nothing."""
        if one.version in self._solved_versions:
            return
        self.history.append(one)
        if one.is_solved:
            self.solved[one.challenge] = one.day
            self._solved_versions.add(one.version)
        else:
            self._failures[one.version] += 1
        if one.is_solved or self._failures[one.version] <= FAILURES_COUNTED:
            # A job done without its idea speaks only of that idea.
            self._weigh(
                one, one.lacking if one.lacking and one.stars >= SOLVED_STARS else one.concepts
            )

    def _weigh(self, one: Submission, concepts: Collection[str]) -> None:
        is_solved = one.is_solved
        before = {concept: self.trace(concept).mastery(one.day) for concept in concepts}
        for concept, known in before.items():
            others = prod([chance for name, chance in before.items() if name != concept])
            if_known, if_not = GUESS + (1 - SLIP - GUESS) * others, GUESS
            if not is_solved:
                if_known, if_not = 1 - if_known, 1 - if_not
            seen = known * if_known / (known * if_known + (1 - known) * if_not)
            trace = self.traces[concept] = self.trace(concept)
            if is_solved and _days_since_success(trace, one.day) >= SPACED_DAYS:
                trace.half_life = min(2 * trace.half_life, LONGEST_HALF_LIFE_DAYS)
            learnt = LEARN_BY_SUCCESS if is_solved else LEARN_BY_FAILURE
            # A success after a long gap must not leave them worse off than doing nothing.
            least = SECURE if is_solved and trace.chance >= SECURE else 0
            trace.chance = max(least, seen + (1 - seen) * learnt)
            trace.evidence.append(one)


def _days_since_success(trace: Trace, day: float) -> float:
    return next((day - one.day for one in reversed(trace.evidence) if one.is_solved), 0)
