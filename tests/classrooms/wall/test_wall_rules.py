import uuid
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import simulator
from accounts.personal_data import erase_person, export_person
from challenges.catalogue.documents import loaded
from classrooms.classes.students import move_student
from classrooms.marking.holding import hold_marks
from classrooms.models import Activity, Comment, Pause, Presence, RaisedHand
from classrooms.wall.activity import ClassObserver
from classrooms.wall.comments import leave_comment
from classrooms.wall.desk_socket import read_desk
from classrooms.wall.hands import set_hand
from classrooms.wall.pausing import hold_pause, set_paused
from classrooms.wall.samples import stage_lesson
from classrooms.wall.tiles import read_wall
from common.errors import NotFound
from tests.support.assignments import make_assignment
from tests.support.people import make_class, make_person
from tests.support.programs import INTO_THE_HEAD, REFERENCE, STARTER, program, wait

NOTHING = program(wait(100))


class Lesson:
    def __init__(self, version, size=2):
        self.version = version
        self.teacher = make_person("teacher", "Sample Teacher")
        self.classroom = make_class(self.teacher, [f"Student {n}" for n in range(size)])
        self.assignment = make_assignment(self.classroom, [version])
        self.enrolments = list(self.classroom.enrolments.order_by("id"))
        self.enrolment = self.enrolments[0]
        self.student = self.enrolment.student

    def sit(self, *programs, student=None):
        attendant = ClassObserver(self.assignment, student or self.student, self.version)
        attendant.opened()
        for one in programs:
            attendant.ran(one, simulator.replay(loaded(self.version), one).to_json())
        return attendant

    def fill(self):
        for enrolment in self.enrolments:
            self.sit(NOTHING, student=enrolment.student)
            set_hand(enrolment, True)
            leave_comment(self.teacher, enrolment, uuid.uuid4(), "Well done")

    @property
    def tile(self):
        return read_wall(self.classroom.id)[0][self.enrolment.id]


@pytest.fixture
def lesson(haircut):
    return Lesson(haircut)


@pytest.fixture
def let_pass(monkeypatch):
    clock = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: clock[0])

    def advance(**amount):
        clock[0] += timedelta(**amount)

    return advance


@pytest.mark.parametrize(
    ("programs", "stuck"),
    [
        ([INTO_THE_HEAD] * 2, None),
        ([INTO_THE_HEAD] * 3, {"rule": "refusals", "count": 3}),
        ([INTO_THE_HEAD] * 3 + [NOTHING], None),
        ([NOTHING] * 5, None),
        ([NOTHING] * 6, {"rule": "runs", "count": 6}),
        ([NOTHING] * 6 + [STARTER], None),
        ([REFERENCE] + [INTO_THE_HEAD] * 6, None),
    ],
)
def test_who_is_stuck(lesson, programs, stuck):
    lesson.sit(*programs)
    assert lesson.tile["work"]["stuck"] == stuck


def test_time_without_progress_counts_across_a_reload_but_not_a_pause(lesson, let_pass):
    seat = lesson.sit()
    let_pass(minutes=9)
    seat.stayed()
    assert lesson.tile["work"]["stuck"] is None
    seat.closed()
    let_pass(minutes=1)
    lesson.sit()
    assert lesson.tile["work"]["stuck"] == {"rule": "minutes", "count": 10}
    set_paused(lesson.classroom, True)
    set_paused(lesson.classroom, False)
    assert lesson.tile["work"]["stuck"] is None


def test_the_next_lesson_starts_afresh(lesson, let_pass):
    lesson.sit(*[INTO_THE_HEAD] * 3)
    set_hand(lesson.enrolment, True)
    let_pass(days=1)
    lesson.sit()
    assert lesson.tile["work"]["stuck"] is None
    assert lesson.tile["handRaisedAt"] is None


def test_presence_expires_without_its_heartbeat_and_outlasts_one_closed_tab(lesson, let_pass):
    staying, closing = lesson.sit(), lesson.sit()
    closing.closed()
    let_pass(seconds=39)
    staying.stayed()
    let_pass(seconds=39)
    assert lesson.tile["isHere"]
    let_pass(seconds=2)
    assert not lesson.tile["isHere"]
    assert not lesson.tile["work"]["isOpen"]


@pytest.mark.parametrize(("minutes_held", "ends_at"), [(0, 2), (5, 7), (30, 20)])
def test_a_pause_ends_by_itself(lesson, let_pass, minutes_held, ends_at):
    set_paused(lesson.classroom, True)
    for minute in range(1, 31):
        let_pass(minutes=1)
        if minute <= minutes_held:
            hold_pause(lesson.classroom.id)
        assert (read_desk(lesson.student)["pausedForMs"] > 0) == (minute < ends_at)


