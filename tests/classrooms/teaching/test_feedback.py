import json
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.personal_data import export_person
from classrooms.classes.students import NewStudent, add_students
from classrooms.marking.holding import hold_marks
from classrooms.marking.queue import waiting_to_be_marked
from classrooms.models import Marking, Remark, Report
from classrooms.reports.skills import SKILLS, skills_of
from simulator.learning.mastery import Learner, Submission
from tests.support.assignments import hand_in, make_assignment
from tests.support.people import make_person
from tests.support.programs import REFERENCE

pytestmark = pytest.mark.django_db


@pytest.fixture
def marking(lesson):
    """Ada has handed in, and the ready-made rubric counts for 40%."""
    lesson.attempt = hand_in(lesson.assignment, lesson.ada, REFERENCE)
    lesson.tab = f"/classes/{lesson.classroom.id}/feedback/"
    lesson.queue = f"{lesson.tab}{lesson.assignment.id}/"
    lesson.reports = f"/classes/{lesson.classroom.id}/reports/"
    lesson.own_page = f"/my/feedback/{lesson.assignment.id}/"
    lesson.automatic = lesson.grade_of(lesson.ada).value
    colleague = make_person("teacher", "Colleague")
    lesson.classroom.teachers.add(colleague)
    lesson.colleague = lesson.client_of(colleague)
    assert save_rubric(lesson, rubric_form(lesson)).status_code == 302
    return lesson


def rubric_form(lesson):
    form = lesson.client.get(f"{lesson.queue}rubric/").context["form"]
    values = {box.name: box.value() for box in form if box.value() not in (None, False)}
    return values | {"seen": form.guard.seen}


def save_rubric(lesson, form, **changes):
    return lesson.client.post(f"{lesson.queue}rubric/", form | changes)


def send(lesson, method, part="", client=None, **body):
    path = f"/api/v1{lesson.queue}{lesson.enrolments['Ada'].id}{part}"
    data = json.dumps(body, default=str)
    return (client or lesson.client).generic(method, path, data, "application/json")


def mark(lesson, levels="123"):
    seen = send(lesson, "GET").json()["review"]["levels"]
    for criterion, level in zip("012", levels, strict=True):
        send(lesson, "PUT", "/level", criterion=criterion, level=level, seen=seen.get(criterion))
    return send(lesson, "PUT", "/done", newest=lesson.attempt.id)


def release(lesson):
    assert lesson.client.post(f"{lesson.queue}release/").status_code == 302


def waiting(lesson):
    return sum(waiting_to_be_marked([lesson.classroom]).values())


def seen_by_ada(lesson):
    client = lesson.client_of(lesson.ada)
    pages = [client.get(path).text for path in ("/my/", lesson.own_page, f"{lesson.work}trail/")]
    return [*pages, json.dumps(export_person(lesson.ada)["feedback"])]


def test_a_released_rubric_gives_one_grade_everywhere(marking):
    assert marking.automatic == 100
    send(
        marking,
        "POST",
        "/remarks",
        id=uuid4(),
        text="<b>Tidy!",
        attempt=marking.attempt.id,
        place=2,
    )
    assert mark(marking).json()["sum"].endswith("= 90.0")
    assert marking.grade_of(marking.ada).value == 100
    assert "Rubric to come" in marking.client.get(marking.book).text
    assert not any("Tidy!" in page for page in seen_by_ada(marking))

    release(marking)
    home, own_page, _trail, export = seen_by_ada(marking)
    for page in (home, own_page):
        assert "Automatic 100.0 × 60% + rubric 75.0 × 40% = 90.0" in page
        assert "Block 2</span> &lt;b&gt;Tidy!" in page
    assert "Tidy!" in export
    assert "Tidy!" not in seen_by_ada(marking)[0]
    for path in (marking.book, f"{marking.book}export/csv/", f"{marking.reports}all/"):
        assert b"90" in marking.client.get(path).getvalue().split(b"Ada", 1)[1].split(b"Bo<")[0]

    mark(marking, "000")
    assert marking.grade_of(marking.ada).value == 90
    release(marking)
    assert marking.grade_of(marking.ada).value == 70


def test_decisions_win_and_no_rubric_changes_nothing(marking):
    mark(marking)
    release(marking)
    for decided in (12, None):
        marking.assignment.overrides.update_or_create(
            enrolment=marking.enrolments["Ada"], defaults={"grade": decided}
        )
        assert marking.grade_of(marking.ada).value == decided
    marking.assignment.overrides.all().delete()
    save_rubric(marking, rubric_form(marking), has_rubric="")
    assert marking.grade_of(marking.ada).value == marking.automatic


