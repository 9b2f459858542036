"""What was taken away stays away."""

import pytest
from django.test import Client

from accounts.cards import replace_card
from accounts.links import Purpose, issue_link
from accounts.tasks import email_reset_link
from tests.accounts.test_teachers import (
    CHANGED,
    NEW,
    PASSWORD,
    link_in,
    make_teacher,
    role_in,
    sign_in,
)
from tests.support.classes import SampleClass, card_of, client_of, name_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def admin():
    return client_of(make_teacher("admin@example.org", "admin"))


def change(admin, teacher, *steps):
    for step in steps:
        admin.post(f"/administration/teachers/{teacher.id}/", {"become": step})


def works(link):
    return Client().get(link).status_code == 200


@pytest.mark.parametrize("is_off_from_an_earlier_release", [False, True])
def test_switching_a_teacher_on_again_revives_nothing(admin, is_off_from_an_earlier_release):
    teacher, browser = make_teacher(), Client()
    sign_in(browser, remember="on")
    link = issue_link(Purpose.RESET, user=teacher)
    if is_off_from_an_earlier_release:
        teacher.is_active = False
        teacher.save()
    else:
        change(admin, teacher, "off")
    change(admin, teacher, "on")
    assert (role_in(browser), works(link)) == (None, False)
    sign_in(browser)
    change(admin, teacher, "on", "admin")
    assert role_in(browser) == "admin"


@pytest.mark.parametrize(
    ("typed", "survives"),
    [(CHANGED, False), ({"email": "new@example.org"}, False), ({"name": "Renamed"}, True)],
)
def test_a_reset_link_ends_with_the_password_or_address_it_was_for(typed, survives):
    teacher = make_teacher()
    own, other = (issue_link(Purpose.RESET, user=one) for one in (teacher, make_teacher("o@x.org")))
    form = {"name": "T", "email": teacher.email, "current": PASSWORD} | typed
    assert client_of(teacher).post("/account/", form).status_code == 302
    assert (works(own), works(other)) == (survives, True)


@pytest.mark.parametrize("steps", [["teacher"], ["off"], ["off", "on"], ["delete"]])
def test_a_former_administrator_s_links_stop_working(admin, steps):
    leaver, teacher = make_teacher("leaver@example.org", "admin"), make_teacher()
    forms = ("/administration/invitations/", f"/administration/teachers/{teacher.id}/reset/")
    theirs, ours = (
        [link_in(client.post(form, follow=True).text) for form in forms]
        for client in (client_of(leaver), admin)
    )
    assert all(map(works, theirs))
    if steps == ["delete"]:
        admin.post(f"/administration/teachers/{leaver.id}/delete/")
    else:
        change(admin, leaver, *steps)
    assert [works(link) for link in theirs + ours] == [False, False, True, True]


def test_a_first_link_makes_no_second_administrator(client):
    link = issue_link(Purpose.FIRST_ADMIN)
    make_teacher("admin@example.org", "admin")
    assert client.post(link, NEW).status_code == 410


def test_an_email_that_waited_is_not_sent_to_a_teacher_since_switched_off(admin, mailoutbox):
    teacher = make_teacher()
    change(admin, teacher, "off")
    email_reset_link(str(teacher.id), "en")
    assert mailoutbox == []


def test_every_new_secret_ends_the_sign_ins_and_codes_before_it():
    sample = SampleClass("Ada Lovell")
    [ada] = sample.enrolments
    for _ in range(2):
        browser, old = Client(), card_of(ada)
        sample.type_secret(browser, ada)
        assert name_in(browser) == "Ada Lovell"
        replace_card(ada.student)
        browser.post("/sign-in/card/", {"token": old.token})
        sample.type_secret(browser, ada, old.secret)
        assert name_in(browser) is None
