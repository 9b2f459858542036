"""What a teacher sees of programs in Python, and of several worlds."""

from random import Random

import pytest
from classrooms.gradebook.identical import IdenticalPrograms
from django.test import Client

import simulator
from challenges.catalogue.documents import loaded
from classrooms.demo.programs import ProgramMaker
from classrooms.gradebook.insights import commonest_refusals
from classrooms.gradebook.reading import assignment_gradebook
from classrooms.wall.activity import ClassObserver
from classrooms.wall.tiles import read_wall
from tests.support.assignments import hand_in, make_assignment
from tests.support.people import make_class, make_person
from tests.support.worlds import (
    ALMOST,
    FAILS_THE_LAST,
    FETCH,
    SECRETS,
    ducks,
    publish_ducks,
    secrets_in,
)


class Lesson:
    def __init__(self):
        self.version, self.teacher = publish_ducks(), make_person("teacher")
        self.classroom = make_class(self.teacher, ["Ada", "Ben", "Cy", "Dee"])
        self.assignment = make_assignment(self.classroom, [self.version])
        self.seats = list(self.classroom.enrolments.order_by("id"))

    def hand_in(self, *programs):
        pairs = zip(self.seats, programs, strict=False)
        return [hand_in(self.assignment, seat.student, program) for seat, program in pairs]

    def test(self, program, times=1):
        observer = ClassObserver(self.assignment, self.seats[0].student, self.version)
        observer.opened()
        for _ in range(times):
            observer.ran(program, simulator.replay(loaded(self.version).shown(), program).to_json())

    @property
    def work(self):
        return read_wall(self.classroom.id)[0][self.seats[0].id]["work"]


@pytest.fixture
def lesson(db):
    return Lesson()


def test_a_student_can_be_stuck_until_the_hidden_worlds_are_passed(lesson):
    lesson.test(ALMOST, times=7)
    assert lesson.work["latest"]["worlds"] == {"passed": 2, "count": 4}
    assert lesson.work["stuck"] == {"rule": "runs", "count": 6}
    lesson.hand_in(FAILS_THE_LAST)
    assert (lesson.work["latest"]["worlds"]["passed"], secrets_in(lesson.work)) == (3, [])
    assert lesson.work["stuck"]
    lesson.test(FETCH)
    lesson.hand_in(FETCH)
    assert (lesson.work["latest"]["worlds"]["passed"], lesson.work["stuck"]) == (4, None)


def test_a_refusal_in_any_shown_world_is_on_the_tile(lesson):
    lesson.test({"python": FETCH["python"] + "print(1 / (x - 1.5))"}, times=3)
    assert lesson.work["latest"]["refusal"].startswith("In world 3: ")
    assert lesson.work["stuck"] == {"rule": "refusals", "count": 3}
    client = Client()
    client.force_login(lesson.teacher)
    assert b"<svg" in client.get(lesson.work["latest"]["picture"]).content


def test_refusals_count_once_an_attempt_whatever_their_world(lesson):
    lesson.hand_in(ALMOST, FAILS_THE_LAST, {"python": "print(1 / 0)"}, FETCH)
    found = commonest_refusals(assignment_gradebook(lesson.assignment), lesson.assignment)
    assert [(each.students, each.runs, each.message[:10]) for each in found] == [
        (2, 2, "In world 4"),
        (1, 1, "In world 1"),
    ]


def test_a_copy_is_noted_in_either_face_and_whatever_its_comments(lesson):
    text = FETCH["python"] + "if x > 9:\n    wait(1)\n"
    disguised = "# Mine\n\n" + text.replace("grip()", "grip( )  # now").replace('"', "'")
    nodes = simulator.faces_of({"python": text}, loaded(lesson.version).vocabulary)["nodes"]
    first, *_, other = lesson.hand_in(
        {"python": text}, {"python": disguised}, {"nodes": nodes}, FETCH
    )
    starters = lesson.hand_in(*[ducks()["starter"]] * 2)
    identical = IdenticalPrograms(assignment_gradebook(lesson.assignment), lesson.assignment)
    assert identical.shared_with(first.id) == ["Ben", "Cy"]
    assert identical.shared_with(other.id) == identical.shared_with(starters[0].id) == []


def test_an_attempt_s_page_has_every_world_and_what_it_printed_as_text(lesson):
    lesson.hand_in({"python": "print('<b>hi')\n" + ALMOST["python"]})
    client = Client()
    client.force_login(lesson.teacher)
    ids = (lesson.classroom.id, lesson.assignment.id, lesson.seats[0].id)
    page = client.get("/classes/{}/gradebook/{}/{}/".format(*ids)).content.decode()
    table = page[page.index("attempt-worlds") :].partition("</table>")[0]
    assert (table.count("&lt;b&gt;hi"), table.count("Line 9:"), "<b>hi" in page) == (4, 2, False)
    assert secrets_in(table) == list(SECRETS)


def test_a_sample_class_can_be_made_from_a_reference_in_python(lesson):
    nodes = ProgramMaker(lesson.version, Random(1)).effort(1)
    assert simulator.replay(loaded(lesson.version), {"nodes": nodes}).to_json()["score"]
