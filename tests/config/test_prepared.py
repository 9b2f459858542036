"""A prepared queryset answers as the plain one does, for any arguments."""

import uuid
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import connection
from django.db.models import F
from django.db.models.sql.compiler import SQLCompiler
from django.utils import timezone

from accounts.models import Throttle, User
from classrooms.models import Classroom, Enrolment
from common.prepared import prepared, save_fields
from tests.support.people import make_class, make_person

pytestmark = pytest.mark.django_db


@prepared
def students(names, left_out, since):
    rows = Enrolment.objects.filter(student__name__in=names, student__created_at__gt=since)
    return rows.exclude(student__in=left_out).select_related("student").order_by("-id")


def test_it_reads_what_the_plain_queryset_reads():
    room = make_class(make_person("teacher"), ["Ada", "Ben", "100%s, ...", "Di"])
    ada = room.enrolments.get(student__name="Ada").student
    found = set()
    for names in ([], ["Ada"], ["Ben", "100%s, ...", "Ada"], ["Nobody"]):
        for left_out in ([], [ada.id], [uuid.uuid4(), uuid.uuid4()]):
            for since in (ada.created_at - timedelta(days=1), timezone.now() + timedelta(days=1)):
                asked = (names, left_out, since)
                plain, rows = students.query(*asked), students.all(*asked)
                described = [(row, row.student.id, row.student.created_at) for row in rows]
                assert described == [(row, row.student.id, row.student.created_at) for row in plain]
                assert list(students.iterator(*asked)) == rows
                assert students.first(*asked) == plain.first()
                assert students.exists(*asked) == plain.exists()
                found.add(count := students.count(*asked))
                assert count == plain.count()
    assert found == {0, 1, 2, 3}


def test_it_compiles_once_and_shares_no_rows(monkeypatch):
    ada, ben = make_person("guest", "Ada"), make_person("guest", "Ben")
    person = prepared(lambda key: User.objects.filter(id=key))
    person.first(ada.id).name = "Changed"
    monkeypatch.setattr(SQLCompiler, "as_sql", Mock(side_effect=AssertionError))
    assert [person.first(one.id).name for one in (ben, ada)] == ["Ben", "Ada"]


def test_it_writes_only_the_rows_that_it_matches():
    now = timezone.now()
    first, _second = (Throttle.objects.create(key=key, locked_until=now) for key in "ab")
    row, later = prepared(lambda key: Throttle.objects.filter(key=key)), now + timedelta(hours=1)
    for key, matched in (("a", 1), ("a", 1), ("c", 0)):
        assert row.update({"guesses": F("guesses") + 1, "locked_until": later}, key) == matched
    stored = Throttle.objects.order_by("key").values_list("guesses", "locked_until")
    assert list(stored.all()) == [(2, later), (0, now)]
    first.guesses = 7
    save_fields(first, "guesses")
    assert row.delete("b") == 1
    assert list(stored.all()) == [(7, later)]


def test_a_number_that_no_column_holds_matches_nothing():
    assert prepared(lambda key: Classroom.objects.filter(id=key)).first(10**30) is None


def test_it_refuses_what_it_would_get_wrong():
    ticks = (timezone.now() + timedelta(seconds=count) for count in range(9))
    with pytest.raises(TypeError, match="changing value"):
        prepared(lambda: User.objects.filter(created_at__lt=next(ticks))).all()
    with pytest.raises(TypeError, match="more than one statement"):
        prepared(lambda key: User.objects.filter(id=key)).delete(uuid.uuid4())


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite keeps every plan anyway")
def test_postgresql_keeps_its_plan_and_no_plain_queryset_s():
    for _ in range(4):
        students.all(["Ada"], [], timezone.now())
        list(Throttle.objects.filter(key="plain"))
    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        kept = [statement for (statement,) in cursor.fetchall()]
    assert any('"accounts_user"."name" IN ($' in statement for statement in kept)
    assert not any("accounts_throttle" in statement for statement in kept)
