"""Making schools, and changing who runs and teaches in one."""

from enum import StrEnum

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.audit import Action, Word, record
from accounts.links import Purpose, issue_link, withdraw_links_made_by, withdraw_resets_of
from accounts.models import Membership, Role, School, User
from accounts.names import tidy_name
from accounts.schools import default_school, is_school_admin, school_of
from accounts.sign_ins import end_sign_ins
from common.errors import Forbidden, Rejection

MAX_NAME_LENGTH = 150


class Standing(StrEnum):
    TEACHER = "teacher"
    SCHOOL_ADMIN = "school-admin"
    SERVER_ADMIN = "admin"


_WORDS = {
    Standing.TEACHER: Word.TEACHER,
    Standing.SCHOOL_ADMIN: Word.SCHOOL_ADMIN,
    Standing.SERVER_ADMIN: Word.SERVER_ADMIN,
}


def make_school(name: str) -> School:
    default_school()
    school = School()
    name_school(school, name)
    return school


def name_school(school: School, typed: str) -> None:
    name = tidy_name(typed) if len(typed) <= 1000 else ""
    # A command line takes a number for a school's id.
    if not 1 <= len(name) <= MAX_NAME_LENGTH or name.isdecimal():
        message = _("A school's name needs 1 to {n} characters, and cannot be only digits.")
        raise Rejection("bad-name", message.format(n=MAX_NAME_LENGTH), status=422)
    taken = Rejection("name-taken", _("There is already a school with this name."), status=409)
    others = School.objects.exclude(id=school.pk or 0).values_list("name", flat=True)
    if name.casefold() in map(str.casefold, others):
        raise taken
    school.name = name
    try:
        with transaction.atomic():
            school.save(update_fields=["name"] if school.pk else None)
    except IntegrityError:
        raise taken from None


@transaction.atomic
def invite_administrator(school: School, *, by: User | None) -> str:
    """The link's path. It is the server's way into a school, so the school's log shows it."""
    is_own = by is not None and school_of(by) == school
    record(Action.INVITATION, by=by if is_own else None, school=school, after=Word.SCHOOL_ADMIN)
    return issue_link(Purpose.SCHOOL_ADMIN, school=school, issuer=by)


def standing_of(teacher: User) -> Standing:
    if teacher.role == Role.ADMIN:
        return Standing.SERVER_ADMIN
    return Standing.SCHOOL_ADMIN if is_school_admin(teacher) else Standing.TEACHER


def note_new_teacher(teacher: User) -> None:
    record(Action.NEW_TEACHER, by=teacher, about=teacher, after=_WORDS[standing_of(teacher)])


@transaction.atomic
def change_standing(teacher: User, standing: Standing, *, by: User) -> None:
    if standing is Standing.SERVER_ADMIN and by.role != Role.ADMIN:
        raise Forbidden(_("Only the server's administrator can do that."))
    before = standing_of(teacher)
    if standing is before:
        return
    teacher.role = Role.ADMIN if standing is Standing.SERVER_ADMIN else Role.TEACHER
    teacher.save(update_fields=["role"])
    membership = {
        "school": school_of(teacher),
        "is_administrator": standing is Standing.SCHOOL_ADMIN,
    }
    Membership.objects.update_or_create(user=teacher, defaults=membership)
    if standing is Standing.SERVER_ADMIN:
        # A school's administrator may hold one, and would rise with it.
        withdraw_resets_of(teacher)
    elif before is not Standing.TEACHER:
        withdraw_links_made_by(teacher)
    record(Action.ROLE, by=by, about=teacher, before=_WORDS[before], after=_WORDS[standing])


@transaction.atomic
def switch_teacher(teacher: User, *, on: bool, by: User) -> None:
    if teacher.is_active == on:
        return
    # Either way, so that nothing from before the pause works after it.
    end_sign_ins(teacher)
    teacher.is_active = on
    teacher.save(update_fields=["is_active"])
    withdraw_links_made_by(teacher)
    record(Action.SWITCH, by=by, about=teacher, before=Word.of(not on), after=Word.of(on))
