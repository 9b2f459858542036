"""Students by concepts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from challenges.catalogue.labels import CONCEPTS
from classrooms.classes.students import enrolments_by_name
from classrooms.models import Activity, AssignmentItem, Classroom, Enrolment
from classrooms.practice import offers
from classrooms.practice.evidence import class_mastery, day_of
from simulator.learning.mastery import Level

LEVELS = {"new": _("No evidence yet"), **offers.LEVELS}
# So that no level is told by its colour alone.
SIGNS = {"new": "–", "starting": "○", "growing": "◐", "secure": "●", "faded": "↻"}


class Cell(NamedTuple):
    concept: str
    level: Level
    hints: int = 0

    @property
    def label(self) -> str:
        return str(LEVELS[self.level])

    @property
    def sign(self) -> str:
        return SIGNS[self.level]


class Column(NamedTuple):
    name: str
    learnt: int


class Grid(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[tuple[Enrolment, Sequence[Cell]]]


LEGEND = [Cell("", level) for level in ("new", "starting", "growing", "secure", "faded")]


def grid_of(classroom: Classroom, shown: Iterable[Enrolment] | None = None) -> Grid:
    """Has a column for each concept in the class's assignments, and by default every student."""
    items = AssignmentItem.objects.filter(assignment__classroom=classroom)
    assigned = {name for row in items.values_list("version__concepts", flat=True) for name in row}
    concepts = [concept for concept in CONCEPTS if concept in assigned]
    enrolments = list(enrolments_by_name(classroom) if shown is None else shown)
    learners, hints = class_mastery(classroom, enrolments), _hints_by_concept(enrolments)
    day = day_of(timezone.now())

    def cells(place: int) -> list[Cell]:
        trace = learners[place].trace
        return [Cell(name, trace(name).level(day), hints[place, name]) for name in concepts]

    rows = [(enrolment, cells(enrolment.id)) for enrolment in enrolments]
    learnt = Counter(cell.concept for _place, row in rows for cell in row if cell.level == "secure")
    return Grid([Column(str(CONCEPTS[name]), learnt[name]) for name in concepts], rows)


def _hints_by_concept(enrolments: Sequence[Enrolment]) -> Counter[tuple[int, str]]:
    helped = Activity.objects.filter(
        Q(hints_opened__gt=0) | ~Q(advice_read=[]), enrolment__in=enrolments
    )
    counts: Counter[tuple[int, str]] = Counter()
    rows = helped.values_list("enrolment", "version__concepts", "hints_opened", "advice_read")
    for place, concepts, opened, advice in rows:
        for concept in concepts:
            counts[place, concept] += opened + len(advice)
    return counts
