"""Taking a student's grades to another class's assignments. The first class keeps its own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from django.db import transaction

from classrooms.gradebook.grades import Grade
from classrooms.gradebook.reading import grades_of
from classrooms.marking.holding import is_withheld
from classrooms.models import CarriedGrade, Enrolment, Override
from classrooms.wall.events import tell_home


@dataclass(frozen=True)
class Carry:
    source: Grade
    # The standing in the assignment that it goes to.
    before: Grade
    after: Grade

    @property
    def is_overruled(self) -> bool:
        """Whether a teacher has already decided the grade there. Carrying never undoes that."""
        return self.before.override is not None

    @property
    def is_unopened(self) -> bool:
        return not self.before.has_opened

    @property
    def gives_away_a_held_mark(self) -> bool:
        is_mark = self.source.value is not None
        is_shown_there = not is_withheld(self.before.assignment)
        return is_mark and is_withheld(self.source.assignment) and is_shown_there

    @property
    def changes_measure(self) -> bool:
        return self.source.assignment.measure != self.before.assignment.measure


def worth_carrying(enrolment: Enrolment) -> list[Grade]:
    return [
        grade
        for grade in grades_of(enrolment)
        if grade.value is not None or grade.is_excused or grade.is_extended
    ]


def plan_carry(source: Grade, target: Grade) -> Carry:
    """Stores nothing. A decision stays a decision, and an earned grade can still be bettered."""
    after = target
    where = {"assignment": target.assignment, "enrolment": target.enrolment}
    if source.override:
        decided = Override(**where, grade=source.override.grade, note=source.override.note)
        after = replace(after, override=target.override or decided)
    elif source.value is not None:
        carried = CarriedGrade(
            **where,
            grade=source.value,
            was_late=source.is_late,
            from_class=source.assignment.classroom.name,
            from_assignment=source.assignment.title,
        )
        after = replace(after, carried=carried)
    if source.is_extended and source.due_at and target.due_at and source.due_at > target.due_at:
        marks = [replace(mark, due_at=source.due_at) for mark in after.marks]
        after = replace(after, due_at=source.due_at, marks=marks)
    return Carry(source, target, after)


def fingerprint(carries: Sequence[Carry]) -> str:
    """Shows whether what is about to be stored is what was previewed."""
    described = [
        (grade.assignment.id, grade.value, grade.is_excused, grade.is_late, str(grade.due_at))
        for carry in carries
        for grade in (carry.source, carry.before, carry.after)
    ]
    return sha256(ascii(described).encode()).hexdigest()


@transaction.atomic
def store_carries(carries: Sequence[Carry]) -> None:
    for carry in carries:
        before, after = carry.before, carry.after
        if after.override and not before.override:
            after.override.save()
        if after.carried and after.carried is not before.carried:
            after.assignment.carried.filter(enrolment=after.enrolment).delete()
            after.carried.save()
        if after.due_at != before.due_at:
            after.assignment.extensions.update_or_create(
                enrolment=after.enrolment, defaults={"due_at": after.due_at}
            )
        tell_home(after.enrolment.student_id)
