import pytest

from tests.privacy import world
from tests.privacy.asking import Asker, undone


@pytest.fixture(scope="module")
def built(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone():
        yield Asker(world.build())


@pytest.fixture
def school(built, db):
    return built
