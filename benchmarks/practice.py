"""Practice that adapts against the fixed order, with simulated learners. No child took part.

Each learner does the shipped course both ways, and sits a test a week after the last lesson.
"""

import json
import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from simulator.authoring.own_variants import why_not_varied
from simulator.learning.choosing import STUCK_AFTER, Task, next_offer
from simulator.learning.mastery import Learner, Submission

SHIPPED = Path(__file__).parent.parent / "challenges" / "shipped"
LESSON_DAYS = [7 * week + day for week in range(12) for day in (0, 3)]
TEST_DAY = LESSON_DAYS[-1] + 7
LEARNERS = 100
SUBMISSIONS_A_LESSON = (3, 5, 10)


@dataclass(frozen=True)
class Model:
    """Skill is a number that grows by degrees, where the estimator supposes known or not known."""

    # Skill gained, from the chance that the submission had and whether it succeeded.
    gain: Callable[[float, bool], float]
    # The exponent of a power law of forgetting. The estimator's is exponential.
    forgetting: float = 0
    # The share of concepts that are known before the course.
    head_start: float = 0
    # Skill at the start. At 0 an easy challenge is solved half the time.
    start: float = 0


MODELS = {
    "Learns the same from any try": Model(lambda chance, solved: 0.2),
    "Learns from success, and forgets": Model(lambda _, solved: 0.4 if solved else 0.05, 0.2),
    "Learns most at an even chance": Model(lambda chance, _: 1.2 * chance * (1 - chance), 0.1),
    "Knows half already": Model(lambda _, solved: 0.3 if solved else 0.1, 0.1, head_start=0.5),
    "Starts far behind": Model(lambda _, solved: 0.4 if solved else 0.05, 0.1, start=-1.5),
}


@cache
def _documents() -> dict[Hashable, dict]:  # type: ignore[type-arg]
    found = [json.loads(path.read_text()) for path in SHIPPED.glob("*.json")]
    return {each["slug"]: each for each in sorted(found, key=lambda each: each["position"])}


@cache
def _course() -> list[Task]:
    return [Task(slug, each["concepts"]) for slug, each in _documents().items()]


@cache
def _can_vary(slug: Hashable) -> bool:
    return why_not_varied(_documents()[slug]) is None


class Simulated:
    def __init__(self, model: Model, seed: int) -> None:
        self._model, self._random = model, Random(seed)
        self._pace = self._random.lognormvariate(0, 0.3)
        concepts = sorted({concept for task in _course() for concept in task.concepts})
        self._born = {
            concept: self._random.gauss(model.start, 0.5)
            + 3 * (self._random.random() < model.head_start)
            for concept in concepts
        }
        self._learnt = dict.fromkeys(concepts, 0.0)
        self._used = dict.fromkeys(concepts, 0.0)

    def submit(self, task: Task, day: float) -> bool:
        skills = [self._skill(concept, day) for concept in task.concepts]
        # A unit's later challenges are its harder ones. The estimator is not told so.
        difficulty = 1.5 * (_documents()[task.key]["position"] % 100) / 100
        chance = _logistic((min(skills) + fmean(skills)) / 2 - difficulty)
        solved = self._random.random() < chance
        for concept in task.concepts:
            # Practice brings back half of what had faded.
            kept = (self._learnt[concept] + self._skill(concept, day) - self._born[concept]) / 2
            self._learnt[concept] = kept + self._pace * self._model.gain(chance, solved)
            self._used[concept] = day
        return solved

    def test_mark(self) -> float:
        """The chance of solving a hard challenge on one concept, averaged over the concepts."""
        return 100 * fmean(_logistic(self._skill(each, TEST_DAY) - 1.5) for each in self._born)

    def _skill(self, concept: str, day: float) -> float:
        kept: float = (1 + day - self._used[concept]) ** -self._model.forgetting
        return self._born[concept] + self._learnt[concept] * kept


def _logistic(value: float) -> float:
    return 1 / (1 + math.exp(-value))


def in_fixed_order(student: Simulated, days: list[int]) -> float:
    """It moves on after a success or three failures, and starts again after the last challenge."""
    place = failures = 0
    for day in days:
        solved = student.submit(_course()[place % len(_course())], day)
        failures += not solved
        if solved or failures == STUCK_AFTER:
            place, failures = place + 1, 0
    return student.test_mark()


def as_offered(student: Simulated, days: list[int]) -> float:
    learner, solves = Learner(), dict.fromkeys(_documents(), 0)
    for day in days:
        offer = next_offer(learner, _course(), day, _can_vary)
        assert offer
        key, concepts = offer.task
        solved = student.submit(offer.task, day)
        version = (key, solves[key])
        learner.record(Submission(key, version, concepts, day, 3 * solved, (), offer.is_variant))
        solves[key] += solved
    return student.test_mark()


def compare(model: Model, a_lesson: int, seeds: range) -> tuple[float, float, float]:
    """The mean marks in the fixed order and as offered, and the 95% margin of their difference."""
    days = [day for day in LESSON_DAYS for _ in range(a_lesson)]
    fixed = [in_fixed_order(Simulated(model, seed), days) for seed in seeds]
    offered = [as_offered(Simulated(model, seed), days) for seed in seeds]
    spread = stdev(after - before for before, after in zip(fixed, offered, strict=True))
    return fmean(fixed), fmean(offered), 1.96 * spread / math.sqrt(len(seeds))


def main() -> None:
    print(f"{LEARNERS} simulated learners in each row, {len(_course())} challenges")
    for name, model in MODELS.items():
        for a_lesson in SUBMISSIONS_A_LESSON:
            fixed, offered, margin = compare(model, a_lesson, range(LEARNERS))
            figures = f"{fixed:.1f} | {offered:.1f} | {offered - fixed:+.1f} ± {margin:.1f}"
            print(f"| {name} | {a_lesson} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
