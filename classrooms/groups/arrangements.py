"""What applies to one student in one assignment. Nothing else decides it.

A student in several groups gets the most generous of each thing.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from django.db.models import QuerySet
from django.utils import timezone

from classrooms.models import (
    Assignment,
    Enrolment,
    Exam,
    Extension,
    Group,
    GroupMember,
    GroupTerms,
    Sitting,
)
from classrooms.models.groups import Hints
from common.prepared import prepared


@dataclass(frozen=True)
class Arrangement:
    # Work that a student has begun stays theirs even when this is False.
    is_given: bool = True
    # In a test, when their time is up.
    due_at: datetime | None = None
    has_hints: bool = True
    # Their own, apart from any group's.
    extended_to: datetime | None = None
    exam: Exam | None = None
    sitting: Sitting | None = None
    # The length of a test for them, without time that was added after its start.
    minutes: float = 0

    @property
    def is_waiting(self) -> bool:
        """For a test to start."""
        return self.exam is not None and not self.exam.has_started

    @property
    def is_sitting(self) -> bool:
        """Whether their clock is running, whether or not they have opened the test."""
        if self.exam is None or self.due_at is None or not self.is_given:
            return False
        return self.exam.has_started and timezone.now() < self.due_at

    @property
    def has_begun(self) -> bool:
        """Whether they have opened the test."""
        return bool(self.sitting and self.sitting.started_at)

    @property
    def ms_left(self) -> int:
        now = timezone.now()
        return max(0, ceil(((self.due_at or now) - now).total_seconds() * 1000))

    @property
    def minutes_left(self) -> int:
        return ceil(self.ms_left / 60_000)

    def has_opened(self, assignment: Assignment, enrolment: Enrolment) -> bool:
        """A test goes by its own start, whatever opening time its assignment has."""
        if self.exam is None:
            return assignment.has_opened_for(enrolment)
        return self.has_begun if enrolment.left_at else self.exam.has_started


@prepared
def _extensions(tasks: list[int], places: list[int]) -> QuerySet[Extension]:
    return Extension.objects.filter(assignment__in=tasks, enrolment__in=places)


@prepared
def _members(places: list[int]) -> QuerySet[GroupMember]:
    return GroupMember.objects.filter(enrolment__in=places).select_related("group")


@prepared
def _terms(tasks: list[int]) -> QuerySet[GroupTerms]:
    return GroupTerms.objects.filter(assignment__in=tasks)


@prepared
def _exams(tasks: list[int]) -> QuerySet[Exam]:
    return Exam.objects.filter(assignment__in=tasks)


@prepared
def _sittings(exams: list[int], places: list[int]) -> QuerySet[Sitting]:
    return Sitting.objects.filter(exam__in=exams, enrolment__in=places)


class Arrangements:
    """For these students in these assignments, in a fixed number of queries."""

    def __init__(self, assignments: Iterable[Assignment], enrolments: Iterable[Enrolment]) -> None:
        tasks, places = [row.id for row in assignments], [row.id for row in enrolments]
        extensions = _extensions.all(tasks, places)
        self._extensions = {(row.assignment_id, row.enrolment_id): row.due_at for row in extensions}
        self._groups: dict[int, list[Group]] = defaultdict(list)
        for member in _members.all(places):
            self._groups[member.enrolment_id].append(member.group)
        terms = _terms.all(tasks) if self._groups else []
        self._terms = {(row.assignment_id, row.group_id): row for row in terms}
        self._exams = {row.assignment_id: row for row in _exams.all(tasks)}
        # No query is made for an empty list.
        sittings = _sittings.all([exam.pk for exam in self._exams.values()], places)
        self._sittings = {(row.exam_id, row.enrolment_id): row for row in sittings}

    def of(self, assignment: Assignment, enrolment: Enrolment) -> Arrangement:
        groups = self._groups.get(enrolment.id, [])
        terms = {group: self._terms.get((assignment.id, group.id)) for group in groups}
        stated = [row for row in terms.values() if row]
        is_given = not assignment.is_for_groups_only or any(row.is_given for row in stated)
        if exam := self._exams.get(assignment.id):
            return self._in_exam(exam, enrolment, is_given)
        extended_to = self._extensions.get((assignment.id, enrolment.id))
        due_at = own_due_time(assignment, _latest(extended_to, *(row.due_at for row in stated)))
        wishes = {(row and row.hints) or group.hints for group, row in terms.items()}
        has_hints = Hints.ON in wishes or not (Hints.OFF in wishes or assignment.hides_hints)
        return Arrangement(is_given, due_at, has_hints, extended_to)

    def _in_exam(self, exam: Exam, enrolment: Enrolment, is_given: bool) -> Arrangement:
        sitting = self._sittings.get((exam.id, enrolment.id))
        percent = max((row.extra_percent for row in self._groups.get(enrolment.id, [])), default=0)
        minutes = exam.minutes_with(percent, sitting.extra_minutes if sitting else 0)
        end = exam.end_after(minutes)
        return Arrangement(
            is_given=is_given or bool(sitting and sitting.started_at),
            due_at=end and _latest(end, sitting.extended_to if sitting else None),
            has_hints=False,
            exam=exam,
            sitting=sitting,
            minutes=minutes,
        )


def arrangement_of(assignment: Assignment, enrolment: Enrolment) -> Arrangement:
    return Arrangements([assignment], [enrolment]).of(assignment, enrolment)


def own_due_time(assignment: Assignment, extended_to: datetime | None) -> datetime | None:
    """An extension never gives less time than the class has, wherever its due time is moved."""
    return assignment.due_at and _latest(assignment.due_at, extended_to)


def _latest(*moments: datetime | None) -> datetime | None:
    return max(filter(None, moments), default=None)
