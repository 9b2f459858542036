import pytest

from challenges.catalogue import entries
from challenges.catalogue.shipped_files import shipped_document
from tests.support.programs import HAIRCUT

pytestmark = pytest.mark.django_db


def ship(monkeypatch, title):
    document = shipped_document(HAIRCUT) | {"title": title}
    monkeypatch.setattr(entries, "shipped_slugs", lambda: [HAIRCUT])
    monkeypatch.setattr(entries, "shipped_document", lambda slug: document)
    entries.load_shipped()
    return entries.find_version(HAIRCUT)


def test_only_a_changed_shipped_challenge_makes_a_new_version(monkeypatch):
    assert ship(monkeypatch, "First").number == 1
    assert ship(monkeypatch, "First").number == 1
    assert ship(monkeypatch, "Second").number == 2
    assert entries.find_version(HAIRCUT, 1).title == "First"


def test_loading_again_keeps_an_edit_made_here(monkeypatch):
    challenge = ship(monkeypatch, "First").challenge
    entries.publish(challenge, shipped_document(HAIRCUT) | {"title": "Ours"})
    assert ship(monkeypatch, "Second").title == "Ours"


def test_a_published_version_cannot_be_changed(haircut):
    with pytest.raises(TypeError, match="never changes"):
        haircut.save()
