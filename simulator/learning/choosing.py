"""The next thing to practise, and why."""

from collections.abc import Callable, Hashable, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from simulator.learning.mastery import Learner

# Failures in a row on one challenge, after which something easier is offered.
STUCK_AFTER = 3

Reason = Literal["easier", "review", "unfinished", "next", "stretch", "strengthen"]


class Task(NamedTuple):
    key: Hashable
    concepts: Sequence[str]


class Offer(NamedTuple):
    task: Task
    reason: Reason
    # The one that it is offered for. Empty for a challenge that names none.
    concept: str
    is_variant: bool = False


def next_offer(
    learner: Learner, course: Sequence[Task], day: float, can_vary: Callable[[Hashable], bool]
) -> Offer | None:
    """`course` is in its fixed order. None when all is solved and nothing can be varied."""
    chooser = _Chooser(learner, course, day, can_vary)
    return chooser.easier() or chooser.review() or chooser.unfinished() or chooser.onward()


class _Chooser:
    def __init__(
        self,
        learner: Learner,
        course: Sequence[Task],
        day: float,
        can_vary: Callable[[Hashable], bool],
    ) -> None:
        self.learner, self.course, self.day, self.can_vary = learner, course, day, can_vary
        self.places = {task.key: place for place, task in enumerate(course)}
        self.history = [one for one in learner.history if one.challenge in self.places]
        self.last = self.history[-1] if self.history else None
        # The challenges that have been failed since the last success.
        failed = takewhile(lambda one: not one.is_solved, reversed(self.history))
        self.failed = [one.challenge for one in failed]

    def easier(self) -> Offer | None:
        """An earlier challenge on the weakest concept, with the least else to know."""
        if self.last is None or self.failed.count(self.last.challenge) < STUCK_AFTER:
            return None
        earlier = self.course[: self.places[self.last.challenge]]
        for concept in sorted(self.last.concepts, key=self._mastery):
            alike = [t for t in earlier if concept in t.concepts and t.key not in self.failed]
            if offer := self._easiest(alike, "easier", concept):
                return offer
        return None

    def review(self) -> Offer | None:
        """Never two in a row, so that a holiday is not followed by nothing but reviews."""
        if self.last is None or (self._is_same_sitting() and (self.failed or self.last.is_variant)):
            return None
        traces = self.learner.traces
        faded = [concept for concept in traces if traces[concept].level(self.day) == "faded"]
        for concept in sorted(faded, key=self._mastery):
            done = [
                t for t in self.course if concept in t.concepts and t.key in self.learner.solved
            ]
            if offer := self._easiest(done, "review", concept):
                return offer
        return None

    def unfinished(self) -> Offer | None:
        if self.last is None or not 0 < self.failed.count(self.last.challenge) < STUCK_AFTER:
            return None
        task = self.course[self.places[self.last.challenge]]
        is_variant = self.last.is_variant or task.key in self.learner.solved
        if is_variant and not self.can_vary(task.key):
            return None
        return Offer(task, "unfinished", self._weakest(task), is_variant)

    def onward(self) -> Offer | None:
        """From where the student is in the course, past what would teach them nothing new."""
        firsts = (one for one in reversed(self.history) if not one.is_variant)
        start = next((self.places[one.challenge] for one in firsts), 0)
        ahead = [*self.course[start:], *self.course[:start]]
        unsolved = [task for task in ahead if task.key not in self.learner.solved]
        # What has just been failed waits until something else has gone well.
        unsolved.sort(key=lambda task: task.key in self.failed)
        for task in unsolved:
            if not all(self._is_secure(concept) for concept in task.concepts):
                return Offer(task, "next", self._weakest(task))
        if unsolved:
            return Offer(unsolved[0], "stretch", self._weakest(unsolved[0]))
        for concept in sorted(self.learner.traces, key=self._mastery):
            alike = [task for task in self.course if concept in task.concepts]
            if offer := self._easiest(alike, "strengthen", concept):
                return offer
        return None

    def _easiest(self, tasks: Sequence[Task], reason: Reason, concept: str) -> Offer | None:
        """An unsolved one before a variant of the one that was solved longest ago."""
        solved = self.learner.solved

        def effort(task: Task) -> tuple[bool, float, float]:
            chance = self.learner.chance_of_knowing(task.concepts, self.day)
            return task.key in solved, solved.get(task.key, 0), -chance

        for task in sorted(tasks, key=effort):
            if task.key not in solved or self.can_vary(task.key):
                return Offer(task, reason, concept, task.key in solved)
        return None

    def _is_same_sitting(self) -> bool:
        return self.last is not None and self.day - self.last.day < 0.5

    def _is_secure(self, concept: str) -> bool:
        return self.learner.trace(concept).level(self.day) == "secure"

    def _mastery(self, concept: str) -> float:
        return self.learner.trace(concept).mastery(self.day)

    def _weakest(self, task: Task) -> str:
        return min(task.concepts, key=self._mastery, default="")
