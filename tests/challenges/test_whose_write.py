"""A write names its person, and is refused under anyone else's sign-in."""

import uuid

import pytest

from accounts.models import Role, User
from challenges.models import Attempt
from tests.support.clients import Client
from tests.support.programs import HAIRCUT, STARTER


@pytest.fixture
def ana(haircut):
    return User.objects.create(role=Role.STUDENT, name="Ana")


@pytest.fixture(params=["field", "header"])
def submit_as(request, client):
    def submit(person):
        body, headers = {"id": uuid.uuid4(), "program": STARTER}, {}
        if request.param == "field":
            body["person"] = person.id
        else:
            headers["X-Rigroom-Person"] = str(person.id)
        path = f"/api/v1/challenges/{HAIRCUT}/attempts"
        return client.post(path, body, "application/json", headers=headers)

    return submit


def test_a_submission_is_stored_for_its_own_person_alone(client, ana, submit_as):
    assert submit_as(ana).status_code == 401
    assert list(User.objects.all()) == [ana]

    client.force_login(User.objects.create(role=Role.STUDENT, name="Ben"))
    refused = submit_as(ana)
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (409, "person-changed")
    assert not Attempt.objects.exists()

    client.force_login(ana)
    assert submit_as(ana).status_code == 202
    assert Attempt.objects.get().owner == ana


def test_every_route_heeds_the_person_of_the_page(client, ana):
    client.force_login(User.objects.create(role=Role.STUDENT, name="Ben"))
    headers = {"X-Rigroom-Person": str(ana.id)}
    read = client.post("/api/v1/comments/read", {"ids": [1]}, "application/json", headers=headers)
    assert read.status_code == 409


def test_a_deleted_persons_page_is_told_so(ana, submit_as):
    assert submit_as(ana).json()["isDeleted"] is False
    User.objects.filter(id=ana.id).delete()
    refused = submit_as(ana)
    assert (refused.status_code, refused.json()["isDeleted"]) == (401, True)


def test_a_header_that_names_nobody_is_refused(client, db):
    refused = client.post("/api/v1/visitors", headers={"X-Rigroom-Person": "Ana"})
    assert refused.status_code == 400
    assert "X-Rigroom-Person" in refused.json()["errors"][0]["message"]


def test_a_workbench_does_not_reconnect_as_someone_else(server):
    own = Client(server.url).as_visitor()
    path = f"/ws/challenges/{HAIRCUT}/?person={own.api('GET', 'me').json()['user']['id']}"
    with own.socket(path) as socket:
        socket.next("snapshot")
    with Client(server.url).as_visitor().socket(path) as socket:
        assert socket.next_error_code() == "not-signed-in"
        assert len(socket.seen) == 1
