import re

import pytest
from django.core import mail
from django.test import Client

from accounts import sign_in_methods
from accounts.models import OneTimeLink, School
from tests.accounts.test_teachers import PASSWORD, sign_in
from tests.support.classes import SampleClass, card_of, name_in
from tests.support.schools import logged

PAGE = "/administration/sign-in/"
ONLY_SINGLE_SIGN_ON = {"allows_single_sign_on": "on"}


@pytest.fixture
def providers(monkeypatch, hill):
    """The schools that have one."""
    schools = {hill.school}
    monkeypatch.setattr(sign_in_methods, "_single_sign_ons", [schools.__contains__])
    for person in (hill.head, hill.teacher):
        person.user.email = f"{person.user.name.lower()}@example.org"
        person.user.set_password(PASSWORD)
        person.user.save()
        person.client.force_login(person.user)
    return schools


def who_gets_in(hill):
    door, card = f"/sign-in/{hill.room.code}/", card_of(hill.ada)
    ways = {
        "secret": lambda client: client.post(f"{door}{hill.ada.id}/", {"secret": card.secret}),
        "qr": lambda client: client.post("/sign-in/card/", {"token": card.token}),
        "new": lambda client: client.post(
            f"{door}new/", {"given_name": "Dee", "family_name": "Lee", "namesake": "1"}
        ),
        "teacher": lambda client: sign_in(client, email="tam@example.org"),
        "administrator": lambda client: sign_in(client, email="head@example.org"),
    }
    worked = set()
    for name, way in ways.items():
        answer = way(client := Client())
        if name_in(client):
            worked.add(name)
        else:
            assert "switched off here" in answer.text, name
    return worked


EVERY_WAY = {"secret", "qr", "new", "teacher", "administrator"}


def test_each_switch_shuts_its_own_doors_in_its_own_school(hill, providers):
    hill.head.client.post(PAGE, ONLY_SINGLE_SIGN_ON | {"allows_passwords": "on"})
    assert who_gets_in(hill) == {"teacher", "administrator"}
    assert "Ada" not in Client().get(f"/sign-in/{hill.room.code}/").text
    other, client = SampleClass("Cy Stone"), Client()
    other.type_secret(client, other.enrolments[0])
    assert name_in(client) == "Cy Stone"

    hill.head.client.post(PAGE, ONLY_SINGLE_SIGN_ON | {"allows_cards": "on"})
    assert who_gets_in(hill) == EVERY_WAY - {"teacher"}
    assert [line[3:] for line in logged(hill.school, kind="sign-in")] == [
        ("Login cards", "On", "Off"),
        ("Login cards", "Off", "On"),
        ("Passwords", "On", "Off"),
    ]


def test_no_choice_locks_everybody_out(hill, providers):
    assert "only while single sign-on" in hill.head.client.post(PAGE, {}).text
    hill.head.client.post(PAGE, ONLY_SINGLE_SIGN_ON)
    assert who_gets_in(hill) == {"administrator"}
    providers.clear()
    assert who_gets_in(hill) == EVERY_WAY
    assert "only while single sign-on" in hill.head.client.post(PAGE, ONLY_SINGLE_SIGN_ON).text


def test_a_reset_by_email_is_no_way_round_a_switch(hill, providers, settings, monkeypatch):
    settings.EMAIL_URL, settings.PUBLIC_URL = "consolemail://", "https://rigroom.example.org"
    monkeypatch.setattr("common.queues.send_after_commit", lambda task, *args, queue: task(*args))
    hill.head.client.post(PAGE, ONLY_SINGLE_SIGN_ON)
    for email in ("tam@example.org", "head@example.org"):
        Client().post("/sign-in/forgotten/", {"email": email})
    assert [sent.to for sent in mail.outbox] == [["head@example.org"]]
    assert OneTimeLink.objects.get().user == hill.head.user


def test_a_stale_page_does_not_switch_cards_back_on(hill, providers):
    page = hill.head.client.get(PAGE).text
    assert "2 students have no other way in" in page
    seen = re.search(r'name="seen" value="([^"]+)"', page)[1]
    hill.head.client.post(PAGE, ONLY_SINGLE_SIGN_ON | {"allows_passwords": "on"})
    stale = hill.head.client.post(PAGE, ONLY_SINGLE_SIGN_ON | {"allows_cards": "on", "seen": seen})
    assert "Someone changed this" in stale.text
    assert not School.objects.get(id=hill.school.id).allows_cards
