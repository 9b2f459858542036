"""A process remembers whose a session was, and still believes only the database."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import sessions
from accounts.models import User
from accounts.sign_ins import change_password, end_sign_ins
from tests.support.people import make_person, session_of

pytestmark = pytest.mark.django_db
ENDINGS = {
    "signed out elsewhere": lambda user: Session.objects.all().delete(),
    "expired": lambda user: Session.objects.update(expire_date=timezone.now() - timedelta(days=1)),
    "altered": lambda user: Session.objects.update(session_data="e30:1:forged"),
    "suspended": lambda user: User.objects.update(is_active=False),
    "deleted": lambda user: User.objects.filter(id=user.id).delete(),
    "new password": lambda user: change_password(user, None),
    "ended": end_sign_ins,
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_an_ended_sign_in_is_nobody_s_at_once(end, django_assert_num_queries):
    ada = make_person("student", "Ada")
    key = session_of(ada)
    with django_assert_num_queries(1):
        assert sessions.SessionStore(key).person() == ada
    end(ada)
    assert sessions.SessionStore(key).person() is None


def test_a_wrong_or_missing_memory_costs_one_query_once(django_assert_num_queries):
    ada, ben = make_person("student", "Ada"), make_person("teacher", "Ben")
    key = session_of(ada)
    for memory in ({}, {key: ben.id}):
        sessions._last_person.clear()
        sessions._last_person.update(memory)
        for queries in (2, 1):
            with django_assert_num_queries(queries):
                assert sessions.SessionStore(key).person() == ada
