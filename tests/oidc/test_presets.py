"""Google's and Microsoft's documented ways, played by a fake. Neither service is called."""

import pytest

from oidc import discovery, presets
from oidc.models import Provider
from tests.oidc.people import ADA, Computer, cause_of, command

TENANT, ELSEWHERE = "11111111-2222-3333-4444-555555555555", "99999999-2222-3333-4444-555555555555"


@pytest.fixture
def stand_in(db, fake, monkeypatch):
    def set_up(issuer, *arguments):
        fake.issuer, real_get = issuer, discovery._get

        def get(provider, address):
            provider.may_be_private = True
            address = address.replace(issuer, fake.url)
            assert address.startswith(fake.url)
            return real_get(provider, address)

        monkeypatch.setattr(discovery, "_get", get)
        command("add", *arguments, "--client-id", "app", "--client-secret", "Zsecret")
        return Computer(fake, Provider.objects.get())

    return set_up


def test_google_is_judged_by_its_hosted_domain_and_never_by_an_address(stand_in, fake, room):
    laptop = stand_in("https://accounts.google.com", "google", "--domain", "School.example")
    assert cause_of(laptop.arrive(ADA)) == "foreign-account"
    assert cause_of(laptop.arrive(ADA, hd="other.example")) == "foreign-account"
    assert (fake.asked["hd"], fake.asked["prompt"]) == ("school.example", "select_account")
    laptop.join(ADA, room, hd="school.example")
    laptop.client.post("/sign-out/")
    laptop.arrive(ADA, hd="school.example", iss="accounts.google.com", auth_time=1)
    assert laptop.name == "Ada Lovelace"


def test_google_s_list_is_narrowed_to_organisations_for_several_domains(stand_in, fake):
    laptop = stand_in(presets.GOOGLE, "google", "--domain", "a.example", "--domain", "b.example")
    assert cause_of(laptop.arrive(ADA, hd="b.example")) is None
    assert fake.asked["hd"] == "*"


def test_microsoft_is_judged_by_its_tenant_and_lets_in_no_guest(stand_in, fake, room):
    issuer = f"https://login.microsoftonline.com/{TENANT}/v2.0"
    laptop = stand_in(issuer, "microsoft", "--tenant", TENANT)
    usual = {"tid": TENANT, "email": None, "email_verified": None, "preferred_username": ADA}
    for foreign in (
        {"tid": ELSEWHERE},
        {"tid": None},
        {"idp": "live.com"},
        {"idp": f"https://sts.windows.net/{ELSEWHERE}/"},
        {"acct": 1},
    ):
        assert cause_of(laptop.arrive(ADA, **usual | foreign)) == "foreign-account"
    assert cause_of(laptop.arrive(ADA, iss=issuer.replace(TENANT, ELSEWHERE))) == "foreign-token"
    laptop.join(ADA, room, **usual, idp=f"https://sts.windows.net/{TENANT}/")
    assert laptop.name == "Ada Lovelace"
    assert (fake.asked["prompt"], fake.posted["client_secret"]) == ("login", "Zsecret")
