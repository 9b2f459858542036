"""One notice that grades may have changed, for whatever keeps a copy of them elsewhere.

Saving or deleting a row that grades are worked out from gives it. A write that Django sends no
signal for, such as `update` or `bulk_update`, must call `note_grades_changed` itself. The clock
changes no grade: work is called late or missing, and is worth the same.
"""

from typing import Any

from django.db.models import Model, QuerySet
from django.db.models.signals import post_delete, post_save
from django.dispatch import Signal, receiver

from classrooms.assignments.signals import attempt_scored
from classrooms.models import (
    Assignment,
    AssignmentItem,
    CarriedGrade,
    Classroom,
    Marking,
    Override,
)
from classrooms.signals import students_changed

# Sent with `classroom`, and `assignment` or None for all of them, in the change's own transaction.
grades_changed = Signal()

Source = AssignmentItem | CarriedGrade | Marking | Override


def note_grades_changed(classroom: Classroom, assignment: Assignment | None = None) -> None:
    """Costs nothing in a class whose grades go nowhere."""
    if classroom.sends_grades:
        grades_changed.send(Classroom, classroom=classroom, assignment=assignment)


@receiver(attempt_scored)
def _scored(assignment: Assignment, **details: object) -> None:
    note_grades_changed(assignment.classroom, assignment)


@receiver(students_changed)
def _students_changed(classroom: Classroom, **details: object) -> None:
    note_grades_changed(classroom)


@receiver(post_save, sender=Assignment)
def _edited(instance: Assignment, created: bool, **details: object) -> None:
    if not created:
        note_grades_changed(instance.classroom, instance)


def _saved(instance: Source, **details: object) -> None:
    note_grades_changed(instance.assignment.classroom, instance.assignment)


def _deleted(instance: Source, origin: Model | QuerySet[Any], **details: object) -> None:
    """A row that goes with its assignment or its student leaves no grade to speak of."""
    if isinstance(instance, origin.model if isinstance(origin, QuerySet) else type(origin)):
        _saved(instance)


for _source in (AssignmentItem, CarriedGrade, Marking, Override):
    post_save.connect(_saved, sender=_source)
    post_delete.connect(_deleted, sender=_source)
