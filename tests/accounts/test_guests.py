import pytest

from accounts.models import User
from tests.support.people import make_person

pytestmark = pytest.mark.django_db


def as_guest(client, nickname):
    return client.post("/api/v1/guests", {"nickname": nickname}, content_type="application/json")


def test_a_visitor_becomes_the_guest_and_can_be_renamed(client):
    visitor = client.post("/api/v1/visitors").json()["user"]["id"]
    as_guest(client, "First")
    guest = as_guest(client, " <b>Second\u202e \n try\x00").json()["user"]
    assert guest == {"id": visitor, "name": "<b>Second try", "role": "guest"}
    assert "&lt;b&gt;Second try" in client.get("/sign-in/").text


@pytest.mark.parametrize("nickname", ["", " ", "\u200d", "\ud800", "x" * 31, 7, None])
def test_a_bad_nickname_makes_no_one(client, nickname):
    assert as_guest(client, nickname).status_code in (400, 422)
    assert not User.objects.exists()


@pytest.mark.parametrize("role", ["student", "teacher"])
def test_someone_with_an_account_is_not_replaced(client, role):
    client.force_login(make_person(role, "Ada"))
    assert as_guest(client, "Guest").json()["errors"][0]["code"] == "already-signed-in"
    assert client.get("/api/v1/me").json()["user"]["name"] == "Ada"
