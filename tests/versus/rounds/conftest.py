import pytest

from tests.support.rounds import Person, begin, host_round


@pytest.fixture
def host(haircut):
    return Person("Host", "teacher")


@pytest.fixture
def ada(db):
    return Person("Ada")


@pytest.fixture
def ben(db):
    return Person("Ben")


@pytest.fixture
def lobby(host, ada, ben):
    return host_round(host, ada, ben)


@pytest.fixture
def running(host, lobby):
    begin(host, lobby)
    return lobby
