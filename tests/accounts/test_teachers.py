import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from accounts.links import Purpose, find_link, issue_link, spend_link
from accounts.models import OneTimeLink, SiteSettings, Throttle, User
from common.errors import Rejection
from common.signals import server_starting
from operations import tasks

pytestmark = pytest.mark.django_db

PASSWORD = "walking-on-the-beach"
NEW = {"name": "Sample Teacher", "email": "T@example.org", "password": PASSWORD, "again": PASSWORD}
CHANGED = {"password": "cutting-hair-neatly", "again": "cutting-hair-neatly"}


def make_teacher(email="t@example.org", role="teacher"):
    user = User(role=role, name="Sample Teacher", email=email)
    user.set_password(PASSWORD)
    user.save()
    return user


def sign_in(client, password=PASSWORD, email="t@example.org", query="", **more):
    return client.post(f"/sign-in/teacher/{query}", {"email": email, "password": password, **more})


def role_in(client):
    return (client.get("/api/v1/me").json()["user"] or {}).get("role")


def link_in(text):
    return re.search(r"/sign-in/link/[\w-]+/", text)[0]


def printed_at_start():
    lines = []
    server_starting.send(None, address="http://localhost:1", say=lines.append)
    return "\n".join(lines)


@pytest.fixture
def admin():
    client = Client()
    client.force_login(make_teacher("admin@example.org", "admin"))
    return client


def test_the_first_start_prints_a_link_that_makes_one_administrator(client):
    earlier, link = link_in(printed_at_start()), link_in(printed_at_start())
    assert client.get(link).status_code == 200
    assert client.post(link, NEW).url == "/classes/"
    assert role_in(client) == "admin"
    for spent in (earlier, link):
        assert Client().post(spent, NEW | {"email": "b@example.org"}).status_code == 410
    assert "/sign-in/link/" not in printed_at_start()


@pytest.mark.parametrize(
    "wrong",
    [
        {"password": "password", "again": "password"},
        {"again": "something-else"},
        {"email": "ADMIN@example.org"},
        {"name": "\u200b"},
    ],
)
def test_a_refused_form_does_not_spend_the_invitation(admin, client, wrong):
    link = link_in(admin.post("/administration/invitations/", follow=True).text)
    assert "errorlist" in client.post(link, NEW | wrong).text
    client.post(link, NEW)
    assert role_in(client) == "teacher"
    assert client.get(link).status_code == 410


def test_links_expire_and_can_be_withdrawn(admin, client):
    old, withdrawn = issue_link(Purpose.INVITATION), issue_link(Purpose.INVITATION)
    first, second = OneTimeLink.objects.order_by("id")
    OneTimeLink.objects.filter(id=first.id).update(expires_at=timezone.now())
    admin.post(f"/administration/invitations/{second.id}/withdraw/")
    assert [client.get(link).status_code for link in (old, withdrawn)] == [410, 410]
    tasks.clear_expired()
    assert not OneTimeLink.objects.exists()


def test_of_two_requests_that_found_a_link_only_one_spends_it():
    link = find_link(issue_link(Purpose.INVITATION).split("/")[-2])
    spend_link(link)
    with pytest.raises(Rejection):
        spend_link(link)


def test_sign_up_is_off_until_an_administrator_opens_it(admin, client):
    assert client.post("/sign-in/new-teacher/", NEW).status_code == 403
    assert SiteSettings.current().guest_hosting
    admin.post("/administration/settings/", {"open_sign_up": "on"})
    client.post("/sign-in/new-teacher/", NEW)
    assert role_in(client) == "teacher"
    assert not SiteSettings.current().guest_hosting
    assert client.get("/administration/").status_code == 403


def test_a_page_that_needs_a_sign_in_is_returned_to(client):
    make_teacher()
    assert client.get("/account/").url == "/sign-in/?next=%2Faccount%2F"
    assert sign_in(client, email="T@Example.org", query="?next=/account/").url == "/account/"
    assert client.session.get_expire_at_browser_close()
    assert sign_in(client, query="?next=//example.org/", remember="on").url == "/classes/"
    assert not client.session.get_expire_at_browser_close()


def test_guesses_lock_an_account_but_not_its_owners_browser_or_other_accounts(client):
    make_teacher(), make_teacher("other@example.org")
    sign_in(client)
    client.post("/sign-out/")
    prankster = Client()
    for email in ("t@example.org", "nobody@example.org"):
        statuses = [sign_in(prankster, "guess", email).status_code for _ in range(6)]
        assert statuses == [200] * 5 + [429]
    assert sign_in(prankster).status_code == 429
    assert sign_in(client).status_code == 302
    assert sign_in(prankster, email="other@example.org").status_code == 302
    Throttle.objects.update(locked_until=timezone.now() - timedelta(seconds=1))
    assert sign_in(Client()).status_code == 302


def test_an_administrators_reset_link_ends_other_sign_ins(admin, client):
    teacher = make_teacher()
    sign_in(client)
    shown = admin.post(f"/administration/teachers/{teacher.id}/reset/", follow=True)
    Client().post(link_in(shown.text), CHANGED)
    assert role_in(client) is None
    assert sign_in(client).status_code == 200
    assert sign_in(client, CHANGED["password"]).status_code == 302


def test_a_switched_off_teacher_is_signed_out(admin, client):
    teacher = make_teacher()
    sign_in(client)
    admin.post(f"/administration/teachers/{teacher.id}/", {"become": "off"})
    assert role_in(client) is None
    assert sign_in(client).status_code == 200
    own = f"/administration/teachers/{User.objects.get(role='admin').id}/"
    assert admin.post(own, {"become": "off"}).status_code == 403


def test_reset_by_email(client, settings, mailoutbox, monkeypatch):
    make_teacher()
    monkeypatch.setattr("common.queues.send_after_commit", lambda task, *args, queue: task(*args))
    assert "sends no email" in client.post("/sign-in/forgotten/", {"email": "t@example.org"}).text
    settings.EMAIL_URL, settings.PUBLIC_URL = "memorymail://", "https://rigroom.example"
    for email in ("t@example.org", "nobody@example.org"):
        assert "on its way" in client.post("/sign-in/forgotten/", {"email": email}).text
    [mail] = mailoutbox
    assert mail.to == ["t@example.org"]
    assert mail.body.startswith("https://rigroom.example/sign-in/link/")
    client.post(link_in(mail.body), CHANGED)
    assert role_in(client) == "teacher"


def test_changing_a_password_needs_the_old_one_and_keeps_this_sign_in(client):
    make_teacher()
    elsewhere = Client()
    sign_in(client), sign_in(elsewhere)
    assert client.post("/account/", NEW | CHANGED | {"current": "guess"}).status_code == 200
    assert role_in(elsewhere) == "teacher"
    client.post("/account/", NEW | CHANGED | {"current": PASSWORD})
    assert (role_in(client), role_in(elsewhere)) == ("teacher", None)


def test_the_command_prints_a_first_link_and_then_a_reset_link(client):
    def printed(*arguments):
        call_command("adminlink", *arguments, stdout=(out := StringIO()), stderr=StringIO())
        return link_in(out.getvalue())

    client.post(printed(), NEW)
    Client().post(printed(), CHANGED)
    assert sign_in(Client(), CHANGED["password"]).status_code == 302
    with pytest.raises(CommandError, match="No teacher"):
        printed("nobody@example.org")
