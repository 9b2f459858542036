"""Exporting and deleting a class, or one student's place in it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from accounts.audit import Action
from accounts.models import User
from accounts.personal_data import erase_person, stream_person
from accounts.sockets import end_sockets_of
from challenges.models import Attempt, Workspace
from classrooms.assignments.work import keep_as_practice
from classrooms.audit import record_in
from classrooms.class_data import class_parts
from classrooms.classes.ordering import in_order
from classrooms.classes.students import enrolments_by_name
from classrooms.jobs.steps import Step, deleting
from classrooms.models import Classroom, Enrolment
from classrooms.signals import class_deleting, students_changed
from common.json_stream import gathered, stream_rows

# Erasing a student takes about as long as deleting this many rows.
STUDENT_AMOUNT = 100


def places_of(student: User) -> QuerySet[Enrolment]:
    """In their classes, and in those that they have left."""
    return Enrolment.with_former.filter(student=student).select_related("classroom", "student")


def places_in(classroom: Classroom) -> QuerySet[Enrolment]:
    """Of its students, and of those who have left it."""
    return Enrolment.with_former.filter(classroom=classroom).select_related("classroom", "student")


def former_students(classroom: Classroom) -> list[Enrolment]:
    former = places_in(classroom).exclude(left_at=None)
    return in_order(former, classroom.sorts_by_family_name)


def other_classes(enrolment: Enrolment) -> QuerySet[Classroom]:
    """Those that have this student, or keep a record of them."""
    classes = Classroom.objects.filter(enrolments__student=enrolment.student)
    return classes.exclude(id=enrolment.classroom_id)


def is_shared(enrolment: Enrolment, teacher: User) -> bool:
    """Whether another teacher has this student in some other class."""
    teachers = User.objects.filter(taught_classes__in=other_classes(enrolment))
    return teachers.exclude(id=teacher.id).exists()


def students_only_in(classroom: Classroom) -> QuerySet[User]:
    elsewhere = Enrolment.with_former.exclude(classroom=classroom).values("student")
    return User.objects.filter(enrolments__classroom=classroom).exclude(id__in=elsewhere)


def moved_on(classroom: Classroom) -> list[Enrolment]:
    """Those who have left this class, and whose accounts would outlast it."""
    erased = set(students_only_in(classroom).values_list("id", flat=True))
    # Those whom the deletion itself took out of the class did not move on.
    former = (row for row in former_students(classroom) if row.left_at != classroom.deleted_at)
    return [row for row in former if row.student_id not in erased]


def describe_enrolment(enrolment: Enrolment) -> dict[str, Any]:
    return {
        "id": str(enrolment.student_id),
        "name": enrolment.student.name,
        "class": enrolment.classroom.name,
        "ids": enrolment.ids,
        "joinedAt": enrolment.created_at.isoformat(),
        "leftAt": enrolment.left_at and enrolment.left_at.isoformat(),
    }


def stream_student(enrolment: Enrolment, teacher: User) -> dict[str, Any]:
    """Only this class's work, where the rest is another teacher's to see."""
    work = {
        part.name: stream_rows(part.rows_of(enrolment), part.export)
        for part in class_parts()
        if part.student_field
    }
    exported = {"student": describe_enrolment(enrolment), "inThisClass": work}
    if not is_shared(enrolment, teacher):
        exported["everything"] = stream_person(enrolment.student)
    return exported


def stream_class(classroom: Classroom) -> dict[str, Any]:
    exported: dict[str, Any] = {
        "class": {"name": classroom.name, "timeZone": classroom.time_zone},
        "teachers": [teacher.name for teacher in classroom.teachers.order_by("name")],
        "students": [describe_enrolment(row) for row in enrolments_by_name(classroom)],
        "formerStudents": [describe_enrolment(row) for row in former_students(classroom)],
    }
    for part in class_parts():
        exported[part.name] = part.stream_all(classroom)
    return exported


def export_student(enrolment: Enrolment, teacher: User) -> dict[str, Any]:
    return gathered(stream_student(enrolment, teacher))


def export_class(classroom: Classroom) -> dict[str, Any]:
    return gathered(stream_class(classroom))


def enrolment_contents(enrolment: Enrolment) -> list[tuple[str, int]]:
    return [
        (str(part.label), n) for part in class_parts() if (n := part.rows_of(enrolment).count())
    ]


def class_contents(classroom: Classroom) -> list[tuple[str, int]]:
    return [(str(part.label), n) for part in class_parts() if (n := part.rows(classroom).count())]


@transaction.atomic
def delete_enrolment(enrolment: Enrolment, *, by: User | None = None) -> None:
    """Takes the account too when no other class has it, or keeps a record of it."""
    student, classroom = enrolment.student, enrolment.classroom
    for part in reversed(class_parts()):
        part.rows_of(enrolment).delete()
    enrolment.delete()
    if places_of(student).exists():
        record_in(classroom, Action.RECORD_ERASURE, by=by, about=student)
    else:
        erase_person(student, by=by, place=classroom.name)
    students_changed.send(Classroom, classroom=classroom)


@transaction.atomic
def delete_student(student: User, *, by: User | None = None) -> None:
    places = list(places_of(student))
    for enrolment in places:
        delete_enrolment(enrolment, by=by)
    if not places:
        erase_person(student, by=by)


def size_of(classroom: Classroom) -> int:
    """How much there is to delete, in the amounts of `steps_to_delete`."""
    rows = sum(each.count() for each in _work_in(classroom))
    return rows + STUDENT_AMOUNT * places_in(classroom).count()


def delete_class(classroom: Classroom, *, by: User | None = None) -> None:
    """However long it takes. A request goes through `classrooms.jobs.deleting`."""
    for step in steps_to_delete(classroom, by):
        with transaction.atomic():
            step.write()


def steps_to_delete(classroom: Classroom, by: User | None) -> Iterator[Step]:
    yield Step(partial(class_deleting.send, Classroom, classroom=classroom), 0)
    for enrolment in moved_on(classroom):
        yield Step(partial(keep_as_practice, enrolment), 0)
    for rows in _work_in(classroom):
        yield from deleting(rows)
    for enrolment in places_in(classroom):
        yield Step(partial(delete_enrolment, enrolment, by=by), STUDENT_AMOUNT)
    yield Step(partial(_delete_the_rest, classroom, by), 0)


def _work_in(classroom: Classroom) -> Iterator[QuerySet[Any]]:
    """The parts that grow with students' work. The others are what those are found by."""
    for part in reversed(class_parts()):
        rows = part.rows(classroom)
        if part.student_field or rows.model in (Attempt, Workspace):
            yield rows


def _delete_the_rest(classroom: Classroom, by: User | None) -> None:
    for part in reversed(class_parts()):
        part.rows(classroom).delete()
    for teacher in classroom.teachers.all():
        end_sockets_of(teacher.id)
    record_in(classroom, Action.CLASS_ERASURE, by=by)
    classroom.delete()
