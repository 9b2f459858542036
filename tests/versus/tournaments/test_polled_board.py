import pytest

from tests.support.tournaments import Cup
from versus.models import Tournament
from versus.tournaments import snapshots
from versus.tournaments.rows import changing

pytestmark = pytest.mark.usefixtures("haircut")


def poll(cup, known):
    address = f"/api/v1/live/tournaments/{Tournament.objects.get().code}/"
    return cup.host.post(address, {"known": known}, "application/json").json()


def retitle(title):
    tournament = Tournament.objects.get()
    with changing(tournament):
        tournament.title = title


def test_a_poll_brings_only_what_is_new():
    cup = Cup("swiss", "AB")
    first = poll(cup, {})
    assert len(first["messages"][0]["board"]["entrants"]) == 2
    assert poll(cup, first["known"])["messages"] == []
    retitle("Friday")
    assert poll(cup, first["known"])["messages"][0]["board"]["title"] == "Friday"


def test_a_revision_that_comes_again_after_a_restore_has_its_own_board():
    cup = Cup("swiss", "AB")
    backup = Tournament.objects.values().get()
    retitle("Lost")
    lost = poll(cup, {})
    Tournament.objects.update(**backup)
    retitle("Kept")
    for known in ({}, lost["known"]):
        [message] = poll(cup, known)["messages"]
        assert message["revision"] == lost["messages"][0]["revision"]
        assert message["board"]["title"] == "Kept"


def test_a_board_that_was_overtaken_is_not_kept_for_a_restore_to_find(monkeypatch):
    cup = Cup("swiss", "AB")
    retitle("Backed up")
    backup, record_of = Tournament.objects.values().get(), snapshots.record_of

    def overtaken(tournament):
        monkeypatch.undo()
        retitle("Lost")
        tournament.refresh_from_db()
        return record_of(tournament)

    monkeypatch.setattr(snapshots, "record_of", overtaken)
    assert poll(cup, {})["messages"][0]["board"]["title"] == "Lost"
    Tournament.objects.update(**backup)
    assert poll(cup, {})["messages"][0]["board"]["title"] == "Backed up"
