"""A class's entries in its school's audit log."""

from django.http import HttpRequest

from accounts.access import require_user
from accounts.audit import Action, Word, record
from accounts.models import User
from classrooms.models import Assignment, Classroom


def record_in(
    where: Classroom | Assignment,
    action: Action,
    *,
    by: User | None,
    about: User | None = None,
    before: object = "",
    after: object = "",
) -> None:
    if isinstance(where, Assignment):
        classroom, place = where.classroom, f"{where.classroom.name} · {where.title}"
    else:
        classroom, place = where, where.name
    school = classroom.school
    record(action, by=by, about=about, school=school, place=place, before=before, after=after)


def note_export(
    request: HttpRequest, where: Classroom | Assignment, what: Word, about: User | None = None
) -> None:
    record_in(where, Action.EXPORT, by=require_user(request), about=about, after=what)
