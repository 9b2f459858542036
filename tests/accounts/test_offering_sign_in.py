"""On a shared laptop, Back leads to the pages of whoever sat there before."""

import pytest
from django.test import Client

from tests.support.classes import SampleClass, card_of, client_of
from tests.support.people import make_person

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("role", ["guest", "student", "teacher"])
def test_a_teacher_s_page_offers_the_next_person_a_sign_in(role):
    page = f"{SampleClass().url}students/"
    said = client_of(make_person(role, "Kim")).get(page).text
    assert f'href="/sign-in/teacher/?next={page.replace("/", "%2F")}"' in said
    assert "You are signed in as Kim." in said
    assert "not allowed" not in said


def test_a_private_challenge_offers_one_and_a_wrong_address_or_code_does_not(client):
    offer = "sign in to see it"
    assert offer in client.get("/challenges/someones-own/").text
    for path in ("/no-such-page/", "/rounds/BBBBBB/", "/sign-in/BBBBBB/", "/sign-in/new-teacher/"):
        assert offer not in client.get(path).text


@pytest.mark.parametrize(("back", "lands"), [("/classes/1/wall/", "/my/"), ("/labs/", "/labs/")])
def test_a_student_is_not_sent_on_to_a_teacher_s_page(back, lands):
    sample = SampleClass("Ada Lovell")
    [ada] = sample.enrolments
    answer = Client().post(f"{sample.door}{ada.id}/?next={back}", {"secret": card_of(ada).secret})
    assert answer.url == lands
    joined = Client().post(f"{sample.door}new/?next={back}", {"given_name": "Bo"})
    assert joined.context["onward"] == lands
