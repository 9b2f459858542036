from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from challenges.attempts.judging import judge
from challenges.models import Attempt
from classrooms.classes.students import NewStudent, add_students
from classrooms.exams.running import make_exam
from classrooms.models import Exam, Sitting
from classrooms.reports.pages import report_pages
from classrooms.tasks import keep_exams_to_time
from common import clock
from tests.classrooms.teaching.test_groups import put
from tests.classrooms.teaching.test_variants_and_practice import TEDDY, opened, program_of, shipped
from tests.privacy.world import blocks
from tests.support.assignments import hand_in, make_assignment
from tests.support.programs import HAIRCUT, REFERENCE, STARTER, program, wait

API = f"/api/v1/challenges/{HAIRCUT}"


class Hall:
    """A test of 20 minutes and two submissions, driven through its pages."""

    def __init__(self, lesson):
        self.lesson, self.key = lesson, lesson.assignment.context_key
        self.exam = make_exam(lesson.assignment, minutes=20, submission_limit=2)
        self.page = f"/classes/{lesson.classroom.id}/tests/{lesson.assignment.id}/"
        self.writer, self.sequence = str(uuid4()), 0

    def press(self, action):
        return self.lesson.client.post(f"{self.page}control/", {"action": action}).status_code

    def give(self, minutes, student=None, **who):
        who |= {"student": self.lesson.enrolments[student.name].id} if student else {}
        return self.lesson.client.post(f"{self.page}time/", {"more": minutes} | who, follow=True)

    def wait(self, minutes):
        def back(model, *names):
            model.objects.update(**{name: F(name) - timedelta(minutes=minutes) for name in names})

        back(Exam, "starts_at", "stopped_at", "over_by")
        back(Sitting, "extended_to")
        back(Attempt, "submitted_at")
        self.sweep()

    def sweep(self):
        keep_exams_to_time()
        for attempt in Attempt.objects.filter(status="queued"):
            judge(attempt.id)

    def get(self, student, path):
        return self.lesson.client_of(student).get(path)

    def submit(self, student, nodes, **more):
        body = {"id": str(uuid4()), "program": nodes, "context": self.key} | more
        answer = self.lesson.client_of(student).post(f"{API}/attempts", body, "application/json")
        return "taken" if answer.status_code == 202 else answer.json()["errors"][0]["code"]

    def save(self, student, nodes, slug=HAIRCUT):
        self.sequence += 1
        body = {"person": str(student.id), "context": self.key, "program": nodes}
        body |= {"blocks": blocks(f"b{self.sequence}"), "baseRevision": 0}
        body |= {"writer": self.writer, "sequence": self.sequence}
        path = f"/api/v1/challenges/{slug}/workspace"
        answer = self.lesson.client_of(student).put(path, body, "application/json")
        assert answer.status_code == 200

    def minutes_left(self):
        people = (self.lesson.ada, self.lesson.bo, self.lesson.cy)
        return [self.lesson.grade_of(each).arrangement.minutes_left for each in people]


@pytest.fixture
def hall(lesson):
    return Hall(lesson)


def test_a_new_test_tells_nothing_until_it_is_started(lesson):
    form = {"measure": "gain", "pass_mark": 50, "challenges": HAIRCUT, "is_test": "True"}
    lesson.assignment.delete()
    page = lesson.client.post(f"{lesson.assignments}new/?test", form)["Location"]
    exam, ada = Exam.objects.get(), lesson.client_of(lesson.ada)
    assert "private window" in lesson.client.get(page).text
    assert "Your teacher will start it" in ada.get("/my/").text
    assert "Haircut" not in ada.get("/my/").text.partition("Coming up")[2]
    task = f"{API}?context={exam.assignment.context_key}"
    assert (ada.get(task).status_code, ada.get(API).status_code) == (404, 200)
    lesson.change(has_own_variants=False)
    lesson.client.post(f"{page}control/", {"action": "start"})
    assert (ada.get(task).status_code, ada.get(API).status_code) == (200, 403)
    assert ada.get(task).json()["hints"] == []
    setup = ada.get(f"/assignments/{exam.assignment_id}/{HAIRCUT}/").context["setup"]
    assert setup["aids"] is False


def test_work_that_students_have_begun_cannot_become_a_test(lesson):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    page = f"/classes/{lesson.classroom.id}/tests/"
    assert lesson.client.post(page, {"assignment": lesson.assignment.id}).status_code == 409
    assert not Exam.objects.exists()


