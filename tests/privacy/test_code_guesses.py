"""Django's test clients all have one address, as a school's laptops do."""

import pytest
from django.test import Client
from django.utils import timezone

from accounts import code_guesses
from accounts.code_guesses import MISSES_PER_BROWSER
from accounts.models import Throttle
from tests.privacy.asking import row

WRONG = "BBBBBB"
WAYS = {
    "class form": ("code", lambda client, code: client.post("/sign-in/", {"code": code})),
    "class link": ("code", lambda client, code: client.get(f"/sign-in/{code}/")),
    "round form": ("lobby", lambda client, code: client.post("/rounds/", {"code": code})),
    "round link": ("lobby", lambda client, code: client.get(f"/rounds/{code}/")),
    "tournament link": ("cup", lambda client, code: client.get(f"/tournaments/{code}/")),
}


def browser(**more):
    client = Client(**more)
    client.get("/api/v1/me")
    return client


@pytest.mark.parametrize("way", WAYS)
def test_a_guesser_is_stopped_and_the_next_laptop_is_not(school, monkeypatch, way):
    monkeypatch.setattr(code_guesses, "MISSES_PER_NETWORK", MISSES_PER_BROWSER + 1)
    (name, attempt), guesser = WAYS[way], browser()
    statuses = [attempt(guesser, WRONG).status_code for _ in range(MISSES_PER_BROWSER + 3)]
    assert statuses.index(429) == MISSES_PER_BROWSER
    assert attempt(guesser, school.names[name]).status_code == 429
    assert attempt(browser(), school.names[name]).status_code in (200, 302)
    Throttle.objects.update(locked_until=timezone.now())
    assert attempt(guesser, school.names[name]).status_code in (200, 302)


def test_posing_as_many_browsers_stops_only_newcomers_to_a_code(school, monkeypatch):
    monkeypatch.setattr(code_guesses, "MISSES_PER_NETWORK", 5)
    door, regular = f"/sign-in/{school.names['code']}/", browser()
    regular.get(door)
    statuses = [browser().get(f"/sign-in/{WRONG}/").status_code for _ in range(6)]
    assert statuses == [404] * 5 + [429]
    assert browser().get(door).status_code == 429
    assert browser(headers={"x-forwarded-for": "192.0.2.9"}).get(door).status_code == 429
    assert regular.get(door).status_code == 200
    assert browser(REMOTE_ADDR="192.0.2.9").get(door).status_code == 200
    assert browser().post("/sign-in/card/", {"token": "ZCARD-token"}).status_code == 302
    assert school.ask("owner", row("GET /api/v1/rounds/{live}", None)).status_code == 200


def test_the_api_is_rationed_too(school):
    guest = school.people["guest"]
    answers = [guest.api("POST", f"rounds/{WRONG}/join") for _ in range(MISSES_PER_BROWSER + 1)]
    assert [answer.status_code for answer in answers[-2:]] == [404, 429]
    assert answers[-1].json()["errors"][0]["code"] == "too-many-codes"


def test_a_context_is_no_way_to_try_codes(school):
    right, wrong = (
        school.ask("guest", row(f"GET /api/v1/challenges/open?context=round:{code}", None))
        for code in ("{live}", WRONG)
    )
    assert (right.status_code, right.json()) == (wrong.status_code, wrong.json())
