"""Giving whoever has launched an account, a class and a place in it."""

from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import User
from accounts.sign_in_methods import Method, require_allowed
from classrooms.classes.students import enrol
from classrooms.models import Classroom
from common.codes import unused_code
from common.errors import Rejection
from lti import people
from lti.launching.handshake import already_used
from lti.launching.message import Message
from lti.launching.questions import free_classes, may_join
from lti.models import Course, Launch, Person, Platform, Resource
from lti.picking.resources import resource_for
from lti.roles import Standing, is_test_student, standing_of
from lti.signals import launched

_time_zones = cache(available_timezones)


@dataclass(frozen=True)
class Entry:
    person: Person
    course: Course
    resource: Resource | None
    is_new_course: bool


def enters_as_teacher(platform: Platform, message: Message) -> bool:
    """Refuses whoever may not enter at all."""
    require_allowed(platform.school, Method.SINGLE_SIGN_ON)
    standing = Standing.STUDENT if is_test_student(message.roles) else standing_of(message.roles)
    if standing is Standing.ONLOOKER:
        why = _("Only this course's teachers and students can open Rigroom. You are neither.")
        raise Rejection("no-role", why, status=403)
    if standing is Standing.ASSISTANT and not platform.admits_assistants:
        why = _("Teaching assistants can open Rigroom once its administrator lets them teach.")
        raise Rejection("assistant", why, status=403)
    if standing is Standing.STUDENT and message.is_picking:
        raise Rejection("not-teacher", _("Only a teacher can choose challenges."), status=403)
    return standing is not Standing.STUDENT


@transaction.atomic
def enter(
    launch: Launch, message: Message, *, account: User | None = None, class_id: int | None = None
) -> Entry:
    """`account` has been proved to be theirs. `class_id` is one that they would rather use."""
    platform = launch.platform
    people.lock(platform)
    unused = Launch.objects.filter(id=launch.id, step=Launch.Step.VERIFIED)
    if not unused.update(step=Launch.Step.DONE, message={}):
        raise already_used()
    is_teacher = enters_as_teacher(platform, message)
    person = people.find_person(platform, message.sub, is_teacher=is_teacher)
    if person is None and account:
        person = join(platform, message, account)
    if person is None and is_teacher:
        person = people.new_teacher(platform, message.sub, message.names.name)
    if person and not person.user.is_active:
        raise Rejection("inactive", _("Your Rigroom account is switched off."), status=403)
    courses = platform.courses.select_related("classroom")
    course = courses.filter(context_id=message.context_id).first()
    is_new_course = course is None
    if course is None:
        chosen = _own_class(person, class_id) if person and class_id else None
        classroom = chosen or _new_class(platform, message)
        course = platform.courses.create(context_id=message.context_id, classroom=classroom)
    _note_services(course, message)
    if person and is_teacher:
        course.classroom.teachers.add(person.user)
    else:
        person = _seat(course, message, person)
    resource = None if message.is_picking else resource_for(course, message)
    launched.send(Course, course=course, person=person, resource=resource)
    return Entry(person, course, resource, is_new_course)


def join(platform: Platform, message: Message, account: User) -> Person:
    if not may_join(platform, account, is_teacher=account.can_teach):
        why = _("That account already belongs to someone else in this LMS.")
        raise Rejection("taken", why, status=409)
    audit.record(audit.Action.IDENTITY_LINKED, by=account, about=account, place=platform.name)
    return platform.people.create(subject=message.sub, is_teacher=account.can_teach, user=account)


def _seat(course: Course, message: Message, person: Person | None) -> Person:
    if person and course.classroom.enrolments.filter(student=person.user).exists():
        return person
    if course.classroom.archived_at:
        why = _("This class has ended, so it takes no new students.")
        raise Rejection("archived", why, status=403)
    if person:
        enrol(person.user, course.classroom, message.names.ids)
        return person
    [person] = people.new_students(course, {message.sub: message.names})
    if is_test_student(message.roles):
        person.is_test_student = True
        person.save(update_fields=["is_test_student"])
    return person


def _own_class(person: Person, class_id: int) -> Classroom:
    if classroom := free_classes(person.user).filter(id=class_id).first():
        return classroom
    why = _("That class is no longer free to be linked to a course.")
    raise Rejection("class-taken", why, status=409)


def _new_class(platform: Platform, message: Message) -> Classroom:
    """It has no teacher until one launches. The LMS decides who joins, so its code lets none in."""
    zone = message.time_zone
    if "/" not in zone or zone not in _time_zones():
        latest = platform.school.classes.order_by("id").last()
        zone = latest.time_zone if latest else "UTC"
    return Classroom.objects.create(
        school=platform.school,
        name=message.course_name,
        time_zone=zone,
        code=unused_code(Classroom.objects.all()),
        is_open=False,
    )


def _note_services(course: Course, message: Message) -> None:
    """Some launches, such as deep linking's, leave out services that the course does have."""
    told = {
        "title": message.context_title,
        "memberships_url": message.memberships_url,
        "line_items_url": message.line_items_url,
        "grade_scopes": message.grade_scopes,
    }
    changed = [name for name, value in told.items() if value and value != getattr(course, name)]
    for name in changed:
        setattr(course, name, told[name])
    course.save(update_fields=changed)