def test_a_test_starts_by_itself_and_refuses_a_time_that_has_passed(lesson, hall):
    form = {"minutes": 10, "submission_limit": 1, "starts_at": "2020-01-01T10:00"}
    assert "That time has passed" in lesson.client.post(hall.page, form).text
    soon = timezone.now() + timedelta(days=1)
    lesson.client.post(hall.page, form | {"starts_at": f"{soon:%Y-%m-%dT%H:%M}"})
    assert hall.get(lesson.ada, lesson.work).status_code == 403
    hall.wait((Exam.objects.get().starts_at - timezone.now()).total_seconds() / 60)
    assert hall.get(lesson.ada, lesson.work).status_code == 200
    assert "already started" in lesson.client.post(hall.page, form | {"starts_at": ""}).text
    assert hall.minutes_left() == [10, 10, 10]


def test_each_student_has_their_own_time(lesson, hall):
    put(lesson, "Owls", lesson.ada, extra_percent=50)
    put(lesson, "Larks", lesson.ada, extra_percent=25)
    hall.give(3, lesson.bo)
    hall.press("start")
    assert hall.minutes_left() == [30, 23, 20]
    hall.wait(21)
    assert [hall.submit(each, STARTER) for each in (lesson.bo, lesson.cy)] == ["taken", "late"]
    assert [hall.get(each, API).status_code for each in (lesson.bo, lesson.cy)] == [403, 200]
    assert hall.press("release") == 409
    assert "added for 2 students" in hall.give(5, still_working="").text
    assert hall.minutes_left() == [14, 7, 0]
    hall.give(5, lesson.cy)
    assert (hall.minutes_left()[2], hall.submit(lesson.cy, STARTER)) == (5, "taken")
    assert "Minutes to add:" in hall.give("soon").text
    hall.press("stop")
    assert (hall.minutes_left(), hall.press("release")) == ([0, 0, 0], 302)


def test_time_for_everyone_reaches_those_whom_the_bell_has_just_stopped(lesson, hall):
    put(lesson, "Owls", lesson.ada, extra_percent=50)
    hall.press("start")
    hall.wait(21)
    assert "added for 3 students" in hall.give(5).text
    assert hall.minutes_left() == [14, 5, 5]
    hall.wait(15)
    assert "no time was added" in hall.give(5, still_working="").text
    assert hall.minutes_left() == [0, 0, 0]


def test_an_assignment_made_a_test_goes_by_the_test_s_own_times(lesson):
    later = timezone.now() + timedelta(days=30)
    lesson.change(opens_at=later, due_at=later + timedelta(days=1))
    tests = f"/classes/{lesson.classroom.id}/tests/"
    page = lesson.client.post(tests, {"assignment": lesson.assignment.id}).url
    assert Exam.objects.get().assignment.has_own_variants

    def due_today():
        return [due.at for due in lesson.client.get("/classes/today/").context["due"]]

    assert due_today() == []
    Exam.objects.update(starts_at=(tomorrow := timezone.now() + timedelta(days=1)))
    assert due_today() == [tomorrow]
    lesson.change(has_own_variants=False)
    lesson.client.post(f"{page}control/", {"action": "start"})
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    for action in ("stop", "release"):
        lesson.client.post(f"{page}control/", {"action": action})
    [report] = report_pages(lesson.classroom, [lesson.enrolments["Ada"]])
    assert [grade.assignment for grade in report.grades] == [lesson.assignment]


def test_changing_groups_takes_no_time_away_and_restarts_nothing(lesson, hall):
    put(lesson, "Owls", lesson.ada, extra_percent=50)
    hall.press("start")
    hall.get(lesson.ada, lesson.work)
    put(lesson, "Owls", extra_percent=50)
    assert hall.minutes_left() == [30, 20, 20]
    hall.wait(31)
    put(lesson, "Owls", lesson.bo, extra_percent=200)
    assert hall.minutes_left() == [0, 0, 0]


def test_a_test_for_one_group_leaves_the_others_free(lesson, hall):
    lesson.change(is_for_groups_only=True)
    put(lesson, "Owls", lesson.ada).terms.create(assignment=lesson.assignment, is_given=True)
    hall.press("start")
    assert [hall.get(each, "/").status_code for each in (lesson.ada, lesson.bo)] == [403, 200]


def test_submissions_are_counted_once_each_and_run_out(lesson, hall):
    hall.press("start")
    first = {"id": str(uuid4())}
    assert [hall.submit(lesson.ada, STARTER, **first) for _ in "12"] == ["taken", "taken"]
    assert hall.submit(lesson.ada, STARTER) == "handed-in"
    assert hall.submit(lesson.ada, {"nodes": [{"type": "nonsense"}]}) != "taken"
    assert "Submissions left: 1" in hall.get(lesson.ada, f"{lesson.work}trail/").text
    assert hall.submit(lesson.ada, program(wait(100))) == "taken"
    assert hall.submit(lesson.ada, REFERENCE) == "no-submissions-left"
    assert hall.submit(lesson.ada, STARTER, **first) == "taken"
    hall.save(lesson.ada, REFERENCE)
    hall.wait(21)
    assert Attempt.objects.count() == 2


