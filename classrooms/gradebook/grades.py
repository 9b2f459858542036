"""Grades, worked out from stored attempts whenever they are read.

Nothing here is kept, so a new due time, measure or score is true everywhere at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from math import fsum
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from challenges.attempts.bulk import as_text, from_json, moment_of, of_result, uuid_of
from challenges.catalogue.documents import loaded_with
from challenges.models import Attempt
from challenges.models.variant import base_of
from classrooms.groups.arrangements import Arrangement, Arrangements
from classrooms.groups.arrangements import own_due_time as own_due_time
from classrooms.marking.holding import is_withheld, marking_of, weight_of
from classrooms.marking.rubrics import Chosen, combined, rubric_mark
from classrooms.models import (
    Assignment,
    AssignmentItem,
    CarriedGrade,
    Enrolment,
    Override,
    Review,
)
from common.prepared import prepared
from simulator.marks import gain_in, lacking, mark_of

# Averaging must not take a pass from a grade that is exactly on the line.
ROUNDING = 1e-9
# As plain texts: an enum's members are slow to reach, and a year's grid asks 30,000 times.
_GAIN, _PROGRESS = Assignment.Measure.GAIN.value, Assignment.Measure.PROGRESS.value
# A context's key, a student's id and the id of the version that was assigned.
Place = tuple[str, UUID, int]


class Try(NamedTuple):
    """As much of an attempt as grading needs."""

    id: UUID
    submitted_at: datetime
    status: str
    progress: float | None
    final_score: float | None
    beats_idle: bool
    stars: int | None
    gain: float | None = None
    concepts_used: Sequence[str] = ()
    requires: Sequence[str] = ()

    @property
    def lacks(self) -> list[str]:
        return lacking(self.requires, self.concepts_used)

    def unscored(self) -> "Try":
        return Try(self.id, self.submitted_at, Attempt.Status.QUEUED, None, None, False, None)

    def worth(self, measure: str) -> float | None:
        """Only a run that completed and beat doing nothing is worth a grade."""
        if self.final_score is None or not self.beats_idle:
            return None
        if measure == _GAIN:
            return mark_of(self.gain or 0, self.requires, self.concepts_used)
        return self.progress if measure == _PROGRESS else self.final_score


def tries_in(
    attempts: QuerySet[Attempt], assignments: Iterable[Assignment]
) -> dict[Place, list[Try]]:
    """Oldest first, in one query. Work on a variant is filed under the version that was varied."""
    return _tries_from(_as_tries(attempts).iterator(), assignments)


def _as_tries(attempts: QuerySet[Attempt]) -> QuerySet[Attempt, Any]:
    return attempts.order_by("submitted_at").values_list(
        *("context", as_text("owner"), base_of(), "version__digest", as_text("version__requires")),
        *("id", as_text("submitted_at"), "status", "progress", "final_score", "beats_idle"),
        *map(of_result, ("stars", "gain", "conceptsUsed")),
    )


def _tries_from(rows: Iterable[Any], assignments: Iterable[Assignment]) -> dict[Place, list[Try]]:
    by_gain = {row.context_key for row in assignments if row.measure == Assignment.Measure.GAIN}
    tries: dict[tuple[str, str, int], list[Try]] = defaultdict(list)
    for row in rows:
        context, owner, version_id, digest, requires = row[:5]
        key, at, status, progress, final, beats_idle, stars, gain, used = row[5:]
        gain = from_json(gain)
        if gain is None and final is not None and context in by_gain:
            gain = _gain_in(digest, progress or 0, final)
        result = (from_json(stars), gain, from_json(used) or (), from_json(requires))
        one = Try(key, moment_of(at), status, progress, final, beats_idle, *result)
        tries[context, owner, version_id].append(one)
    by_place = {(key, uuid_of(owner), at): own for (key, owner, at), own in tries.items()}
    return defaultdict(list, by_place)


def _gain_in(digest: str, progress: float, final_score: float) -> float:
    return gain_in(loaded_with(digest), progress, final_score) if _has_starter(digest) else progress


@lru_cache(maxsize=4096)
def _has_starter(digest: str) -> bool:
    """A year has more challenges than are kept loaded."""
    return loaded_with(digest).starter is not None


def best_try(tries: Iterable[Try], measure: str) -> Try | None:
    """The earliest of equals, so that sending the same program again never makes it late."""
    best, most = None, 0.0
    for one in tries:
        if (worth := one.worth(measure)) is None:
            continue
        if best is None or worth > most or (worth == most and one.submitted_at < best.submitted_at):
            best, most = one, worth
    return best


@dataclass(frozen=True)
class Mark:
    """One student's work on one challenge of an assignment."""

    item: AssignmentItem
    tries: Sequence[Try]
    due_at: datetime | None

    @cached_property
    def best(self) -> Try | None:
        return best_try(self.tries, self.item.assignment.measure)

    @cached_property
    def value(self) -> float | None:
        return self.best.worth(self.item.assignment.measure) if self.best else None

    @property
    def value_on_time(self) -> float | None:
        measure = self.item.assignment.measure
        best = best_try((one for one in self.tries if not self.came_late(one)), measure)
        return best.worth(measure) if best else None

    @property
    def stars(self) -> int:
        return max((one.stars or 0 for one in self.tries), default=0)

    @property
    def is_late(self) -> bool:
        return self.best is not None and self.came_late(self.best)

    @property
    def is_passed(self) -> bool:
        return _passes(self.value, self.item.assignment)

    def came_late(self, one: Try) -> bool:
        return self.due_at is not None and one.submitted_at > self.due_at


