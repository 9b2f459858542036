"""Accounts for an LMS's people. Call these in a transaction, after `lock`."""

from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import Role, User
from accounts.names import tidy_name
from accounts.schools import add_members
from classrooms.classes.students import MAX_NAME_LENGTH, NewStudent, add_students
from lti.models import Course, Person, Platform


def lock(platform: Platform) -> None:
    """Whoever makes a platform's people, courses or links goes one at a time."""
    Platform.objects.select_for_update(no_key=True).filter(id=platform.id).values("id").first()


def find_person(platform: Platform, subject: str, *, is_teacher: bool) -> Person | None:
    people = platform.people.select_related("user")
    return people.filter(subject=subject, is_teacher=is_teacher).first()


def named(name: str, given_name: str, family_name: str, ids: dict[str, str]) -> NewStudent:
    """An LMS may be set to share no name at all."""
    name, given, family = (
        tidy_name(each)[:MAX_NAME_LENGTH].strip() for each in (name, given_name, family_name)
    )
    name = name or f"{given} {family}".strip()[:MAX_NAME_LENGTH] or _("No name")
    return NewStudent(name, given, family, {key: value for key, value in ids.items() if value})


def new_students(course: Course, students: dict[str, NewStudent]) -> list[Person]:
    """By subject. Each gets an account and a place in the class."""
    enrolments = add_students(course.classroom, list(students.values()))
    return Person.objects.bulk_create(
        Person(platform_id=course.platform_id, subject=subject, user=enrolment.student)
        for subject, enrolment in zip(students, enrolments, strict=True)
    )


def new_teacher(platform: Platform, subject: str, name: str) -> Person:
    """With no address: a reset sent to it would be a way in that the LMS cannot close."""
    user = User(role=Role.TEACHER, name=name)
    user.set_unusable_password()
    user.save()
    add_members(platform.school, [user])
    audit.record(
        audit.Action.ROLE, by=None, about=user, place=platform.name, after=audit.Word.TEACHER
    )
    return platform.people.create(subject=subject, is_teacher=True, user=user)
