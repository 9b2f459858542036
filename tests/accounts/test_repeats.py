from datetime import timedelta

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from accounts import repeats
from accounts.models import Card, OneTimeLink, SentForm
from classrooms.models import Classroom
from operations import tasks
from tests.support.classes import SampleClass, client_of, name_in
from tests.support.forms import hidden_fields
from tests.support.people import make_person

pytestmark = pytest.mark.django_db
ADA = {"given_name": "Ada", "family_name": "Lovell"}


@pytest.fixture
def sample():
    return SampleClass()


def class_form(sample):
    fields = hidden_fields(sample.client.get("/classes/").text, "Create class")
    return fields | {"name": "8A", "time_zone": "UTC"}


def classes_called(name):
    return Classroom.objects.filter(name=name).count()


def joining(sample):
    browser, address = Client(enforce_csrf_checks=True), f"{sample.door}new/"
    fields = hidden_fields(browser.get(address).text, "given_name") | ADA
    return browser, lambda client=browser: client.post(address, fields)


def test_a_repeat_gets_the_first_answer_and_a_changed_or_fresh_form_is_new(sample):
    form = class_form(sample)
    assert len({sample.client.post("/classes/", form).url for _ in range(3)}) == 1
    sample.client.post("/classes/", form | {"name": "8B"})
    assert (classes_called("8A"), classes_called("8B")) == (1, 1)
    sample.client.post("/classes/", class_form(sample))
    assert classes_called("8A") == 2


def test_a_post_with_no_key_is_dealt_with_every_time(sample):
    for _ in range(2):
        sample.client.post("/classes/", {"name": "8A", "time_zone": "UTC"})
    assert (classes_called("8A"), SentForm.objects.count()) == (2, 0)


def test_one_page_can_switch_something_off_on_and_off(sample):
    page = sample.client.get(f"{sample.url}settings/").text
    form = hidden_fields(page, "Make a new code")
    for action in ("close", "open", "close"):
        sample.client.post(f"{sample.url}settings/code/", form | {"action": action})
    assert not Classroom.objects.get().is_open


def test_a_refused_form_is_tried_afresh(sample):
    _, join = joining(sample)
    Classroom.objects.update(is_open=False)
    assert join().status_code == 403
    Classroom.objects.update(is_open=True)
    assert "You are in!" in join().text


@pytest.mark.parametrize("first_answer_arrives", [True, False])
def test_joining_twice_gives_one_account_its_secret_and_its_sign_in(sample, first_answer_arrives):
    browser, join = joining(sample)
    before = browser.cookies.output(header="")
    join()
    if not first_answer_arrives:
        browser.cookies.clear()
        browser.cookies.load(before)
    again = join()
    assert Card.objects.get().secret in again.text
    assert name_in(browser) == "Ada Lovell"
    assert again["Cache-Control"] == "no-store"
    assert again.cookies["sessionid"]["httponly"]


def test_the_next_person_at_the_laptop_gets_neither_the_secret_nor_the_sign_in(sample):
    browser, join = joining(sample)
    join()
    browser.post("/sign-out/", {"csrfmiddlewaretoken": browser.cookies["csrftoken"].value})
    for client in (browser, Client(enforce_csrf_checks=True)):
        assert join(client).status_code == 403
        assert name_in(client) is None


def test_a_kept_answer_cannot_be_read_and_is_soon_forgotten(sample):
    browser, join = joining(sample)
    join()
    kept = str(list(SentForm.objects.values()))
    assert "Lovell" not in kept
    assert browser.cookies["sessionid"].value not in kept
    SentForm.objects.update(expires_at=timezone.now())
    tasks.clear_expired()
    assert not SentForm.objects.exists()


def test_a_repeated_invitation_shows_the_same_link_again():
    admin = client_of(make_person("admin", "Admin"))
    form = hidden_fields(admin.get("/administration/").text, "Make a link")
    pages = [admin.post("/administration/invitations/", form, follow=True) for _ in range(2)]
    assert pages[0].context["new_link"] == pages[1].context["new_link"] is not None
    assert OneTimeLink.objects.count() == 1
    assert "/sign-in/link/" not in admin.get("/administration/").text


def test_a_repeat_waits_for_the_first_but_not_for_a_server_that_stopped(sample, monkeypatch):
    form = class_form(sample)
    sample.client.post("/classes/", form)
    Classroom.objects.filter(name="8A").delete()
    SentForm.objects.update(answer="")
    with monkeypatch.context() as patched:
        patched.setattr(repeats, "LONGEST_WAIT_S", 0.1)
        waiting = sample.client.post("/classes/", form)
    assert (waiting.status_code, classes_called("8A")) == (503, 0)
    assert "still working" in waiting.text
    SentForm.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert (sample.client.post("/classes/", form).status_code, classes_called("8A")) == (302, 1)


def test_asking_twice_for_a_reset_sends_one_email(client, settings, monkeypatch):
    asked = []
    monkeypatch.setattr("accounts.passwords.ask_for_reset", asked.append)
    settings.EMAIL_URL, settings.PUBLIC_URL = "memorymail://", "https://rigroom.example"
    form = hidden_fields(client.get("/sign-in/forgotten/").text, "email") | {"email": "t@x.org"}
    for _ in range(2):
        assert "on its way" in client.post("/sign-in/forgotten/", form).text
    assert asked == ["t@x.org"]


@pytest.mark.parametrize(("step", "status"), [("_claim", 503), ("finish", 302)])
def test_a_failing_database_is_named_and_spoils_no_answer(sample, monkeypatch, step, status):
    def fail(*arguments):
        raise OperationalError

    monkeypatch.setattr(repeats.Sending, step, fail)
    assert sample.client.post("/classes/", class_form(sample)).status_code == status
