"""Who is asking."""

import secrets
from typing import cast
from uuid import UUID

from django.contrib.auth import login
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import Role, School, User
from accounts.schemas import Person, RoleName
from accounts.schools import is_school_admin, school_of
from common.errors import Forbidden, NotSignedIn, Rejection

VISITOR_COOKIE_AGE_S = 180 * 24 * 3600


def current_user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def require_user(request: HttpRequest) -> User:
    user = current_user(request)
    if user is None:
        raise NotSignedIn
    return user


def signed_in_as(request: HttpRequest, person: UUID | None) -> User:
    """For a write that may have waited: refused unless its `person` is still the one signed in."""
    user = current_user(request)
    if person is None or (user and user.id == person):
        return require_user(request)
    changed = Rejection("person-changed", _("Someone else is signed in now."), status=409)
    refusal = changed if user else NotSignedIn()
    # Their page would otherwise wait for a sign-in that can never come.
    refusal.details["isDeleted"] = not User.objects.filter(id=person).exists()
    raise refusal


def require_teacher(request: HttpRequest) -> User:
    """An administrator may do whatever a teacher may, in their own classes."""
    user = require_user(request)
    if user.role == Role.VISITOR:
        raise NotSignedIn
    if not user.can_teach:
        raise Forbidden(_("This is for teachers."))
    return user


def require_admin(request: HttpRequest) -> User:
    """The server's, who makes schools and curates the catalogue."""
    user = require_teacher(request)
    if user.role != Role.ADMIN:
        raise Forbidden(_("This is for administrators."))
    return user


def require_school_admin(request: HttpRequest) -> tuple[User, School]:
    """With the one school that they run. No address names a school, so none can name another."""
    user = require_teacher(request)
    if not is_school_admin(user):
        raise Forbidden(_("This is for administrators."))
    return user, school_of(user)


def user_or_new_visitor(request: HttpRequest) -> User:
    """Gives work done without an account an owner, known only by this browser's cookie."""
    return current_user(request) or admit_stranger(request, Role.VISITOR)


def admit_stranger(request: HttpRequest, role: Role, name: str = "") -> User:
    """Makes a visitor or a guest, and signs them in."""
    user = User(role=role, name=name, password=UNUSABLE_PASSWORD_PREFIX + secrets.token_hex(20))
    with transaction.atomic():
        user.save(force_insert=True)
        login(request, user)
    request.session.set_expiry(VISITOR_COOKIE_AGE_S)
    return user


def person_of(user: User | None) -> Person | None:
    if user is None:
        return None
    return {"id": str(user.id), "name": user.name, "role": cast(RoleName, user.role)}