def test_what_was_saved_in_time_is_handed_in(lesson, hall):
    hall.press("start")
    hall.save(lesson.ada, REFERENCE)
    hall.save(lesson.ada, {"nodes": [{"type": "nonsense"}]})
    hall.save(lesson.bo, STARTER)
    hall.submit(lesson.bo, STARTER)
    hall.wait(19)
    assert lesson.grade_of(lesson.ada).attempt_count == 0
    hall.wait(2)
    hall.save(lesson.cy, REFERENCE)
    hall.sweep()
    ada, bo, cy = map(lesson.grade_of, (lesson.ada, lesson.bo, lesson.cy))
    assert [grade.attempt_count for grade in (ada, bo, cy)] == [1, 1, 0]
    assert (ada.is_passed, ada.is_late, cy.is_missing) == (True, False, True)
    assert "Your work is handed in" in hall.get(lesson.ada, lesson.work).text
    hall.give(5, lesson.ada)
    assert "Submissions left: 2" in hall.get(lesson.ada, lesson.work).text


def test_a_saved_answer_to_an_own_variant_is_handed_in(lesson, hall):

    base = shipped(TEDDY)
    lesson.assignment.items.update(version=base)
    lesson.change(has_own_variants=True)
    hall.press("start")
    own = opened(lesson, lesson.ada, f"/assignments/{lesson.assignment.id}/{TEDDY}/")
    for version in (own, base):
        hall.save(lesson.ada, program_of(version), version.challenge.slug)
    hall.wait(21)
    assert Attempt.objects.get().version == own != base
    assert lesson.grade_of(lesson.ada).is_passed


def test_results_are_withheld_until_they_are_released(lesson, hall):
    def seen():
        listed = hall.get(lesson.ada, f"{API}/attempts?context={hall.key}").json()
        one = hall.get(lesson.ada, f"/api/v1/attempts/{attempt.id}").json()
        home, course = (hall.get(lesson.ada, path) for path in ("/my/", "/"))
        stars = course.context["stars"] if course.status_code == 200 else 0
        results = [listed["best"], listed["items"][0]["result"], one["result"]]
        return [bool(each) for each in (*results, "Passed" in home.text, stars)]

    hall.press("start")
    attempt = hand_in(lesson.assignment, lesson.ada, REFERENCE)
    assert seen() == [False] * 5
    assert lesson.client.get(f"/api/v1/attempts/{attempt.id}").json()["result"]["stars"] == 3
    hall.wait(21)
    assert seen() == [False] * 5
    hall.press("release")
    assert seen() == [True] * 5
    assert hall.submit(lesson.ada, STARTER) == "late"
    hall.give(20, lesson.bo)
    assert seen() == [False] * 5


def test_signing_out_does_not_open_the_practice(lesson, hall):
    hall.press("start")
    browser = lesson.client_of(lesson.ada)
    browser.get(lesson.work)
    browser.post("/sign-out/")
    practice = f"/challenges/{HAIRCUT}/"
    assert [browser.get(path).status_code for path in (practice, "/sign-in/")] == [403, 200]
    hall.wait(21)
    assert browser.get(practice).status_code == 200


def test_the_teacher_sees_who_has_started_in_a_fixed_number_of_queries(lesson, hall, haircut):
    def counts():
        for path in (hall.page, f"/classes/{lesson.classroom.id}/tests/"):
            with CaptureQueriesContext(connection) as queries:
                assert lesson.client.get(path).status_code == 200
            yield len(queries)

    hall.press("start")
    hall.get(lesson.ada, lesson.work)
    hall.submit(lesson.bo, STARTER)
    assert "Started: 2 of 3 · Submitted: 1" in lesson.client.get(hall.page).text
    few = list(counts())
    for row in add_students(lesson.classroom, [NewStudent(name) for name in ("Di", "Ed")]):
        hall.submit(row.student, STARTER)
    make_exam(make_assignment(lesson.classroom, [haircut]))
    assert list(counts()) == few


@pytest.mark.parametrize(
    ("sat", "jump", "left"),
    [(5, 45, [15, 25, 15]), (5, -60, [15, 25, 15]), (90, -80, None), (5, 900, None)],
)
def test_sleep_or_a_clock_step_leaves_the_time_as_it_was(hall, lesson, sat, jump, left):
    hall.press("start")
    hall.give(10, lesson.bo)
    hall.wait(sat)
    hall.submit(lesson.ada, STARTER)
    by = timedelta(minutes=jump)
    with patch("django.utils.timezone.now", return_value=(at := timezone.now()) + by):
        clock.jumped.send(None, at=at, by=by)
        if left:
            assert hall.minutes_left() == left
            assert Attempt.objects.get().submitted_at <= timezone.now()
        assert (hall.submit(lesson.cy, STARTER) == "taken") == bool(left)
