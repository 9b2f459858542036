import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import simulator
from challenges.catalogue.documents import loaded
from classrooms.classes.students import NewStudent, add_students
from classrooms.demo.together import add_sample_pairs_and_likeness
from classrooms.pairs.pairing import join
from tests.support.assignments import hand_in, make_assignment
from tests.support.classes import SampleClass
from tests.support.programs import REFERENCE, STARTER


@pytest.fixture
def room(haircut):
    room = SampleClass("Ada", "Bo", "Cy", "Di")
    room.assignment = make_assignment(room.classroom, [haircut])
    room.page = f"{room.url}likeness/"
    room.hand_in = lambda at, program: hand_in(
        room.assignment, room.enrolments[at].student, program
    )
    return room


def links(page):
    return re.findall(r'href="([^"]*/likeness/\d[^"]*)">([^<]*)', page.text)


def test_like_programs_are_listed_and_shown_with_their_histories(room, haircut):
    assert "Nothing has been handed in" in room.client.get(room.page).text
    *most, last = REFERENCE["nodes"]
    nudged = {"nodes": [*most, last | {"angleDeg": last["angleDeg"] * 1.02}]}
    text = simulator.faces_of(nudged, loaded(haircut).vocabulary)["python"]
    for at in range(4):
        room.hand_in(at, STARTER)
    assert links(room.client.get(room.page)) == []
    room.hand_in(0, REFERENCE)
    room.hand_in(1, {"python": f"# <b>mine</b>\nwait(10)\n{text}"})

    listed = room.client.get(room.page)
    [(address, names)] = links(listed)
    assert names == "Ada · Bo"
    shown = room.client.get(address)
    adas, bos = shown.context["sides"]
    alike = [sum(line.is_alike for line in side.lines) for side in (adas, bos)]
    assert alike[0] == alike[1] > 5
    assert [line.is_alike for line in bos.lines[:2]] == [False, False]
    assert [len(side.history) for side in (adas, bos)] == [2, 2]
    assert "<b>mine" not in shown.text
    results = room.client.get(f"{room.url}gradebook/{room.assignment.id}/")
    assert [words for _, words in links(results)] == ["Much like Bo's", "Much like Ada's"]
    for page in (listed, shown, results):
        words = re.sub(r"<[^>]*>", " ", page.text)
        assert not re.search(r"copied|copying|cheat|plagiar|suspic", words, re.IGNORECASE)


def test_a_pair_is_said_to_be_one_and_is_not_listed(room):
    join(room.assignment, *room.enrolments[:2])
    room.hand_in(0, REFERENCE)
    assert links(room.client.get(room.page)) == []
    details = f"{room.url}gradebook/{room.assignment.id}/{room.enrolments[1].id}/"
    assert "In a pair with Ada" in room.client.get(details).text
    room.hand_in(2, REFERENCE)
    assert [names for _, names in links(room.client.get(room.page))] == ["Ada · Cy", "Bo · Cy"]


def test_what_is_not_there_is_named(room):
    ada, bo, *_ = room.enrolments
    sides = f"{room.page}{room.assignment.id}"
    assert "handed in nothing" in room.client.get(f"{sides}/1/{ada.id}/{bo.id}/").text
    assert room.client.get(f"{sides}/2/{ada.id}/{bo.id}/").status_code == 404
    assert room.client.get(f"{room.page}?assignment=x").status_code == 404


def test_the_pages_make_a_fixed_number_of_queries(room):
    def queries():
        with CaptureQueriesContext(connection) as made:
            [(address, _)] = links(room.client.get(room.page))
            assert room.client.get(address).status_code == 200
        return len(made)

    room.hand_in(0, REFERENCE)
    room.hand_in(1, REFERENCE)
    queries()
    few = queries()
    room.enrolments += add_students(room.classroom, [NewStudent(name) for name in "EFG"])
    for at in range(7):
        room.hand_in(at, STARTER)
    assert queries() == few


def test_the_sample_class_has_a_pair_and_two_like_programs(haircut):
    room = SampleClass(*"ABCDEFGHIJKLMNOP")
    add_sample_pairs_and_likeness(room.classroom)
    assert [names for _, names in links(room.client.get(f"{room.url}likeness/"))] == ["O · P"]
    assert "M + N" in room.client.get(f"{room.url}pairs/").text
