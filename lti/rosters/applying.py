"""Making a class follow its course's list.

Only a change in the list changes the class. So whoever was added, renamed or moved here stays as
the teacher left them, and so does anyone who launches without being listed.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import translation

from accounts import audit
from accounts.models import User
from accounts.sockets import end_sockets_of
from classrooms.classes.students import enrol, leave_class
from classrooms.models import Classroom, Enrolment
from classrooms.signals import students_changed
from lti import people
from lti.grades.outbox import notify
from lti.models import Course, Listing, Person
from lti.roles import Standing
from lti.rosters.members import Member

Members = Mapping[str, Member]


class Changes(NamedTuple):
    joined: int
    left: int
    held_back: int


def has_students(members: Members) -> bool:
    return any(member.is_student for member in members.values())


def leavers(course: Course, members: Members) -> list[Listing]:
    """A list without students is likelier a closed course or a fault than a class that all left."""
    listings = course.listings.select_related("person__user")
    return [
        row
        for row in listings
        if not _is_listed(course, row.person, members)
        if row.person.subject in members or has_students(members)
    ]


@transaction.atomic
def apply(course: Course, members: Members, *, adds_strangers: bool) -> Changes:
    people.lock(course.platform)
    course.classroom = Classroom.objects.select_for_update(no_key=True).get(id=course.classroom_id)
    students = {subject: each for subject, each in members.items() if each.is_student}
    known = course.platform.people.filter(subject__in=list(members)).select_related("user")
    listed = [person for person in known if _is_listed(course, person, members)]
    strangers = students.keys() - {person.subject for person in listed if not person.is_teacher}
    new = {subject: each.student for subject, each in students.items() if subject in strangers}
    added = people.new_students(course, new) if new and adds_strangers else []
    joined = len(added) + _note(course, [*listed, *added], members)
    return Changes(joined, _drop(course, leavers(course, members)), len(new) - len(added))


def _is_listed(course: Course, person: Person, members: Members) -> bool:
    if (member := members.get(person.subject)) is None:
        return False
    if not person.is_teacher:
        return member.is_student
    is_admitted = member.standing == Standing.ASSISTANT and course.platform.admits_assistants
    return member.standing == Standing.TEACHER or is_admitted


def _note(course: Course, listed: list[Person], members: Members) -> int:
    """Returns how many students with an account joined. A teacher joins only by launching."""
    before = {row.person_id: row for row in course.listings.all()}
    enrolled = set(course.classroom.enrolments.values_list("student", flat=True))
    new, joined = [], 0
    for person in listed:
        member, row = members[person.subject], before.get(person.id)
        name = "" if person.is_teacher else member.shared_name
        if row is None:
            new.append(Listing(course=course, person=person, name=name))
            if not person.is_teacher and person.user_id not in enrolled:
                enrol(person.user, course.classroom)
                joined += 1
        if name and (_is_nameless(person.user) or (row and row.name not in ("", name))):
            _rename(person.user, member)
        if row and name not in ("", row.name):
            course.listings.filter(id=row.id).update(name=name)
    Listing.objects.bulk_create(new)
    return joined


def _is_nameless(student: User) -> bool:
    """The stand-in was written in the language of whoever launched."""
    return student.name in _stand_ins()


@cache
def _stand_ins() -> set[str]:
    names = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names.add(people.named("", "", "", {}).name)
    return names


def _rename(student: User, member: Member) -> None:
    new = member.student
    student.name, student.given_name, student.family_name = (
        new.name,
        new.given_name,
        new.family_name,
    )
    student.save(update_fields=["name", "given_name", "family_name"])
    for place in student.enrolments.select_related("classroom"):
        students_changed.send(Classroom, classroom=place.classroom)


def _drop(course: Course, gone: list[Listing]) -> int:
    """Returns how many students left. Their work stays, and is theirs again if they return."""
    classroom = course.classroom
    students = [row.person.user_id for row in gone if not row.person.is_teacher]
    places: list[Enrolment] = list(classroom.enrolments.filter(student__in=students))
    for place in places:
        leave_class(place)
    done = [row.id for row in gone if not row.person.is_teacher or _dismiss(course, row.person)]
    if done:
        course.listings.filter(id__in=done).delete()
        notify(classroom.id)
    return len(places)


def _dismiss(course: Course, person: Person) -> bool:
    """The only teacher stays until another has come."""
    teachers = course.classroom.teachers
    if not teachers.exclude(id=person.user_id).exists():
        return False
    if teachers.filter(id=person.user_id).exists():
        teachers.remove(person.user)
        end_sockets_of(person.user_id)
        place = course.classroom.name
        audit.record(audit.Action.ROLE, by=None, about=person.user, place=place, before="teacher")
    return True
