"""What this app tells the layers below it."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.access import current_user
from accounts.links import Purpose, has_administrator, issue_link
from accounts.models import User
from accounts.schools import is_school_admin
from common.navigation import Link, register_links
from common.prepared import save_fields
from common.signals import server_starting


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    is_admin = user is not None and is_school_admin(user)
    return [Link(90, gettext("Administration"), reverse("administration"))] if is_admin else []


# Django's own receiver has this id, and is then not connected.
@receiver(user_logged_in, dispatch_uid="update_last_login")
def _note_sign_in(user: User, **_: Any) -> None:
    user.last_login = timezone.now()
    save_fields(user, "last_login")


@receiver(server_starting)
def _offer_first_link(address: str, say: Callable[[str], None], **_: Any) -> str | None:
    if has_administrator():
        return None
    path = issue_link(Purpose.FIRST_ADMIN)
    say("To teach, create the administrator's account with this link. It works once:")
    say(f"  {address}{path}")
    return path