def test_a_pause_reaches_no_other_class(lesson, haircut):
    set_paused(Lesson(haircut).classroom, True)
    assert read_desk(lesson.student)["pausedForMs"] == 0


def test_queries_do_not_grow_with_the_class(haircut):
    counts = []
    for size in (30, 300):
        lesson = Lesson(haircut, size)
        lesson.fill()
        with CaptureQueriesContext(connection) as queries:
            tiles, _ = read_wall(lesson.classroom.id)
            set_paused(lesson.classroom, True)
        assert sum(bool(tile["work"]["latest"]) for tile in tiles.values()) == size
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_comments_are_checked_and_stored_once(lesson, client):
    client.force_login(lesson.teacher)
    path = f"/api/v1/classes/{lesson.classroom.id}/wall/{lesson.enrolment.id}/comments"

    def post(text, comment_id=None):
        body = {"id": str(comment_id or uuid.uuid4()), "text": text}
        return client.post(path, body, "application/json")

    assert post(" \n").json()["errors"][0]["code"] == "empty"
    assert post("x" * 501).json()["errors"][0]["code"] == "too-long"
    same = uuid.uuid4()
    post("<b>a\0b</b>", same)
    assert [one["text"] for one in post("<b>a\0b</b>", same).json()["items"]] == ["<b>ab</b>"]

    for reader, unread in [(lesson.enrolments[1].student, 1), (lesson.student, 0)]:
        client.force_login(reader)
        client.post("/api/v1/comments/read", {"ids": [str(same)]}, "application/json")
        assert lesson.tile["unreadComments"] == unread


def test_routes_refuse_students_and_other_teachers(lesson, haircut, client):
    other = Lesson(haircut)
    base = f"/classes/{lesson.classroom.id}"
    tile = f"{base}/wall/{lesson.enrolment.id}"
    body = f'{{"on": true, "id": "{uuid.uuid4()}", "text": "Hello"}}'
    routes = [
        ("GET", f"{base}/wall/"),
        ("GET", f"{tile}/projector/"),
        ("PUT", f"/api/v1{base}/pause"),
        ("DELETE", f"/api/v1{tile}/hand"),
        ("GET", f"/api/v1{tile}/comments"),
        ("POST", f"/api/v1{tile}/comments"),
    ]
    mixed = f"/api/v1/classes/{other.classroom.id}/wall/{lesson.enrolment.id}/comments"
    for person, status, tried in [
        (lesson.student, 403, routes),
        (other.teacher, 404, [*routes, ("GET", mixed)]),
        (other.student, 404, [("PUT", f"/api/v1{base}/hand")]),
    ]:
        client.force_login(person)
        for method, path in tried:
            assert client.generic(method, path, body, "application/json").status_code == status
    assert not (Pause.objects.exists())
    assert not (Comment.objects.exists())
    assert not (RaisedHand.objects.exists())


def test_a_student_is_exported_and_erased(lesson):
    lesson.fill()
    exported = export_person(lesson.student)
    assert [one["text"] for one in exported["comments"]] == ["Well done"]
    assert [one["program"] for one in exported["latestRuns"]] == [NOTHING]
    erase_person(lesson.student)
    assert [model.objects.count() for model in (Activity, Comment, Presence, RaisedHand)] == [1] * 4


def test_a_students_export_tells_no_held_mark(lesson):
    lesson.fill()
    [run] = export_person(lesson.student)["latestRuns"]
    assert run["result"] is not None
    hold_marks(lesson.assignment)
    assert export_person(lesson.student)["latestRuns"] == [
        run | {"result": None, "bestProgress": None}
    ]


def test_a_moved_student_brings_no_work_to_the_new_wall(lesson):
    lesson.fill()
    seat, destination = lesson.sit(), make_class(lesson.teacher)
    move_student(lesson.enrolment, destination)
    with pytest.raises(NotFound):
        seat.stayed()
    [tile] = read_wall(destination.id)[0].values()
    assert (tile["work"], tile["handRaisedAt"]) == (None, None)


def test_a_sample_lesson_seats_those_who_have_work(lesson, let_pass):
    lesson.sit(INTO_THE_HEAD).closed()
    stage_lesson(lesson.classroom)
    let_pass(minutes=44)
    assert lesson.tile["isHere"]
    assert lesson.tile["work"]["stuck"]["rule"] == "refusals"
