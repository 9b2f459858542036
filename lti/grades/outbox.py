"""Making the outbox say what the gradebook shows. Only the holder of a course's lease calls it."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms.gradebook.grades import Grade, Gradebook, with_items
from classrooms.gradebook.points import FULL_MARKS, in_points
from classrooms.models import Assignment, Enrolment
from lti.exchange.troubles import NO_TROUBLE, Cause
from lti.grades.columns import follow_links
from lti.models import Column, Course, Delivery, Notice, Person

NOTICES_AT_ONCE = 500


class Cell(NamedTuple):
    points: float | None = None
    out_of: float | None = None
    submitted_at: datetime | None = None


def cell_for(grade: Grade, column: Column) -> Cell:
    """Students see the LMS's gradebook, so it gets no more than they are shown here."""
    shown, out_of = grade.for_student(), column.points or FULL_MARKS
    if (points := in_points(shown, out_of)) is None:
        return Cell()
    counting = (mark.best.submitted_at for mark in shown.marks if mark.best)
    return Cell(points, out_of, max(counting, default=None))


def cell_in(delivery: Delivery) -> Cell:
    return Cell(delivery.points, delivery.out_of, delivery.submitted_at)


def students_of(course: Course) -> QuerySet[Person]:
    return Person.objects.filter(platform=course.platform_id, is_teacher=False)


def unmatched(course: Course) -> QuerySet[Enrolment]:
    """The students who were added here, and whom the LMS does not know."""
    places = course.classroom.enrolments.select_related("student")
    return places.exclude(student__in=students_of(course).values("user"))


def recipients(course: Course) -> dict[int, Enrolment]:
    """By person: those in the class, and those who left it but are still in the course."""
    places = Enrolment.with_former.filter(classroom=course.classroom_id)
    listed = course.listings.values("person__user")
    places = places.filter(Q(left_at=None) | Q(student__in=listed))
    by_student = {place.student_id: place for place in places.select_related("student")}
    people = students_of(course).filter(is_test_student=False, user__in=list(by_student))
    return {person: by_student[user] for person, user in people.values_list("id", "user")}


def notify(classroom_id: int, assignment_id: int | None = None) -> None:
    Notice.objects.create(classroom_id=classroom_id, assignment_id=assignment_id)


def catch_up(course: Course) -> None:
    """Notices are read before the grades, so that one which comes meanwhile is kept."""
    notices = Notice.objects.filter(classroom_id=course.classroom_id)
    while heard := dict(notices.values_list("id", "assignment_id")[:NOTICES_AT_ONCE]):
        named = {each for each in heard.values() if each}
        compare(course, None if None in heard.values() else named)
        notices.filter(id__in=list(heard)).delete()
        if len(heard) < NOTICES_AT_ONCE:
            return


def compare(course: Course, assignment_ids: Collection[int] | None = None) -> None:
    follow_links(course)
    columns = course.columns.all()
    if assignment_ids is not None:
        columns = columns.filter(assignment__in=assignment_ids)
    if not (found := list(columns)):
        return
    assignments = Assignment.objects.filter(id__in=[column.assignment_id for column in found])
    places = recipients(course)
    book = Gradebook(with_items(assignments), places.values())
    by_id = {assignment.id: assignment for assignment in book.assignments}
    wanted = {
        (column.id, person): cell_for(book.grade(assignment, place), column)
        for column in found
        if (assignment := by_id.get(column.assignment_id))
        for person, place in places.items()
    }
    _store(wanted, Delivery.objects.filter(column__in=found))


def _store(wanted: dict[tuple[int, int], Cell], stored: QuerySet[Delivery]) -> None:
    now = timezone.now()
    changes: dict[int, dict[str, object]] = {}
    needless = []
    for row in stored:
        cell = wanted.pop((row.column_id, row.person_id), None)
        if row.stamp is None and cell in (None, Cell()):
            needless.append(row.id)
        elif cell is None:
            if row.cause != Cause.LEFT:
                changes[row.id] = NO_TROUBLE | {"cause": Cause.LEFT, "due_at": None}
        # An LMS may have thrown away the grades of someone who was gone for a while.
        elif cell != cell_in(row) or row.cause == Cause.LEFT:
            changes[row.id] = NO_TROUBLE | cell._asdict() | {"due_at": now}
    new = [
        Delivery(column_id=column, person_id=person, due_at=now, **cell._asdict())
        for (column, person), cell in wanted.items()
        if cell != Cell()
    ]
    if new or changes or needless:
        with transaction.atomic():
            Delivery.objects.bulk_create(new)
            Delivery.objects.filter(id__in=needless).delete()
            for delivery_id, fields in changes.items():
                Delivery.objects.filter(id=delivery_id).update(**fields)
