"""Links that work once: the first administrator's, invitations and password resets."""

from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import OneTimeLink, Role, School, User
from accounts.models.credentials import new_token
from common.errors import Rejection

Purpose = OneTimeLink.Purpose
LIFETIMES = {
    Purpose.FIRST_ADMIN: timedelta(days=1),
    Purpose.INVITATION: timedelta(days=14),
    Purpose.SCHOOL_ADMIN: timedelta(days=14),
    Purpose.RESET: timedelta(days=1),
}
INVITATIONS = (Purpose.INVITATION, Purpose.SCHOOL_ADMIN)


class SpentLink(Rejection):
    def __init__(self) -> None:
        message = _("This link has been used, or is too old. Ask for a new one.")
        super().__init__("spent-link", message, status=410)


def issue_link(
    purpose: Purpose,
    *,
    user: User | None = None,
    note: str = "",
    issuer: User | None = None,
    school: School | None = None,
) -> str:
    """Returns its path. Only a digest is stored, so it cannot be shown again."""
    token = new_token()
    expires_at = timezone.now() + LIFETIMES[purpose]
    OneTimeLink.objects.create(
        digest=_digest(token),
        purpose=purpose,
        user=user,
        note=note,
        issuer=issuer,
        school=school,
        expires_at=expires_at,
    )
    return reverse("one-time-link", args=[token])


def live_links() -> QuerySet[OneTimeLink]:
    return OneTimeLink.objects.filter(expires_at__gt=timezone.now()).exclude(user__is_active=False)


def invitations_to(school: School) -> QuerySet[OneTimeLink]:
    whose = Q(school=school) | Q(school=None) if school.is_default else Q(school=school)
    return live_links().filter(whose, purpose__in=INVITATIONS)


def find_link(token: str) -> OneTimeLink:
    link = live_links().filter(digest=_digest(token)).first()
    if link is None or (link.purpose == Purpose.FIRST_ADMIN and has_administrator()):
        raise SpentLink
    return link


def withdraw_resets_of(user: User) -> None:
    OneTimeLink.objects.filter(user=user).delete()


def withdraw_links_made_by(administrator: User) -> None:
    OneTimeLink.objects.filter(issuer=administrator).delete()


@transaction.atomic
def spend_link(link: OneTimeLink) -> None:
    """Also spends those issued for the same thing. Of two requests at once, one is refused."""
    alike = OneTimeLink.objects.filter(purpose=link.purpose, user=link.user)
    if link.purpose in INVITATIONS:
        alike = alike.filter(id=link.id)
    if link not in alike.select_for_update().order_by("id"):
        raise SpentLink
    alike.delete()


def has_administrator() -> bool:
    return User.objects.filter(role=Role.ADMIN, is_active=True).exists()


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