def test_work_that_the_teacher_has_not_seen_stays_in_the_queue(marking):
    assert waiting(marking) == 1
    assert send(marking, "PUT", "/done", newest=marking.attempt.id).status_code == 422
    mark(marking)
    assert waiting(marking) == 0
    again = hand_in(marking.assignment, marking.ada, REFERENCE)
    assert mark(marking).json()["state"] == "again"
    assert waiting(marking) == 1
    send(marking, "PUT", "/done", newest=again.id)
    mark(marking)
    assert waiting(marking) == 0
    save_rubric(marking, rubric_form(marking), criterion3="Teamwork")
    assert waiting(marking) == 1
    Marking.objects.all().delete()
    assert waiting(marking) == 0


def test_two_teachers_never_erase_each_other(marking):
    send(marking, "PUT", "/level", criterion="0", level="3")
    send(marking, "PUT", "/level", marking.colleague, criterion="1", level="0")
    clash = send(marking, "PUT", "/level", marking.colleague, criterion="0", level="1")
    assert clash.status_code == 409
    assert "Going further" in clash.text
    mine = uuid4()
    for _repeat in range(2):
        send(marking, "POST", "/remarks", id=mine, text="Mine")
    assert (
        send(marking, "POST", "/remarks", marking.colleague, id=mine, text="X").status_code == 409
    )
    assert send(marking, "DELETE", f"/remarks/{mine}", marking.colleague).status_code == 403
    review = send(marking, "POST", "/remarks", marking.colleague, id=uuid4(), text="Theirs").json()
    assert review["levels"] == {"0": "3", "1": "0"}
    assert [one["text"] for one in review["remarks"]] == ["Mine", "Theirs"]

    stale = rubric_form(marking)
    save_rubric(marking, stale, criterion0="Design")
    assert "Someone changed this" in save_rubric(marking, stale, weight="10").text
    assert Marking.objects.get().rubric["criteria"][0]["name"] == "Design"


@pytest.mark.parametrize(
    "body",
    [{"text": " "}, {"text": "x" * 1001}, {"place": 1}, {"attempt": uuid4(), "place": 1}],
    ids=["empty", "long", "half a pin", "unknown attempt"],
)
def test_a_bad_comment_is_refused(marking, body):
    answer = send(marking, "POST", "/remarks", **{"id": uuid4(), "text": "Good"} | body)
    assert answer.status_code in (404, 422)
    assert not Remark.objects.exists()


def test_held_marks_reach_neither_the_student_nor_the_report(marking):
    def shown():
        return [*seen_by_ada(marking)[:3], marking.client.get(f"{marking.reports}all/").text]

    hold_marks(marking.assignment)
    for page in shown():
        assert not any(sign in page for sign in ("100.0", "Passed", "solved", "/pictures/"))
    release(marking)
    assert all("100.0" in page for page in shown())
    assert "1 challenge solved" in shown()[-1]


def test_a_report_claims_only_what_was_solved():
    from challenges.catalogue.labels import CONCEPTS

    assert set(SKILLS) == set(CONCEPTS)
    work = [Submission(n, n, ["repeat"], 0, stars=3) for n in range(4)]
    work += [Submission(5, 5, ["if"], 0, stars=3), Submission(6, 6, ["lists"], 0, stars=0)]
    assert skills_of(Learner(work), 0) == ([(SKILLS["repeat"], 4)], [(SKILLS["if"], 1)])


def test_a_report_is_in_the_student_s_language_unless_the_teacher_chooses(marking):
    def languages():
        return [
            row.language for row in marking.client.get(f"{marking.reports}all/").context["pages"]
        ]

    marking.client_of(marking.ada).get("/my/", headers={"Accept-Language": "es"})
    assert languages() == ["es", "en", "en"]
    page = f"{marking.reports}{marking.enrolments['Ada'].id}/"
    seen = marking.client.get(page).context["form"].guard.seen
    marking.client.post(page, {"seen": seen, "comment": "Patient", "language": "zh-hans"})
    assert languages() == ["zh-hans", "en", "en"]
    assert (
        "Someone changed" in marking.colleague.post(page, {"seen": seen, "comment": "Quick"}).text
    )
    assert "To fit the page" in marking.client.post(page, {"comment": "a\n" * 5}).text
    assert Report.objects.get().comment == "Patient"


def test_the_pages_make_as_many_queries_for_a_larger_class(marking, haircut):
    def counts():
        ada = marking.client_of(marking.ada)
        asked = [(ada, "/my/")] + [
            (marking.client, path)
            for path in (marking.tab, marking.queue, marking.reports, f"{marking.reports}all/")
        ]
        for client, path in asked:
            client.get(path)
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            yield path, len(queries)

    mark(marking)
    release(marking)
    before = dict(counts())
    more = add_students(marking.classroom, [NewStudent(f"New {n}") for n in range(3)])
    second = make_assignment(marking.classroom, [haircut])
    Marking.objects.create(assignment=second, rubric=Marking.objects.get().rubric, weight=20)
    for row in [*more, marking.enrolments["Ada"]]:
        at = hand_in(second, row.student, REFERENCE).submitted_at
        review = second.reviews.create(enrolment=row, marked_until=at, released_at=at)
        review.remarks.create(author=marking.teacher, text="Good", is_released=True)
    assert dict(counts()) == before
