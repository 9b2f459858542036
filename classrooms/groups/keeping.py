"""Changing groups without taking anything from a student."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from classrooms.assignments.work import attempts_in, workspaces_in
from classrooms.exams import running
from classrooms.groups.arrangements import Arrangement, Arrangements
from classrooms.models import Assignment, Classroom, Enrolment, Exam
from classrooms.wall.events import recheck_benches, tell_homes


@contextmanager
def keeping_time(classroom: Classroom) -> Iterator[None]:
    """Whoever has begun a piece of work keeps the time that they had for it, as their own."""
    with transaction.atomic():
        assignments, places = list(classroom.assignments.all()), list(classroom.enrolments.all())
        before = Arrangements(assignments, places)
        _seal_finished_exams(classroom, before, places)
        yield
        after = Arrangements(assignments, places)
        for assignment in assignments:
            for place in places:
                old, new = before.of(assignment, place), after.of(assignment, place)
                if old.due_at and new.due_at and new.due_at < old.due_at:
                    _keep(assignment, place, old)
        # Someone may have been moved into a test that is on.
        Exam.objects.filter(assignment__classroom=classroom).update(announced_at=None)
        tell_homes(classroom.id)
        recheck_benches(classroom.id)


def _seal_finished_exams(
    classroom: Classroom, arrangements: Arrangements, places: list[Enrolment]
) -> None:
    """Or a group's new extra time would start the clock of a test that is over."""
    now = timezone.now()
    lately = Exam.objects.filter(assignment__classroom=classroom, starts_at__lte=now)
    for exam in lately.filter(over_by__gt=now).select_related("assignment"):
        if not any(arrangements.of(exam.assignment, place).is_sitting for place in places):
            running.stop(exam)


def _keep(assignment: Assignment, place: Enrolment, old: Arrangement) -> None:
    if old.exam:
        if old.sitting and old.has_begun:
            old.exam.sittings.filter(id=old.sitting.id).update(extended_to=old.due_at)
        return
    work = (attempts_in([assignment]), workspaces_in([assignment]))
    if any(rows.filter(owner=place.student_id).exists() for rows in work):
        assignment.extensions.update_or_create(enrolment=place, defaults={"due_at": old.due_at})
