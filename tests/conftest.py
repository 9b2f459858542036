import gc
import signal

import pytest
from hypothesis import settings

from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A run started in the background ignores Ctrl+C, and so would every server that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

LONGEST = ("test_second_database.py", "test_every_page.py")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """A real embedded server. Tests share it, so each makes its own people and data."""
    logged_before = len(shared_server.output())
    yield shared_server
    if shared_server.popen is None:
        shared_server.start()
    assert "Traceback" not in (logged := shared_server.output()[logged_before:]), logged


@pytest.fixture
def own_server(tmp_path):
    """A server with an empty installation, for one test alone."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def haircut(db):
    """Neat Short Haircut's version, in the test database."""
    from challenges.catalogue.entries import publish
    from challenges.catalogue.shipped_files import shipped_document
    from challenges.models import Challenge
    from tests.support.programs import HAIRCUT

    return publish(Challenge.objects.create(slug=HAIRCUT), shipped_document(HAIRCUT))


def pytest_collection_finish():
    # Otherwise every full collection walks all the modules and collected tests again.
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses_fixture = {"db", "transactional_db", "django_db_setup"} & set(item.fixturenames)
        if uses_fixture or item.get_closest_marker("django_db"):
            item.add_marker("database")
    yield
    # The longest go first, so that no worker is left with one at the end.
    items.sort(key=lambda item: item.path.name not in LONGEST)
