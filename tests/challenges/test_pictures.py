import pytest
from django.test import Client

from challenges.models import Pictures
from challenges.pictures import drawing, shipped
from tests.support.assignments import another_challenge
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT
from tools.pictures import drawn_files


def pictures_of(slug, number=1):
    address = f"/challenges/{slug}/{number}/goal.svg"
    return [Client().get(address + query).text for query in ("?start", "")]


@pytest.fixture
def forbid_drawing(monkeypatch):
    return lambda: monkeypatch.delattr(drawing, "_drawn_now")


def test_the_shipped_pictures_are_current():
    kept = {path.name: path.read_text(encoding="utf-8") for path in shipped.FOLDER.iterdir()}
    drawn = drawn_files()
    stale = [name for name in kept | drawn if kept.get(name) != drawn.get(name)]
    assert stale == [], "Run `python -m tools.pictures`."


def test_a_shipped_challenge_is_never_drawn(haircut, forbid_drawing):
    forbid_drawing()
    files = [shipped.FOLDER / f"{HAIRCUT}.{moment}.svg" for moment in ("start", "goal")]
    assert pictures_of(HAIRCUT) == [file.read_text(encoding="utf-8") for file in files]


def test_a_shipped_challenge_that_was_edited_is_drawn_once(haircut, forbid_drawing):
    from challenges.catalogue.entries import publish
    from challenges.catalogue.shipped_files import shipped_document

    publish(haircut.challenge, shipped_document("mohawk") | {"slug": HAIRCUT})
    start, goal = pictures_of(HAIRCUT, 2)
    assert goal == (shipped.FOLDER / "mohawk.goal.svg").read_text(encoding="utf-8") != start
    forbid_drawing()
    assert pictures_of(HAIRCUT, 2) == [start, goal]


def test_publishing_asks_for_pictures_only_where_a_list_needs_them(db, monkeypatch):
    from challenges.catalogue.entries import load_shipped, publish_unlisted
    from challenges.catalogue.shipped_files import shipped_document

    asked = []
    monkeypatch.setattr("common.queues.send_after_commit", lambda _, pk, queue: asked.append(pk))
    monkeypatch.setattr("challenges.catalogue.entries.shipped_slugs", lambda: [HAIRCUT])
    load_shipped()
    publish_unlisted(shipped_document(HAIRCUT))
    version = another_challenge("mine")
    assert asked == [version.id]


def test_the_task_stores_both(transactional_db, forbid_drawing, monkeypatch):
    from challenges.tasks import draw_pictures

    stored = []
    store = drawing._store
    monkeypatch.setattr(drawing, "_store", lambda *both: stored.append(store(*both)))
    draw_pictures(another_challenge("mine").id)
    wait_until(lambda: stored, "the pictures")
    forbid_drawing()
    kept = Pictures.objects.get()
    assert pictures_of("mine") == [kept.start, kept.goal]
    assert kept.start != kept.goal
