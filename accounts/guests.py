"""Guests: a nickname and no account."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.access import admit_stranger, current_user
from accounts.models import Role, User
from accounts.names import tidy_name
from common.errors import Rejection

MAX_NICKNAME_LENGTH = 30


def checked_nickname(typed: str) -> str:
    name = tidy_name(typed) if len(typed) <= 1000 else ""
    if not 1 <= len(name) <= MAX_NICKNAME_LENGTH:
        message = _("A nickname needs 1 to {n} characters.").format(n=MAX_NICKNAME_LENGTH)
        raise Rejection("bad-nickname", message, status=422)
    return name


def become_guest(request: HttpRequest, nickname: str) -> User:
    """This browser's visitor becomes the guest, and so keeps their work. A guest is renamed."""
    name = checked_nickname(nickname)
    user = current_user(request)
    if user is None:
        return admit_stranger(request, Role.GUEST, name)
    if user.has_account:
        message = _("You are signed in as {name}. Sign out first to play as a guest.")
        raise Rejection("already-signed-in", message.format(name=user.name), status=409)
    user.role, user.name = Role.GUEST, name
    user.save(update_fields=["role", "name"])
    return user
