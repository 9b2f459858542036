"""The code with which a bridge shows whose it is."""

from uuid import UUID

from django.core import signing
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import Rejection

CODE_LIFE_S = 12 * 3600
SALT = "bridge.pairing"


def bridge_group(teacher_id: UUID) -> str:
    return f"bridge.{teacher_id}"


def code_for(teacher: User) -> str:
    return signing.dumps([str(teacher.id), _password_mark(teacher)], salt=SALT)


def teacher_of(code: str) -> User:
    try:
        teacher_id, mark = signing.loads(code, salt=SALT, max_age=CODE_LIFE_S)
    except signing.BadSignature:
        teacher = None
    else:
        teacher = User.objects.filter(id=teacher_id, is_active=True).first()
    if not (teacher and teacher.can_teach and constant_time_compare(mark, _password_mark(teacher))):
        message = _('This code is wrong or too old. Copy a new one from "Real machine".')
        raise Rejection("bad-code", message, status=403)
    return teacher


def _password_mark(teacher: User) -> str:
    """Whatever ends their sign-ins ends the code."""
    of_password, dot, era = teacher.get_session_auth_hash().partition(".")
    return of_password[:12] + dot + era
