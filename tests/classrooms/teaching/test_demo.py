import io
import re

import pytest
from django.core.management import CommandError, call_command

import simulator
from accounts.models import User
from challenges.catalogue.documents import loaded
from challenges.models import Attempt
from classrooms.gradebook.reading import class_gradebook
from classrooms.likeness.finding import matches_in
from classrooms.models import Classroom
from classrooms.wall.tiles import read_wall


def demo():
    printed = io.StringIO()
    call_command("demo", stdout=printed)
    return re.search(r"http://localhost:8000(\S+)", printed.getvalue())[1]


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_the_sample_class_is_labelled_really_scored_and_worth_a_look(client):
    link = demo()
    classroom = Classroom.objects.get()
    assert "made-up" in classroom.name
    assert all("Sample" in user.name for user in User.objects.all())
    assert not any(user.has_usable_password() for user in User.objects.all())
    for attempt in Attempt.objects.order_by("submitted_at")[::10]:
        replayed = simulator.replay(loaded(attempt.version), attempt.program).to_json()
        assert attempt.progress == replayed["progress"]

    book = class_gradebook(classroom)
    grades = book.column(book.assignments[0])
    for state in ("is_passed", "is_late", "is_excused", "is_missing", "is_extended"):
        assert {getattr(grade, state) for grade in grades} == {True, False}, state
    tiles = read_wall(classroom.id)[0].values()
    assert {tile["isHere"] for tile in tiles} == {True, False}
    assert any(tile["work"] and tile["work"]["stuck"] for tile in tiles)
    assert any(tile["handRaisedAt"] for tile in tiles)

    assert any("partners" in tile for tile in tiles)
    assert any(matches_in(book, assignment) for assignment in book.assignments)

    attempts = Attempt.objects.count()
    assert demo() != link
    assert Attempt.objects.count() == attempts
    password = dict.fromkeys(["password", "again"], "walking-on-the-beach")
    assert client.post(link, password).status_code == 302
    assert client.get(f"/classes/{classroom.id}/gradebook/").status_code == 200
    assert client.get(link).status_code == 410


@pytest.mark.django_db(transaction=True)
def test_an_installation_with_classes_is_left_alone():
    Classroom.objects.create(name="7B")
    with pytest.raises(CommandError, match="already has classes"):
        demo()
    assert not User.objects.exists()
