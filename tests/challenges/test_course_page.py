"""Where a student is in the course, at a fixed cost."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from challenges.catalogue import course
from tests.support.assignments import another_challenge
from tests.support.rounds import Person

pytestmark = pytest.mark.django_db


def earn(person, version, stars):
    at = timezone.now() + timedelta(seconds=person.user.attempts.count())
    person.user.attempts.create(
        version=version, submitted_at=at, queued_at=at, result={"stars": stars}
    )


def following(person):
    return person.client.get("/").context["next"].version.challenge.slug


def test_carrying_on_starts_from_the_last_try_and_stars_outlive_a_version():
    ada, (a, b, c, d) = Person("Ada"), map(another_challenge, "abcd")
    assert following(ada) == "a"
    for version, stars, expected in [
        (c, 0, "c"),
        (c, 2, "d"),
        (d, 3, "a"),
        (a, 3, "b"),
        (b, 3, "c"),
    ]:
        earn(ada, version, stars)
        assert following(ada) == expected
    earn(ada, another_challenge("a", brief="Newer"), 0)
    [unit] = course.course_for(ada.user)
    assert ([lesson.stars for lesson in unit.lessons], unit.done) == ([3, 3, 2, 3], 4)


def test_a_longer_course_takes_no_more_queries_and_reads_no_document():
    ada, counts = Person("Ada"), []
    for slugs in ("a", "bcdef"):
        for slug in slugs:
            earn(ada, another_challenge(slug), 1)
        ada.client.get("/")
        with CaptureQueriesContext(connection) as queries:
            ada.client.get("/")
        assert [query for query in queries if "document_text" in query["sql"]] == []
        counts.append(len(queries))
    assert counts[0] == counts[1]