@dataclass(frozen=True)
class Grade:
    """One student's standing in one assignment."""

    assignment: Assignment
    enrolment: Enrolment
    marks: Sequence[Mark]
    due_at: datetime | None
    override: Override | None
    carried: CarriedGrade | None = None
    # The rubric's levels, once they are released.
    levels: Chosen | None = None
    # Only in what `for_student` returns.
    is_withheld: bool = False
    arrangement: Arrangement = field(default_factory=Arrangement, kw_only=True)

    def for_student(self) -> "Grade":
        """What its student may see. While marks are held, that is only what they handed in."""
        if not is_withheld(self.assignment):
            return self
        marks = [replace(mark, tries=[one.unscored() for one in mark.tries]) for mark in self.marks]
        excusal = self.override if self.is_excused else None
        return replace(
            self, marks=marks, override=excusal, carried=None, levels=None, is_withheld=True
        )

    @cached_property
    def earned(self) -> float | None:
        """The automatic mark: the mean over the challenges, where one without a mark counts 0."""
        values = [mark.value for mark in self.marks if mark.value is not None]
        return fsum(values) / len(self.marks) if values else None

    @cached_property
    def by_rubric(self) -> float | None:
        if not self.levels or not self.rubric_weight:
            return None
        return rubric_mark(marking_of(self.assignment).rubric, self.levels)

    @property
    def rubric_weight(self) -> int:
        return weight_of(self.assignment)

    @cached_property
    def weighted(self) -> float | None:
        """The automatic mark and the rubric's together."""
        return combined(self.earned, self.by_rubric, self.rubric_weight if self.levels else 0)

    @property
    def awaits_rubric(self) -> bool:
        """The grade is the automatic mark alone for now, and will change."""
        is_settled = self.override or self.counting_carried or self.by_rubric is not None
        return not is_settled and self.earned is not None and self.rubric_weight > 0

    @cached_property
    def value(self) -> float | None:
        if self.override:
            return self.override.grade
        return self.counting_carried.grade if self.counting_carried else self.weighted

    @property
    def counting_carried(self) -> CarriedGrade | None:
        """The grade from another class, unless the teacher's or a better one here replaces it."""
        if self.override or self.carried is None:
            return None
        return self.carried if (self.weighted or 0) <= self.carried.grade + ROUNDING else None

    @property
    def is_excused(self) -> bool:
        return self.override is not None and self.override.grade is None

    @property
    def is_passed(self) -> bool:
        return _passes(self.value, self.assignment)

    @property
    def is_late(self) -> bool:
        if self.counting_carried:
            return self.counting_carried.was_late
        return not self.is_excused and any(mark.is_late for mark in self.marks)

    @property
    def is_past_due(self) -> bool:
        """For a student who has left, the clock stopped when they did."""
        return self.due_at is not None and self.due_at < (self.enrolment.left_at or timezone.now())

    @property
    def is_missing(self) -> bool:
        return self.is_given and self.is_past_due and not self.has_record

    @property
    def is_given(self) -> bool:
        """False for work that is set for other groups, unless they have a record of it."""
        return self.arrangement.is_given or self.has_record

    @property
    def has_opened(self) -> bool:
        return self.arrangement.has_opened(self.assignment, self.enrolment)

    @property
    def has_record(self) -> bool:
        return bool(self.attempt_count or self.override or self.carried or self.levels)

    @property
    def is_extended(self) -> bool:
        return self.arrangement.exam is None and self.due_at != self.assignment.due_at

    @property
    def attempt_count(self) -> int:
        return sum(len(mark.tries) for mark in self.marks)

    @property
    def next_mark(self) -> Mark | None:
        """The first challenge still below the pass mark, unless the teacher has settled it."""
        if self.arrangement.exam:
            untried = (mark for mark in self.marks if not mark.tries)
            return next(untried, self.marks[0]) if self.arrangement.is_sitting else None
        if self.override or (self.counting_carried and self.is_passed):
            return None
        if self.is_withheld:
            return next((mark for mark in self.marks if not mark.tries), None)
        below = next((mark for mark in self.marks if not mark.is_passed), None)
        if below is None and self.by_rubric is not None and not self.is_passed:
            return next(iter(self.marks), None)
        return below


