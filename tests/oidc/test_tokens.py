"""Whatever is wrong with an answer, it signs nobody in, and the page says why."""

import base64
import json
import time
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from joserfc import jwt
from joserfc.jwk import OctKey

from accounts.models import Throttle
from common.outside import calls
from oidc import waiting
from oidc.models import Provider, Trip
from oidc.tasks import clear_old_trips
from tests.oidc.fake import new_key
from tests.oidc.people import ADA, cause_of


@pytest.fixture
def known(room, fake):
    room.ada.student.identities.create(issuer=fake.issuer, subject=f"id-{ADA}")


pytestmark = pytest.mark.usefixtures("known")


def unsigned(claims):
    parts = (json.dumps(part).encode() for part in ({"alg": "none"}, claims))
    return ".".join(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts) + "."


def test_each_flaw_in_a_token_is_named(computer, fake):
    now, public = int(time.time()), OctKey.import_key(json.dumps(fake.key.as_dict(private=False)))
    flaws = [
        ("expired-token", {"exp": now - 600}),
        ("early-token", {"iat": now + 600}),
        ("early-token", {"nbf": now + 600}),
        ("replayed-token", {"nonce": "of an earlier sign-in"}),
        ("replayed-token", {"nonce": None}),
        ("foreign-token", {"iss": "https://other.example"}),
        ("foreign-token", {"aud": "another-site"}),
        ("foreign-token", {"aud": ["rigroom", "another-site"], "azp": "another-site"}),
        ("foreign-account", {"email": "ada@school.example.other.example"}),
        ("foreign-account", {"email": "ada@otherschool.example"}),
        ("unconfirmed", {"email_verified": False}),
        ("unconfirmed", {"email_verified": None}),
        ("unconfirmed", {"email": "school.example"}),
        ("not-asked", {"auth_time": now - 3600}),
        ("bad-signature", {"sign": lambda claims: fake.sign(claims, new_key())}),
        ("bad-signature", {"sign": lambda claims: fake.sign(claims, new_key("unknown"))}),
        ("bad-signature", {"sign": unsigned}),
        (
            "bad-signature",
            {"sign": lambda c: jwt.encode({"alg": "HS256", "kid": "first"}, c, public)},
        ),
        ("bad-signature", {"sign": lambda claims: "nonsense"}),
        ("bad-token", {"sign": lambda claims: None}),
        *(("bad-token", {"sub": sub}) for sub in (None, "", 7, "a\0", "x" * 256)),
        *(("bad-token", {"exp": exp}) for exp in (None, "soon")),
    ]
    laptop = computer()
    found = [cause_of(laptop.arrive(ADA, **changes)) for _cause, changes in flaws]
    assert found == [cause for cause, _changes in flaws]
    assert laptop.name is None
    assert cause_of(laptop.arrive(ADA, exp=int(time.time()) - 30)) is None
    assert laptop.name == "Ada Lovelace"


def test_an_answer_works_once_and_only_in_the_browser_that_asked(computer):
    own, other = computer(), computer()
    back = own.set_out(ADA)
    other.set_out(ADA)
    assert cause_of(other.client.get(back)) == "other-browser"
    assert cause_of(own.client.get(back.replace("state=", "state=%00"))) == "unknown-state"
    assert cause_of(own.client.get(back)) is None
    own.client.post("/sign-out/")
    assert cause_of(own.client.get(back)) == "replayed"
    assert (own.name, other.name) == (None, None)


def test_two_tabs_can_both_come_back(computer):
    laptop = computer()
    backs = [laptop.set_out(ADA), laptop.set_out(ADA)]
    assert [cause_of(laptop.client.get(back)) for back in backs] == [None, None]


def test_a_late_answer_is_refused_and_then_forgotten(computer):
    laptop = computer()
    back = laptop.set_out(ADA, "?next=/labs/")
    Trip.objects.update(started_at=timezone.now() - timedelta(hours=3))
    answer = laptop.client.get(back)
    assert cause_of(answer) == "expired-state"
    assert answer.context["again"].endswith("?next=%2Flabs%2F")
    clear_old_trips()
    assert cause_of(laptop.client.get(back)) == "unknown-state"


