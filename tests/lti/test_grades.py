"""Grades reach lti1p3platform's own service. Only the faults are made up."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.http import http_date

from accounts.personal_data import export_person
from challenges.models import Attempt
from classrooms.classes.records import delete_enrolment, export_class, steps_to_delete
from classrooms.classes.students import NewStudent, add_students
from classrooms.gradebook.changes import note_grades_changed
from classrooms.marking.holding import hold_marks
from classrooms.marking.releasing import release
from lti.exchange.calling import Caller
from lti.exchange.lease import Lease
from lti.exchange.turns import courses_due, forget_unlinked_classes, take_turn
from lti.grades.outbox import notify
from lti.grades.sending import CANVAS_SUBMISSION, _scores_url
from lti.models import Delivery, Listing, Notice
from lti.services import connector_for
from tests.lti.exchanging import Linked
from tests.lti.launching import Browser
from tests.services.lms import INSTRUCTOR
from tests.support.assignments import hand_in, make_assignment
from tests.support.programs import HAIRCUT, REFERENCE


def test_a_score_an_override_an_excusal_and_a_rejudge_arrive_in_order(graded):
    connector_for(graded.platform).forget_tokens()
    graded.lms.calls.clear()
    earlier = timezone.now().replace(microsecond=0) - timedelta(hours=1)
    hand_in(graded.assignment, graded.place(graded.ada).student, REFERENCE, at=earlier)
    graded.run()
    for decision in (62.5, "excused", "earned"):
        graded.decide(graded.ada, decision)
        graded.run()
    Attempt.objects.update(result=None, progress=35)
    note_grades_changed(graded.classroom)
    graded.run()
    call_command("rejudge", "--challenge", HAIRCUT, "--apply")
    graded.run()

    assert graded.points(graded.ada) == [20, 12.5, None, 20, 7, 20]
    assert graded.points(graded.bo) == []
    first, overridden, cleared, *_ = scores = graded.scores(graded.ada)
    assert first | {"timestamp": ""} == {
        "userId": graded.ada.id,
        "timestamp": "",
        "activityProgress": "Completed",
        "gradingProgress": "FullyGraded",
        "scoreGiven": 20,
        "scoreMaximum": 20,
        "submission": {"submittedAt": earlier.isoformat(timespec="milliseconds")},
    }
    assert overridden[CANVAS_SUBMISSION] == {"new_submission": False}
    assert (cleared["activityProgress"], cleared["gradingProgress"]) == ("Initialized", "NotReady")
    # Moodle drops the fraction.
    seconds = [score["timestamp"][:19] for score in scores]
    assert seconds == sorted(set(seconds))
    # One for the line item, and one for scores.
    assert graded.calls("/token") == 2
    assert not courses_due()
    assert "Arrived: 1" in graded.page()


def test_a_link_that_is_picked_and_launched_needs_nothing_more(lms, platform, haircut):
    course = lms.add_course()
    teacher, ada = course.add("Kim", INSTRUCTOR), course.add("Ada")
    [link] = Browser(lms).pick(teacher, course, challenges=HAIRCUT)
    student = Browser(lms)
    student.launch(ada, course, link)
    hand_in(student.user.enrolments.get().classroom.assignments.get(), student.user, REFERENCE)
    take_turn(courses_due().get().id)
    [score] = course.scores[link.line_item]
    assert (score["userId"], score["scoreGiven"]) == (ada.id, score["scoreMaximum"])


def test_rounding_keeps_a_grade_on_its_side_of_the_pass_mark(linked):
    linked.add_link(points=1)
    linked.run()
    linked.decide(linked.ada, 49.9)
    linked.decide(linked.bo, 0)
    linked.run()
    assert (linked.points(linked.ada), linked.points(linked.bo)) == ([0.49], [0])


def test_withheld_marks_stay_here_and_are_taken_back(graded):
    hold_marks(graded.assignment)
    hand_in(graded.assignment, graded.place(graded.ada).student, REFERENCE)
    graded.decide(graded.bo, 50)
    graded.run()
    graded.press("send")
    graded.run(hours=2)
    assert graded.calls("/scores") == 0
    assert "Marks not released yet" in graded.page()
    release(graded.assignment)
    graded.run()
    hold_marks(graded.assignment)
    graded.run()
    assert (graded.points(graded.ada), graded.points(graded.bo)) == ([20, None], [10, None])


def test_a_hold_stops_what_is_already_in_the_outbox(graded, monkeypatch):
    graded.decide(graded.ada, 50)
    graded.decide(graded.bo, 60)
    post = Caller.post
    monkeypatch.setattr(
        Caller, "post", lambda *given: [post(*given), hold_marks(graded.assignment)]
    )
    graded.run()
    assert sorted(map(graded.points, (graded.ada, graded.bo)), key=len)[0] == []


def test_a_change_without_a_notice_is_found_within_the_hour(graded):
    graded.decide(graded.ada, 50)
    graded.run()
    graded.assignment.overrides.update(grade=75)
    assert "On the way: 1" in graded.page()
    graded.run(hours=1)
    graded.run(hours=1)
    assert graded.points(graded.ada) == [10, 15]


def test_a_notice_is_one_statement_of_the_change_s_transaction(graded):
    ada = graded.place(graded.ada).student

    def statements():
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            hand_in(graded.assignment, ada, REFERENCE)
            transaction.set_rollback(True)
        return [query["sql"] for query in queries if "lti_" in query["sql"]]

    assert [sql[:6] for sql in statements()] == ["INSERT"]
    assert not Notice.objects.exists()
    graded.course.delete()
    forget_unlinked_classes()
    assert statements() == []


def test_an_outage_is_waited_out_ever_longer_and_only_the_newest_grade_goes(graded):
    graded.fail("/scores", 503)
    graded.decide(graded.ada, 10)
    graded.decide(graded.bo, 20)
    tries = []
    for seconds in (0, 1, 4, 5, 5, 10, 10):
        graded.run(seconds=seconds)
        tries.append(graded.calls("/scores"))
    assert tries == [1, 1, 2, 2, 3, 3, 4]
    graded.decide(graded.ada, 90)
    graded.run()
    assert "2 grades have not reached Test LMS" in graded.page("gradebook/")
    assert "2 have not arrived" in graded.client.get("/classes/today/").text
    page = graded.page()
    assert "The LMS is not answering" in page
    assert "Ada Lovelace" in page
    graded.mend()
    graded.press("retry")
    graded.run()
    assert (graded.points(graded.ada), graded.points(graded.bo)) == ([18], [4])
    assert "No grade is waiting" in graded.page("gradebook/")
    assert "not answering" not in graded.page()


def test_a_score_whose_answer_was_lost_is_still_undone(graded, monkeypatch):
    answer = graded.lms.answer

    def lose(request):
        answered = answer(request)
        return (504, {}, "") if request["path"].endswith("/scores") else answered

    with monkeypatch.context() as patched:
        patched.setattr(graded.lms, "answer", lose)
        graded.decide(graded.ada, 50)
        graded.run()
    graded.decide(graded.ada, "earned")
    graded.run(seconds=5)
    assert graded.points(graded.ada) == [10, None]


@pytest.mark.slow
@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_for_the_whole_platform_and_against_the_button(graded, as_date):
    other = Linked(graded.lms, graded.platform, graded.version, graded.clock)
    other.add_link()
    graded.run()
    after = http_date(timezone.now().timestamp() + 600) if as_date else "600"
    graded.fail("/scores", 503 if as_date else 429, **{"Retry-After": after})
    graded.decide(graded.ada, 50)
    graded.run()
    graded.mend()
    other.decide(other.ada, 50)
    graded.press("retry")
    graded.run(minutes=5)
    assert graded.calls("/scores") == 1
    assert "slow down" in other.page()
    graded.run(minutes=5)
    assert graded.points(graded.ada) == other.points(other.ada) == [10]


def canvas(message):
    return {"errors": {"type": "unprocessable_entity", "message": message}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "status", "body", "words", "calls"),
    [
        ("/scores", 403, "403 Forbidden (Rate Limit Exceeded)", "slow down", 1),
        ("/scores", 422, canvas("This course has concluded. AGS"), "course has ended", 1),
        ("/scores", 422, canvas("This assignment is still unpublished"), "Publish it there", 1),
        ("/scores", 422, canvas("User not found in course <b>"), "course &lt;b&gt;", 2),
        ("/scores", 400, canvas("before last updated timestamp of"), "newer grade", 2),
        ("/scores", 409, "", "newer grade", 2),
        ("/scores", 400, "", "The LMS refused", 2),
        ("/scores", 500, {"message": "a\0b"}, "error of its own", 2),
        ("/scores", 401, "", "does not allow this", 2),
        ("/token", 400, {"error": "invalid_client"}, "400 invalid_client", 0),
        ("/token", 200, {}, "made no sense", 0),
    ],
)
def test_a_refusal_is_explained_and_loses_nothing(graded, ending, status, body, words, calls):
    if ending == "/token":
        connector_for(graded.platform).forget_tokens()
    graded.fail(ending, status, body)
    graded.decide(graded.ada, 50)
    graded.decide(graded.bo, 60)
    graded.run()
    assert graded.calls("/scores") == calls
    page = graded.page()
    assert words in page
    assert "Not arrived: 2" in page
    graded.mend()
    graded.run(minutes=2)
    assert (graded.points(graded.ada), graded.points(graded.bo)) == ([10], [12])


@pytest.mark.slow
@pytest.mark.parametrize(
    "refusal", [(401, {}, ""), (422, {}, canvas("The maximum number of allowed attempts has"))]
)
def test_a_forgotten_token_or_a_limit_on_attempts_costs_one_more_call(graded, refusal):
    once = [refusal]
    graded.lms.fault = lambda method, path: path.endswith("/scores") and once and once.pop()
    hand_in(graded.assignment, graded.place(graded.ada).student, REFERENCE)
    graded.run()
    [score] = graded.scores(graded.ada)
    assert (CANVAS_SUBMISSION in score) == (refusal[0] == 422)


def test_one_worker_has_a_course_until_its_lease_runs_out(graded):
    graded.decide(graded.ada, 50)
    assert Lease(graded.course).take()
    take_turn(graded.course.id)
    assert graded.calls("/scores") == 0
    graded.run(seconds=61)
    assert graded.points(graded.ada) == [10]


def test_work_that_was_set_here_is_sent_only_while_the_teacher_wants(graded):
    graded.assignment = make_assignment(graded.classroom, [graded.version], title="Extra")
    graded.decide(graded.ada, 50)
    graded.run()
    assert "Not sent to the LMS" in graded.page()
    graded.press("send")
    graded.press("send")
    graded.run()
    graded.press("stop")
    graded.decide(graded.ada, 70)
    graded.run()
    assert graded.points(graded.ada) == [50]
    graded.press("send")
    graded.run()
    assert graded.points(graded.ada) == [50, 70]
    assert len(graded.there.line_items) == 2


def test_a_platform_that_is_switched_off_is_not_called(graded):
    graded.platform.is_active = False
    graded.platform.save()
    graded.lms.calls.clear()
    graded.decide(graded.ada, 50)
    graded.run(days=1)
    assert graded.lms.calls == []
    assert "switched this LMS off" in graded.page()
    graded.platform.is_active = True
    graded.platform.save()
    graded.run(minutes=1)
    assert graded.points(graded.ada) == [10]


def test_a_moodle_line_item_keeps_its_query():
    item = "https://moodle.example/mod/lti/services.php/2/lineitems/7/lineitem"
    assert _scores_url(f"{item}?type_id=1") == f"{item}/scores?type_id=1"


def test_the_outbox_is_exported_and_erased_with_its_student(graded):
    graded.decide(graded.ada, 50)
    graded.decide(graded.bo, 60)
    graded.run()
    place = graded.place(graded.ada)
    exported = export_person(place.student)
    assert [(row["points"], row["outOf"]) for row in exported["lmsGrades"]] == [(10, 20)]
    assert [row["name"] for row in exported["lmsListings"]] == ["Ada Lovelace"]
    assert len(export_class(graded.classroom)["lmsGrades"]) == 2
    delete_enrolment(place)
    assert [row.person.subject for row in Delivery.objects.all()] == [graded.bo.id]


def test_deleting_a_class_takes_no_grade_from_the_lms(graded):
    hand_in(graded.assignment, graded.place(graded.ada).student, REFERENCE)
    graded.run()
    for step in steps_to_delete(graded.classroom, None):
        step.write()
        notify(graded.course.classroom_id)
        graded.run()
    assert graded.points(graded.ada) == [20]
    forget_unlinked_classes()
    assert not any(model.objects.exists() for model in (Delivery, Listing, Notice))


@pytest.mark.slow
def test_the_pages_make_as_many_queries_for_a_larger_class(graded):
    def count():
        add_students(graded.classroom, [NewStudent("By Hand")])
        graded.decide(graded.there.members[-1], 50)
        graded.run()
        with CaptureQueriesContext(connection) as queries:
            graded.page(), graded.page("gradebook/")
        return len(queries)

    count()
    few = count()
    for number in range(10):
        graded.there.add(f"Student {number}")
    graded.add_link()
    graded.run(days=1)
    assert count() == few
