"""What has reached the LMS and what has not, for a teacher."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet

from classrooms.classes.ordering import in_order
from classrooms.gradebook.grades import Grade, Gradebook, with_items
from classrooms.marking.holding import is_withheld
from classrooms.models import Assignment, Classroom, Enrolment
from lti.exchange.troubles import Cause
from lti.grades.outbox import Cell, cell_for, cell_in, recipients, unmatched
from lti.grades.sending import columns_in_use, unsent
from lti.models import Column, Course, Delivery, Exchange, Notice


class Reason(NamedTuple):
    cause: Cause
    detail: str = ""
    retry_at: datetime | None = None


@dataclass
class Arrivals:
    """Of one assignment, in one of its columns or in none."""

    assignment: Assignment
    column: Column | None
    arrived: int = 0
    on_the_way: int = 0
    # Whose grades are held up, under why.
    stuck: dict[tuple[Cause, str], list[Enrolment]] = field(default_factory=dict)

    @property
    def is_on(self) -> bool:
        return self.column is not None and self.column.is_on

    @property
    def is_withheld(self) -> bool:
        return is_withheld(self.assignment)

    @property
    def stuck_count(self) -> int:
        return sum(map(len, self.stuck.values()))

    @property
    def reasons(self) -> list[tuple[Reason, list[Enrolment]]]:
        return [(Reason(*reason), places) for reason, places in self.stuck.items()]


def stoppage_of(course: Course) -> Reason | None:
    """What stops all of the course's grades, if anything does."""
    if not course.platform.is_active:
        return Reason(Cause.SWITCHED_OFF)
    row = Exchange.objects.filter(course=course).exclude(cause="").first()
    return Reason(Cause(row.cause), row.detail, row.paused_until) if row else None


def held_up(classrooms: Sequence[Classroom]) -> QuerySet[Delivery]:
    """It reads no grades, and so is cheap enough for any page."""
    is_stuck = Q(cause__gt="") | Q(column__cause__gt="") | Q(column__course__exchange__cause__gt="")
    is_stuck |= Q(column__course__platform__is_active=False)
    return unsent().filter(is_stuck, column__course__classroom__in=classrooms)


def is_sending(course: Course) -> bool:
    """Whether any grade may not have arrived yet."""
    notices = Notice.objects.filter(classroom_id=course.classroom_id)
    return notices.exists() or unsent().filter(column__course=course).exists()


def arrivals_in(course: Course, stoppage: Reason | None) -> list[Arrivals]:
    """From the gradebook as it is now, so that it is true even if no worker is running."""
    classroom = course.classroom
    people = {place: person for person, place in recipients(course).items()}
    places = in_order([*people, *unmatched(course)], classroom.sorts_by_family_name)
    assignments = list(with_items(classroom.assignments.all()))
    columns = _columns_by_assignment(course)
    book = Gradebook([row for row in assignments if row.id in columns], places)
    stored = Delivery.objects.filter(column__course=course)
    rows = {(row.column_id, row.person_id): row for row in stored}
    found = []
    for assignment in assignments:
        if assignment.id not in columns:
            found.append(Arrivals(assignment, None))
        for column in columns.get(assignment.id, []):
            found.append(arrivals := Arrivals(assignment, column))
            for grade in book.column(assignment) if column.is_on else []:
                person = people.get(grade.enrolment)
                row = rows.get((column.id, person or 0))
                _count(
                    arrivals, column, grade, row, stoppage if person else Reason(Cause.UNMATCHED)
                )
    return found


def _columns_by_assignment(course: Course) -> dict[int, list[Column]]:
    columns = defaultdict(list)
    for column in columns_in_use().filter(course=course).order_by("id"):
        columns[column.assignment_id].append(column)
    # A new link gets its column at the next turn.
    for linked in course.resources.values_list("assignment", flat=True):
        if linked and linked not in columns:
            columns[linked].append(Column())
    return columns


def _count(
    arrivals: Arrivals, column: Column, grade: Grade, row: Delivery | None, stoppage: Reason | None
) -> None:
    cell = cell_for(grade, column)
    if cell == Cell() and (row is None or row.stamp is None):
        return
    if row and row.due_at is None and not row.cause and cell_in(row) == cell:
        arrivals.arrived += cell != Cell()
        return
    troubled = next((each for each in (column, row) if each and each.cause), None)
    if stoppage:
        arrivals.stuck.setdefault((stoppage.cause, ""), []).append(grade.enrolment)
    elif troubled and troubled.cause != Cause.LEFT:
        reason = (Cause(troubled.cause), troubled.detail)
        arrivals.stuck.setdefault(reason, []).append(grade.enrolment)
    else:
        arrivals.on_the_way += 1