def _passes(value: float | None, assignment: Assignment) -> bool:
    return value is not None and value >= assignment.pass_mark - ROUNDING


def with_items(assignments: QuerySet[Assignment]) -> QuerySet[Assignment]:
    items = AssignmentItem.objects.select_related("version__challenge")
    assignments = assignments.select_related("marking", "exam")
    return assignments.prefetch_related(Prefetch("items", items.defer("version__document_text")))


@prepared
def _overrides(tasks: list[int], places: list[int]) -> QuerySet[Override]:
    return Override.objects.filter(assignment__in=tasks, enrolment__in=places)


@prepared
def _carried(tasks: list[int], places: list[int]) -> QuerySet[CarriedGrade]:
    return CarriedGrade.objects.filter(assignment__in=tasks, enrolment__in=places)


@prepared
def _released_levels(tasks: list[int], places: list[int]) -> QuerySet[Review, Any]:
    reviews = Review.objects.filter(assignment__in=tasks, enrolment__in=places)
    return reviews.values_list("assignment_id", "enrolment_id", "released_levels")


def _attempts(keys: list[str], owners: list[UUID]) -> QuerySet[Attempt]:
    return Attempt.objects.filter(context__in=keys, owner__in=owners)


@prepared
def _try_rows(keys: list[str], owners: list[UUID]) -> QuerySet[Attempt, Any]:
    return _as_tries(_attempts(keys, owners))


class Gradebook:
    """The grades of these students in these assignments (see `with_items`), in a few queries."""

    def __init__(self, assignments: Iterable[Assignment], enrolments: Iterable[Enrolment]) -> None:
        self.assignments = list(assignments)
        self.enrolments = list(enrolments)
        tasks, places = [row.id for row in self.assignments], [row.id for row in self.enrolments]
        self.arrangements = Arrangements(self.assignments, self.enrolments)
        self._overrides = {
            (row.assignment_id, row.enrolment_id): row for row in _overrides.all(tasks, places)
        }
        self._carried = {
            (row.assignment_id, row.enrolment_id): row for row in _carried.all(tasks, places)
        }
        with_rubric = [row.id for row in self.assignments if marking_of(row).weight]
        released = _released_levels.all(with_rubric, places)
        self._levels = {(assignment, place): levels for assignment, place, levels in released}
        self._tries = _tries_from(_try_rows.iterator(*self._work()), self.assignments)
        self._items: dict[int, list[AssignmentItem]] = {}

    def attempts(self) -> QuerySet[Attempt]:
        return _attempts(*self._work())

    def _work(self) -> tuple[list[str], list[UUID]]:
        keys = [assignment.context_key for assignment in self.assignments]
        return keys, [enrolment.student_id for enrolment in self.enrolments]

    def grade(self, assignment: Assignment, enrolment: Enrolment) -> Grade:
        cell = (assignment.id, enrolment.id)
        arrangement = self.arrangements.of(assignment, enrolment)
        due_at = arrangement.due_at
        key, student_id = assignment.context_key, enrolment.student_id
        if assignment.id not in self._items:
            self._items[assignment.id] = list(assignment.items.all())
        marks = [
            Mark(item, self._tries.get((key, student_id, item.version_id), ()), due_at)
            for item in self._items[assignment.id]
        ]
        override, carried = self._overrides.get(cell), self._carried.get(cell)
        return Grade(
            assignment,
            enrolment,
            marks,
            due_at,
            override,
            carried,
            self._levels.get(cell),
            arrangement=arrangement,
        )

    def row(self, enrolment: Enrolment) -> list[Grade]:
        return [self.grade(assignment, enrolment) for assignment in self.assignments]

    def column(self, assignment: Assignment) -> list[Grade]:
        return [self.grade(assignment, enrolment) for enrolment in self.enrolments]
