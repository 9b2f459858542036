import pytest
from django.test import Client

from accounts.models import User
from tests.support.classes import SampleClass, card_of, client_of, name_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def sample():
    return SampleClass("Ada Lovell", "Sam King", "Sam King")


def scan(client, token):
    return client.post("/sign-in/card/", {"token": token})


def test_code_then_name_then_secret_and_back_to_the_page(client, sample):
    ada, code = sample.enrolments[0], sample.classroom.code
    typed = {"code": f" {code[:3].lower()}-{code[3:]}"}
    names = client.post("/sign-in/?next=/somewhere/", typed, follow=True).text
    link = f"{sample.door}{ada.id}/?next=%2Fsomewhere%2F"
    assert link in names
    assert "Ada L." in names
    assert "Lovell" not in names
    assert client.post(link, {"secret": card_of(ada).secret.lower()}).url == "/somewhere/"
    assert name_in(client) == "Ada Lovell"
    assert client.cookies["sessionid"]["max-age"] == ""


def test_only_a_namesakes_secret_works_under_another_name(client, sample):
    ada, first, second = sample.enrolments
    assert sample.type_secret(client, first, card_of(ada).secret).status_code == 200
    sample.type_secret(client, first, card_of(second).secret)
    assert client.get("/api/v1/me").json()["user"]["id"] == str(second.student_id)


def test_a_classmates_guesses_lock_only_the_typed_secret(client, sample):
    ada, sam, _ = sample.enrolments
    sample.type_secret(client, ada)
    classmate = Client()
    statuses = [sample.type_secret(classmate, ada, "GUESS").status_code for _ in range(6)]
    assert statuses == [200] * 5 + [429]
    assert sample.type_secret(Client(), ada).status_code == 429
    assert name_in(client) == "Ada Lovell"
    assert scan(Client(), card_of(ada).token).status_code == 302
    assert sample.type_secret(classmate, sam).status_code == 302

    assert sample.client.get(f"{sample.url}students/").text.count("/unlock/") == 1
    sample.client.post(f"{sample.student_url(ada)}unlock/")
    assert sample.type_secret(Client(), ada).status_code == 302


def test_printing_keeps_a_card_and_a_reset_ends_it(client, sample):
    ada = sample.enrolments[0]
    old = card_of(ada)
    sample.type_secret(client, ada)
    for _ in range(2):
        assert old.secret in sample.client.get(f"{sample.url}students/cards/").text
    shown = sample.client.post(f"{sample.student_url(ada)}reset/", follow=True).text
    assert card_of(ada).secret in shown
    assert name_in(client) is None
    assert sample.type_secret(client, ada, old.secret).status_code == 200
    assert [scan(client, bad).status_code for bad in (old.token, "", "\x00")] == [400] * 3
    assert sample.type_secret(client, ada).status_code == 302


def test_only_a_visitor_is_remembered_by_the_next_sign_in(client, sample):
    visitor = client.post("/api/v1/visitors").json()["user"]["id"]
    sample.type_secret(client, sample.enrolments[0])
    assert client.session["previous_visitor"] == visitor
    sample.type_secret(client, sample.enrolments[1])
    assert "previous_visitor" not in client.session


def test_joining_by_code_shows_the_secret_and_asks_about_a_namesake(client, sample):
    typed = {"given_name": "ada", "family_name": "lovell"}
    assert "already in this class" in client.post(f"{sample.door}new/", typed).text
    shown = client.post(f"{sample.door}new/", typed | {"namesake": ""}).text
    assert User.objects.get(name="ada lovell").card.secret in shown
    assert card_of(sample.enrolments[0]).secret not in shown
    assert name_in(client) == "ada lovell"


def test_a_closed_code_signs_in_but_adds_no_one(client, sample):
    other = SampleClass("Bo Tan")
    bo = client_of(other.enrolments[0].student)
    sample.client.post(f"{sample.url}settings/code/", {"action": "close"})
    assert client.post(f"{sample.door}new/", {"given_name": "New"}).status_code == 403
    assert bo.post(f"{sample.door}join/").status_code == 403
    assert sample.type_secret(client, sample.enrolments[0]).status_code == 302
    sample.client.post(f"{sample.url}settings/code/", {"action": "open"})
    bo.post(f"{sample.door}join/"), bo.post(f"{sample.door}join/")
    assert sample.classroom.enrolments.count() == 4


def test_a_renewed_code_replaces_the_old_one_and_keeps_cards(client, sample):
    card = card_of(sample.enrolments[0])
    sample.client.post(f"{sample.url}settings/code/", {"action": "renew"})
    assert client.get(sample.door).status_code == 404
    sample.classroom.refresh_from_db()
    sample.door = f"/sign-in/{sample.classroom.code}/"
    assert sample.type_secret(client, sample.enrolments[0], card.secret).status_code == 302
    assert scan(Client(), card.token).status_code == 302


def test_an_archived_class_says_so_until_it_is_brought_back(client, sample):
    sample.client.post(f"{sample.url}settings/archive/")
    assert "has finished" in client.post("/sign-in/", {"code": sample.classroom.code}).text
    sample.client.post(f"{sample.url}settings/archive/", {"restore": ""})
    assert client.get(sample.door).status_code == 200