def test_an_answer_is_not_taken_at_another_provider_s_address(computer, provider, fake):
    other = Provider.objects.get(id=provider.id)
    other.pk, other.kind = None, "google"
    other.save()
    laptop = computer()
    back = laptop.set_out(ADA)
    assert cause_of(laptop.client.get(back.replace("other", "google"))) == "unknown-state"
    assert cause_of(laptop.client.get(f"{back}&iss=https://other.example")) == "foreign-token"
    assert "token" not in fake.calls


def test_a_refusal_is_named_without_the_words_in_its_address(computer):
    laptop = computer()
    for error, cause in (("access_denied", "denied"), ("Ring+this+number", "provider-refused")):
        answer = laptop.client.get(f"{laptop.set_out(ADA)}&error={error}&error_description=Ring")
        assert cause_of(answer) == cause
        assert "Ring" not in str(answer.context["rejection"])
    assert Provider.objects.get().problem == ""


def test_a_provider_s_faults_are_named_and_shown_until_a_sign_in_works(computer, fake):
    laptop = computer()
    for cause, fault in [
        ("refused", (503, b"<html>")),
        ("not-json", (200, b"<html>")),
        ("bad-token", (400, b'"error" <html>')),
        ("spent-code", (400, {"error": "invalid_grant"})),
        ("provider-refused", (401, {"error": "invalid_client"})),
    ]:
        fake.faults["token"] = fault
        assert cause_of(laptop.arrive(ADA)) == cause
    assert "secret may have expired" in Provider.objects.get().problem
    fake.faults.clear()
    laptop.arrive(ADA)
    assert Provider.objects.get().problem == ""


def test_cards_work_while_the_provider_is_down(computer, fake, room):
    laptop = computer()
    fake.stop()
    assert cause_of(laptop.arrive(ADA)) == "unreachable"
    room.type_secret(laptop.client, room.ada)
    assert laptop.name == "Ada Lovelace"


def test_a_sign_in_gives_up_its_turn_and_holds_no_transaction(computer, monkeypatch):
    depths, own_depth = [], len(connection.atomic_blocks)
    monkeypatch.setattr(calls, "step_aside", lambda: depths.append(len(connection.atomic_blocks)))
    computer().arrive(ADA)
    assert depths == [own_depth]


def test_one_too_many_for_a_slow_provider_can_reload(computer, provider, monkeypatch):
    monkeypatch.setattr(waiting, "MAX_WAITING", 1)
    laptop = computer()
    back = laptop.set_out(ADA)
    with waiting.waiting_for(provider):
        assert cause_of(laptop.client.get(back)) == "busy"
    assert cause_of(laptop.client.get(back)) is None


def test_a_class_comes_back_with_one_call_each_and_no_ration(computer, fake):
    fake.calls.clear()
    assert [cause_of(computer().arrive(ADA)) for _ in range(25)] == [None] * 25
    assert fake.calls == ["token"] * 25
    assert not Throttle.objects.exists()


def test_a_new_key_is_fetched_and_a_withdrawn_one_stops_working(computer, fake):
    fake.key = second = new_key("second")
    assert cause_of(computer().arrive(ADA)) is None
    fake.key = new_key("third")
    Provider.objects.update(fetched_at=timezone.now() - timedelta(days=1))
    answer = computer().arrive(ADA, sign=lambda claims: fake.sign(claims, second))
    assert cause_of(answer) == "bad-signature"


def test_stored_keys_serve_while_new_ones_cannot_be_had(computer, fake):
    Provider.objects.update(fetched_at=timezone.now() - timedelta(days=1))
    fake.faults["keys"] = (500, b"")
    fake.calls.clear()
    assert [cause_of(computer().arrive(ADA)) for _ in range(2)] == [None, None]
    assert fake.calls.count("keys") == 1


def test_details_about_someone_else_are_refused(computer, provider, fake):
    provider.endpoints["userinfo_endpoint"] = f"{fake.url}/userinfo"
    provider.save()
    fake.user_info = {"sub": "another", "email": ADA, "email_verified": True}
    assert cause_of(computer().arrive(ADA, email=None)) == "foreign-token"
    fake.user_info = {"sub": f"id-{ADA}", "email": ADA}
    assert cause_of(computer().arrive(ADA, email="ada@home.example", name=None)) == "unconfirmed"


def test_only_our_own_pages_follow_a_sign_in(computer):
    assert computer().arrive(ADA, "?next=/labs/")["Location"] == "/labs/"
    for address in ("//other.example/", "/classes/"):
        assert computer().arrive(ADA, f"?next={address}")["Location"] == "/my/"
