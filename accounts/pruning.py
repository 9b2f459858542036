"""Forgetting the visitors and guests whom no browser can be any more."""

from datetime import timedelta

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.access import VISITOR_COOKIE_AGE_S
from accounts.models import Role, User
from accounts.personal_data import erase_person

# Keeps one run short, since the worker that does it also scores.
MAX_PER_RUN = 100


def prune_visitors_and_guests() -> None:
    now = timezone.now()
    long_ago = now - timedelta(seconds=VISITOR_COOKIE_AGE_S)
    old = User.objects.filter(role__in=[Role.VISITOR, Role.GUEST], created_at__lt=long_ago)
    if not old.exists():
        return
    sessions = Session.objects.filter(expire_date__gt=now).iterator()
    signed_in = {session.get_decoded().get(SESSION_KEY) for session in sessions}
    gone = [pk for pk in old.values_list("pk", flat=True) if str(pk) not in signed_in]
    for user in old.filter(pk__in=gone[:MAX_PER_RUN]):
        erase_person(user)
