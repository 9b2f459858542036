"""Teachers' passwords: checking them, and asking for a new one by email."""

from django.conf import settings
from django.contrib.auth import authenticate
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import throttles
from accounts.models import Role, User
from accounts.sign_in_methods import may_use_password
from accounts.tasks import email_reset_link
from common import queues
from common.errors import Rejection

KNOWN_BROWSER_COOKIE = "known_browser"
KNOWN_FOR_S = 365 * 24 * 3600


def teacher_with(email: str) -> User | None:
    teachers = User.objects.filter(role__in=[Role.TEACHER, Role.ADMIN], is_active=True)
    return teachers.filter(email=email.lower()).first()


def check_password(request: HttpRequest, email: str, password: str) -> User:
    """Guesses from the teacher's own browser are counted apart, so a prank cannot lock them out."""
    account = _digest(email)
    is_known = request.get_signed_cookie(KNOWN_BROWSER_COOKIE, None, max_age=KNOWN_FOR_S) == account
    key = f"{'known' if is_known else 'email'}:{account}"
    throttles.spend_guess(key)
    user = authenticate(request, username=email, password=password)
    if user is None:
        raise Rejection("wrong-password", _("That email address and password do not match."))
    throttles.forget_guesses(key)
    return user


def mark_browser_as_known(response: HttpResponse, teacher: User) -> HttpResponse:
    account = _digest(teacher.email or "")
    response.set_signed_cookie(
        KNOWN_BROWSER_COOKIE,
        account,
        max_age=KNOWN_FOR_S,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def can_email_links() -> bool:
    # The link's address never comes from the request, whose Host header anyone can write.
    return bool(settings.EMAIL_URL and settings.PUBLIC_URL)


def ask_for_reset(email: str) -> None:
    """Behaves the same whether or not the address has an account."""
    throttles.spend_guess(f"reset:{_digest(email)}")
    # The link would sign them in.
    if (teacher := teacher_with(email)) and may_use_password(teacher):
        arguments = (str(teacher.id), get_language())
        queues.send_after_commit(email_reset_link, *arguments, queue=queues.BACKGROUND)


def _digest(email: str) -> str:
    return salted_hmac("accounts.passwords", email.lower(), algorithm="sha256").hexdigest()
