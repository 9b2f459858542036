"""Setting a provider up, on the page and on the command line, and the buttons that follow."""

import io
import subprocess
import sys

import pytest
from django.core.management import CommandError
from django.test import Client

from accounts.models import AuditEntry, School
from common.outside import calls
from oidc import presets
from oidc.models import Provider
from tests.oidc.people import ADA, Computer, command, register
from tests.support.classes import client_of
from tests.support.people import make_person
from tests.support.processes import ROOT, product_environment

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]

PAGE = "/administration/sign-in/openid/"
ISSUER = "https://id.school.example"
CLIENT = {"client_id": "rigroom", "client_secret": "Zsecret", "domains": "school.example"}
OTHER = CLIENT | {"name": "School ID", "address": ISSUER}


@pytest.fixture
def admin(db):
    return client_of(make_person("admin", "Head"))


@pytest.fixture
def published(monkeypatch):
    """What a public provider would answer. Nothing is called."""
    names = ("authorization_endpoint", "token_endpoint", "jwks_uri")
    document = {"issuer": ISSUER, "keys": [{}]} | dict.fromkeys(names, f"{ISSUER}/x")
    monkeypatch.setattr(calls, "get_json", lambda address, **options: document)
    return document


def test_the_secret_is_never_shown_again_nor_logged(admin, published):
    assert "Zsecret" not in admin.post(f"{PAGE}other/", OTHER | {"domains": "not one"}).text
    assert admin.post(f"{PAGE}other/", OTHER).status_code == 302
    page = admin.get(f"{PAGE}other/")
    change = OTHER | {"client_secret": "", "domains": "@A.example;b.example"}
    admin.post(f"{PAGE}other/", change | {"seen": page.context["guard"].seen})
    provider = Provider.objects.get()
    assert (provider.client_secret, provider.may_be_private) == ("Zsecret", False)
    assert provider.domains == ["a.example", "b.example"]
    admin.post(f"{PAGE}other/", change | {"seen": "", "client_secret": "Zsecret2"})
    assert Provider.objects.get().client_secret == "Zsecret2"
    shown = [page.text, admin.get("/administration/sign-in/").text, command("list")]
    admin.post(f"{PAGE}other/remove/")
    entries = list(AuditEntry.objects.filter(action="sign-in.settings").values())
    assert len(entries) == 4
    assert "Zsecret" not in str([shown, entries])


def test_a_stale_page_undoes_nothing(admin, published):
    admin.post(f"{PAGE}other/", OTHER)
    assert admin.post(f"{PAGE}other/", OTHER | {"client_id": "second"}).status_code == 409
    seen = {"seen": admin.get(f"{PAGE}other/").context["guard"].seen}
    admin.post(f"{PAGE}other/", OTHER | seen | {"domains": "new.example"})
    assert "Someone changed this" in admin.post(f"{PAGE}other/", OTHER | seen | {"name": "N"}).text
    assert Provider.objects.get().domains == ["new.example"]


def test_a_page_cannot_name_this_computer(admin, fake):
    for address in (fake.url, fake.url.replace("http://127.0.0.1", "https://localhost")):
        assert (
            "not a public address" in admin.post(f"{PAGE}other/", OTHER | {"address": address}).text
        )
    assert fake.calls == []


def test_what_is_wrong_with_a_provider_is_named(admin, published):
    for kind, typed, document, cause in [
        ("other", {"address": "http://id.school.example"}, {}, "must start with https://"),
        ("other", {"address": presets.GOOGLE}, {}, "pages of their own"),
        ("other", {"domains": ""}, {}, "Either give domains"),
        ("other", {}, {"issuer": presets.GOOGLE}, "about another issuer"),
        ("other", {}, {"token_endpoint": "https://10.0.0.1/"}, "not a public address"),
        ("other", {}, {"authorization_endpoint": "javascript:x"}, "not a web address"),
        ("other", {}, {"jwks_uri": None}, "lacks jwks_uri"),
        ("other", {}, {"keys": []}, "no keys"),
        ("google", {"domains": ""}, {}, "required"),
        ("microsoft", {"tenant": "common"}, {}, "36 characters"),
        ("microsoft", {"tenant": presets.PERSONAL_TENANT}, {}, "36 characters"),
    ]:
        sound = dict(published)
        published.update(document)
        assert cause in admin.post(f"{PAGE}{kind}/", OTHER | typed).text
        published.update(sound)
    assert not Provider.objects.exists()


def test_the_command_reads_a_secret_and_prints_what_to_enter(db, fake, monkeypatch, settings):
    settings.PUBLIC_URL = "https://robots.school.example"
    monkeypatch.setattr(sys, "stdin", io.StringIO("piped\n"))
    provider = register(fake, "--any-domain", "--own-computers", secret="")
    assert (provider.client_secret, provider.asks_again) == ("piped", False)
    assert f"{settings.PUBLIC_URL}/sign-in/with/{provider.school_id}/other/return/" in command(
        "list"
    )
    moved = Client().get(f"{provider.get_absolute_url()}?next=/labs/")["Location"]
    assert moved.startswith(f"{settings.PUBLIC_URL}{provider.get_absolute_url()}?next=")
    with pytest.raises(CommandError, match="already has a provider"):
        register(fake)
    with pytest.raises(CommandError, match="google takes no --discovery-url"):
        command("add", "google", "--client-id", "a", "--discovery-url", fake.url)


def test_with_one_school_every_door_has_its_button(provider, room, fake):
    fake.calls.clear()
    for door in ("/sign-in/", "/sign-in/teacher/", room.door):
        assert provider.get_absolute_url() in Client().get(door).text
    assert fake.calls == []


def test_with_several_schools_none_is_listed_and_a_person_s_is_remembered(provider, room, fake):
    school = School.objects.create(name="Hillside")
    other = register(fake, "--school", school.id, "--domain", "hill.example")
    laptop = Computer(fake, provider)

    def offered(answer):
        return [each for each in (provider, other) if each.get_absolute_url() in answer.text]

    assert offered(laptop.client.get("/sign-in/")) == []
    assert offered(laptop.client.get(room.door)) == [provider]
    assert offered(laptop.client.post("/sign-in/with/", {"email": "a@Hill.example"})) == [other]
    assert "No school here" in laptop.client.post("/sign-in/with/", {"email": "a@b.example"}).text
    laptop.join(ADA, room)
    laptop.client.post("/sign-out/")
    assert offered(laptop.client.get("/sign-in/")) == [provider]


def test_with_nothing_set_up_no_page_speaks_of_it(room):
    pages = [Client().get(door) for door in ("/sign-in/", "/sign-in/teacher/", room.door)]
    pages += [room.client.get(page) for page in ("/account/", room.student_url(room.ada))]
    assert [page for page in pages if "school account" in page.text.lower()] == []
    assert [page for page in pages if "/sign-in/with/" in page.text] == []


def test_a_server_starts_without_authlib(tmp_path):
    code = """if True:
        import sys, config.asgi, config.urls, oidc.tasks, oidc.templatetags.school_accounts
        print(sorted({"authlib", "joserfc", "common.outside.calls"} & set(sys.modules)))
    """
    env = product_environment(tmp_path)
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env).strip() == b"[]"
