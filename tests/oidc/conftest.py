import pytest

from tests.oidc.fake import FakeProvider
from tests.oidc.people import PASSWORD, Computer, register
from tests.support.classes import SampleClass


@pytest.fixture
def fake():
    server = FakeProvider()
    yield server
    server.stop()


@pytest.fixture
def provider(db, fake):
    return register(fake)


@pytest.fixture
def computer(fake, provider):
    return lambda user=None: Computer(fake, provider, user)


@pytest.fixture
def room(db):
    room = SampleClass("Ada Lovelace", "Ben Okri")
    room.ada, room.ben = room.enrolments
    room.teacher.email = "teacher@school.example"
    room.teacher.set_password(PASSWORD)
    room.teacher.save()
    room.client.force_login(room.teacher)
    return room
