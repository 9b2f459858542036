from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from operations.tasks import clear_expired
from tests.support.people import make_person, session_of


@pytest.mark.django_db
def test_only_old_visitors_and_guests_who_cannot_come_back_are_pruned():
    for role in ("visitor", "guest", "student", "teacher"):
        expired = session_of(make_person(role, f"old {role}"))
        Session.objects.filter(pk=expired).update(expire_date=timezone.now())
    session_of(make_person("guest", "old guest, still signed in"))
    User.objects.update(created_at=timezone.now() - timedelta(days=181))
    make_person("guest", "new guest")

    clear_expired()

    left = {"old student", "old teacher", "old guest, still signed in", "new guest"}
    assert set(User.objects.values_list("name", flat=True)) == left
    assert Session.objects.count() == 1
