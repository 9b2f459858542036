"""The main journeys again, on PostgreSQL, Redis, daphne, a worker and beat."""

# ruff: noqa: F401
import pytest

from tests.browser.test_round import test_a_host_and_three_players_play_a_round
from tests.browser.test_saving import (
    ana,
    computer,
    test_a_shared_computer_keeps_students_apart,
    test_an_edit_outlasts_a_dropped_network_and_an_expired_sign_in,
    test_two_computers_at_once_keep_both_versions,
    unused_students,
)
from tests.browser.test_whole_lesson import test_from_the_roster_to_exported_grades
from tests.services.served import served

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with served(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def own_server(shared_server):
    """No other journey here makes an administrator, or adds to the catalogue."""
    return shared_server
