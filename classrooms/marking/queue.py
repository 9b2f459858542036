"""Whose work waits to be marked."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from django.db.models import Exists, Max, OuterRef, Q

from challenges.models import Attempt
from classrooms.marking.holding import marking_of
from classrooms.models import Assignment, Classroom, Enrolment, Override, Review


def is_waiting(
    assignment: Assignment, submitted_at: datetime | None, marked_until: datetime | None
) -> bool:
    """With a rubric or held marks all new work waits. Otherwise only another try after marking."""
    if submitted_at is None:
        return False
    if marked_until is not None:
        return submitted_at > marked_until
    marking = marking_of(assignment)
    return bool(marking.weight or marking.is_held)


def waiting_to_be_marked(classrooms: Iterable[Classroom]) -> dict[Assignment, int]:
    """How many students wait in each assignment where any do, oldest first, in five queries."""
    classes = list(classrooms)
    marked = Review.objects.filter(marked_until__isnull=False)
    is_marked_by_teachers = (
        Q(marking__weight__gt=0)
        | Q(marking__is_held=True)
        | Exists(marked.filter(assignment=OuterRef("pk")))
    )
    rows = Assignment.objects.filter(is_marked_by_teachers, classroom__in=classes)
    by_key = {row.context_key: row for row in rows.select_related("classroom", "marking")}
    ids, cell = [row.id for row in by_key.values()], ("assignment_id", "enrolment_id")
    enrolled = Enrolment.objects.filter(classroom__in=classes)
    places = {
        (class_id, student_id): place
        for class_id, student_id, place in enrolled.values_list("classroom_id", "student_id", "id")
    }
    settled = set(Override.objects.filter(assignment__in=ids).values_list(*cell))
    reviews = marked.filter(assignment__in=ids).values_list(*cell, "marked_until")
    until = {(assignment_id, place): moment for assignment_id, place, moment in reviews}
    latest = Attempt.objects.filter(context__in=by_key).values_list("context", "owner_id")
    counts: Counter[str] = Counter()
    for key, student_id, submitted_at in latest.annotate(Max("submitted_at")):
        assignment = by_key[key]
        place = places.get((assignment.classroom_id, student_id))
        if place and (assignment.id, place) not in settled:
            counts[key] += is_waiting(assignment, submitted_at, until.get((assignment.id, place)))
    return {row: counts[key] for key, row in by_key.items() if counts[key]}
