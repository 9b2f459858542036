"""What a class's work shows as a whole: the spread of grades, and where runs were refused."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext

import simulator
from challenges.models.variant import base_of
from classrooms.gradebook.grades import Grade, Gradebook
from classrooms.models import Assignment, AssignmentItem
from simulator.protocol import Refusal

BAND_WIDTH = 10
BAND_COUNT = 100 // BAND_WIDTH
REFUSALS_SHOWN = 5


class Band(NamedTuple):
    start: int
    end: int
    students: int
    # Against the fullest band, in percent.
    height: int


@dataclass(frozen=True)
class Summary:
    assignment: Assignment
    # Excused students are left out of every other figure.
    excused: int
    expected: int
    started: int
    passed: int
    late: int
    values: Sequence[float]

    @property
    def median(self) -> float | None:
        return median(self.values) if self.values else None

    @property
    def bands(self) -> list[Band]:
        counts = Counter(min(int(value // BAND_WIDTH), BAND_COUNT - 1) for value in self.values)
        most = max(counts.values(), default=1)
        return [
            Band(n * BAND_WIDTH, (n + 1) * BAND_WIDTH, counts[n], round(100 * counts[n] / most))
            for n in range(BAND_COUNT)
        ]


def summarise(assignment: Assignment, grades: Sequence[Grade]) -> Summary:
    grades = [grade for grade in grades if grade.is_given]
    expected = [grade for grade in grades if not grade.is_excused]
    return Summary(
        assignment,
        excused=len(grades) - len(expected),
        expected=len(expected),
        started=sum(bool(grade.attempt_count or grade.carried) for grade in expected),
        passed=sum(grade.is_passed for grade in expected),
        late=sum(grade.is_late for grade in expected),
        values=[grade.value for grade in expected if grade.value is not None],
    )


class CommonRefusal(NamedTuple):
    item: AssignmentItem
    # The latest run of this kind, with its own words.
    message: str
    attempt_id: UUID
    enrolment_id: int
    students: int
    runs: int


def commonest_refusals(book: Gradebook, assignment: Assignment) -> list[CommonRefusal]:
    """Ranked by students, so that one who tries fifty times does not speak for the class."""
    items = {item.version_id: item for item in assignment.items.all()}
    enrolment_ids = {row.student_id: row.id for row in book.enrolments}
    refused = (
        book.attempts()
        .annotate(assigned=base_of())
        .filter(
            Q(result__outcome="refused") | Q(result__has_key="worlds"),
            context=assignment.context_key,
            assigned__in=items,
        )
    )
    kinds = defaultdict(list)
    rows = refused.order_by("submitted_at").values_list("id", "owner", "assigned", "result")
    for attempt_id, owner_id, version_id, result in rows.iterator(200):
        assert result
        # Once for each kind, in the first world where it happened.
        own = {_kind_of(each): each for each in reversed(simulator.refusals_in(result))}
        for kind, refusal in own.items():
            kinds[version_id, kind].append((attempt_id, owner_id, refusal))
    found = []
    for (version_id, _kind), runs in kinds.items():
        attempt_id, owner_id, refusal = runs[-1]
        found.append(
            CommonRefusal(
                items[version_id],
                simulator.translate(refusal, gettext)["message"],
                attempt_id,
                enrolment_ids[owner_id],
                students=len({owner for _id, owner, _refusal in runs}),
                runs=len(runs),
            )
        )
    return sorted(found, key=lambda kind: (-kind.students, -kind.runs))[:REFUSALS_SHOWN]


def _kind_of(refusal: Refusal) -> frozenset[tuple[str, str]]:
    """What it names, such as its reason and part, without its numbers or its block."""
    return frozenset(
        (key, value)
        for key, value in refusal.items()
        if isinstance(value, str) and key not in ("message", "template", "sourceBlockId")
    )
