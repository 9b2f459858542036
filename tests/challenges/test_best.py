"""Which of a person's attempts is their best."""

import pytest
from django.utils import timezone

from accounts.models import Role, User
from challenges.attempts.storing import attempts_at, best_of
from challenges.contexts import Practice, open_in_context
from challenges.models import Attempt
from tests.support.programs import HAIRCUT


@pytest.fixture
def place(haircut):
    return open_in_context(User.objects.create(role=Role.STUDENT), HAIRCUT)


def scored(place, final, stars, beats_idle=True):
    now = timezone.now()
    return Attempt.objects.create(
        owner=place.user,
        version=place.version,
        context=place.context.key,
        submitted_at=now,
        queued_at=now,
        status="scored",
        result={"stars": stars},
        final_score=final,
        beats_idle=beats_idle,
    )


def test_stars_come_before_the_score_and_the_earliest_of_equals_stays(place):
    scored(place, 93.8, stars=1)
    scored(place, 91.0, stars=2)
    best = scored(place, 92.0, stars=2)
    scored(place, 92.0, stars=2)
    assert best_of(attempts_at(place)) == best


def test_a_run_that_does_not_count_is_never_the_best(place):
    scored(place, 83.8, stars=0, beats_idle=False)
    scored(place, None, stars=0)
    assert best_of(attempts_at(place)) is None


def test_a_context_may_have_an_order_of_its_own(place):
    class ByScore(Practice):
        def rank_of(self, attempt):
            return (-attempt.final_score,)

    highest = scored(place, 93.8, stars=1)
    scored(place, 92.0, stars=2)
    assert best_of(attempts_at(place), ByScore()) == highest
