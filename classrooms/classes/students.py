"""Putting students into classes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Card, Role, User
from accounts.name_parts import NameParts, rewritten
from accounts.names import name_parts, short_names, tidy_name
from accounts.schools import add_members, school_of
from classrooms.class_data import class_parts
from classrooms.classes.ordering import in_order
from classrooms.models import Classroom, Enrolment
from classrooms.signals import student_left, students_changed
from common.errors import Rejection

MAX_NAME_LENGTH = 150
# Bounds what a leaked code can add. A teacher may add more.
MAX_STUDENTS_BY_CODE = 300


@dataclass(frozen=True)
class NewStudent:
    # Whole, given name first. The two parts are empty where they are not known.
    name: str
    given_name: str = ""
    family_name: str = ""
    ids: dict[str, str] = field(default_factory=dict)


@transaction.atomic
def add_students(classroom: Classroom, students: Sequence[NewStudent]) -> list[Enrolment]:
    """Makes an account, a card and an enrolment for each, even where a name is already there."""
    users = User.objects.bulk_create(account_for(student) for student in students)
    add_members(classroom.school, users)
    Card.objects.bulk_create(Card(student=user) for user in users)
    enrolments = Enrolment.objects.bulk_create(
        Enrolment(classroom=classroom, student=user, ids=student.ids)
        for user, student in zip(users, students, strict=True)
    )
    students_changed.send(Classroom, classroom=classroom)
    return enrolments


def enrolments_by_name(classroom: Classroom) -> list[Enrolment]:
    enrolments = classroom.enrolments.select_related("student")
    return in_order(enrolments, classroom.sorts_by_family_name)


def short_names_in(enrolments: Sequence[Enrolment]) -> dict[int, str]:
    """By enrolment id, for a whole class. Numbers follow the order of joining, so they stay put."""
    as_joined = sorted(enrolments, key=lambda row: row.id)
    names = short_names([row.student for row in as_joined])
    return {row.id: name for row, name in zip(as_joined, names, strict=True)}


@transaction.atomic
def rename_student(student: User, given_name: str, family_name: str) -> None:
    student.name = rewritten(student.name, name_parts(student), NameParts(given_name, family_name))
    student.given_name, student.family_name = given_name, family_name
    student.save(update_fields=["name", "given_name", "family_name"])
    for enrolment in student.enrolments.select_related("classroom"):
        students_changed.send(Classroom, classroom=enrolment.classroom)


@transaction.atomic
def enrol(student: User, classroom: Classroom, ids: Mapping[str, str] | None = None) -> Enrolment:
    """Adds a student who already has an account and a card, and is harmless to repeat.

    One who had left gets their old place back, with its grades. `ids` fill in what it lacks.
    """
    if school_of(student).id != classroom.school_id:
        message = _("This class is at another school. Sign out, and use your account there.")
        raise Rejection("other-school", message, status=403)
    places = Enrolment.with_former.select_for_update()
    enrolment, _created = places.get_or_create(classroom=classroom, student=student)
    enrolment.ids, enrolment.left_at = {**(ids or {}), **enrolment.ids}, None
    enrolment.save(update_fields=["ids", "left_at"])
    students_changed.send(Classroom, classroom=classroom)
    return enrolment


@transaction.atomic
def leave_class(enrolment: Enrolment) -> None:
    """Ends the membership alone: the class keeps its record, and the student their work."""
    enrolment.left_at = timezone.now()
    enrolment.save(update_fields=["left_at"])
    student_left.send(Enrolment, enrolment=enrolment)
    students_changed.send(Classroom, classroom=enrolment.classroom)


@transaction.atomic
def move_student(enrolment: Enrolment, destination: Classroom) -> Enrolment:
    """Returns their place in the destination."""
    if destination.enrolments.filter(student=enrolment.student).exists():
        message = _("{name} is already in {classroom}.")
        names = {"name": enrolment.student.name, "classroom": destination.name}
        raise Rejection("already-enrolled", message.format(**names), status=409)
    for part in class_parts():
        if part.move:
            part.move(enrolment, destination)
    leave_class(enrolment)
    return enrol(enrolment.student, destination, enrolment.ids)


def account_for(student: NewStudent) -> User:
    names = [tidy_name(name) for name in (student.name, student.given_name, student.family_name)]
    if not names[0] or max(map(len, names)) > MAX_NAME_LENGTH:
        message = _("A name needs 1 to {n} characters.").format(n=MAX_NAME_LENGTH)
        raise Rejection("bad-name", message, status=422)
    user = User(role=Role.STUDENT, name=names[0], given_name=names[1], family_name=names[2])
    user.set_unusable_password()
    return user
