import re
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from challenges.models import Attempt, Workspace
from classrooms.assignments.signals import attempt_scored
from classrooms.class_data import class_parts
from tests.support.assignments import another_challenge, hand_in, make_assignment
from tests.support.people import make_class, make_person
from tests.support.programs import HAIRCUT, REFERENCE, STARTER

FORM = {"challenges": [HAIRCUT], "measure": "progress", "pass_mark": "50"}


def create(lesson, **fields):
    page = lesson.client.post(f"{lesson.assignments}new/", FORM | fields)
    return lesson.classroom.assignments.last() if page.status_code == 302 else page.text


def submit(lesson, user):
    body = {"id": str(uuid.uuid4()), "program": STARTER, "context": lesson.assignment.context_key}
    address = f"/api/v1/challenges/{HAIRCUT}/attempts"
    return lesson.client_of(user).post(address, body, "application/json").status_code


def save_blocks(student, version, context):
    Workspace.objects.create(
        owner=student, challenge=version.challenge, context=context, saved_at=timezone.now()
    )


def test_challenges_keep_the_posted_order_and_their_version(lesson):
    another_challenge("second")
    assignment = create(lesson, challenges=["second", HAIRCUT, "second"])
    assert assignment.title == "Second"
    another_challenge("second", brief="Changed")

    def saved(**fields):
        form = FORM | {"challenges": [HAIRCUT, "second"]} | fields
        lesson.client.post(f"{lesson.assignments}{assignment.id}/", form)
        return [(row.version.challenge.slug, row.version.number) for row in assignment.items.all()]

    assert saved() == [(HAIRCUT, 1), ("second", 1)]
    setup = (
        lesson.client_of(lesson.ada).get(f"/assignments/{assignment.id}/second/").context["setup"]
    )
    assert (setup["challenge"]["version"], setup["aids"]) == (1, False)
    assert saved(use_newest="on") == [(HAIRCUT, 1), ("second", 2)]


@pytest.mark.parametrize(
    ("field", "typed", "utc"),
    [
        ("due_at", "2030-01-15T15:30", datetime(2030, 1, 15, 14, 30, tzinfo=UTC)),
        ("due_at", "2030-07-15T15:30", datetime(2030, 7, 15, 13, 30, tzinfo=UTC)),
        # This hour happens twice.
        ("opens_at", "2030-10-27T02:30", datetime(2030, 10, 27, 0, 30, tzinfo=UTC)),
        ("due_at", "2030-10-27T02:30", datetime(2030, 10, 27, 1, 30, tzinfo=UTC)),
    ],
)
def test_times_are_entered_and_shown_on_the_class_clock(lesson, field, typed, utc):
    assignment = create(lesson, **{field: typed})
    assert getattr(assignment, field) == utc
    assert f'value="{typed}"' in lesson.client.get(f"{lesson.assignments}{assignment.id}/").text
    assert f"2030, {typed[-5:]} CE" in lesson.client_of(lesson.ada).get("/my/").text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"due_at": "2030-03-31T02:30"}, "clocks go forward"),
        ({"opens_at": "2030-03-31T02:00"}, "clocks go forward"),
        ({"due_at": "0001-01-01T00:00"}, "Enter a date and a time"),
        ({"due_at": "soon"}, "Enter a date and a time"),
        ({"due_at": "2030-03-01"}, "time of day"),
        ({"opens_at": "2030-01-02T10:00", "due_at": "2030-01-01T10:00"}, "must come after"),
        ({"challenges": []}, "at least one challenge"),
        ({"challenges": ["unknown"]}, "no longer offered"),
        ({"pass_mark": "101"}, "less than or equal to 100"),
    ],
)
def test_a_bad_form_names_the_cause_and_keeps_what_was_typed(lesson, fields, cause):
    page = create(lesson, title="Kept", **fields)
    assert cause in page
    assert 'value="Kept"' in page
    assert lesson.classroom.assignments.count() == 1


def test_only_the_class_gets_in_and_students_see_only_their_own(lesson):
    stranger = make_person("teacher")
    outsider = make_class(stranger, ["Di"]).enrolments.get().student
    attempt = f"/api/v1/attempts/{hand_in(lesson.assignment, lesson.ada, STARTER).id}"
    people = [lesson.ada, lesson.bo, lesson.teacher, stranger, outsider]

    def statuses(address):
        return [lesson.client_of(person).get(address).status_code for person in people]

    assert statuses(lesson.work) == statuses(f"{lesson.work}trail/") == [200, 200, 200, 404, 404]
    assert statuses(attempt) == [200, 404, 200, 404, 404]
    assert statuses(lesson.details(lesson.ada)) == [403, 403, 200, 404, 403]
    assert [submit(lesson, person) for person in people] == [202, 202, 202, 404, 404]
    assert Client().get(lesson.work).status_code == 302


def test_before_it_opens_only_teachers_get_in(lesson):
    lesson.change(opens_at=timezone.now() + timedelta(days=1))
    student = lesson.client_of(lesson.ada)
    assert "This assignment opens on" in student.get(lesson.work).text
    home = student.get("/my/").text
    assert "First cuts" in home
    # Practice is offered from the catalogue, whatever is assigned.
    assigned = re.sub(r'(?s)<section class="card practice".*?</section>', "", home)
    assert "Neat Short Haircut" not in assigned
    assert (submit(lesson, lesson.ada), submit(lesson, lesson.teacher)) == (404, 202)


def test_an_archived_class_takes_no_work_and_keeps_its_grades(lesson):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    lesson.classroom.archived_at = timezone.now()
    lesson.classroom.save()
    assert submit(lesson, lesson.ada) == 409
    assert "First cuts" not in lesson.client_of(lesson.ada).get("/my/").text
    assert "100.0" in lesson.client.get(lesson.book).text


def test_a_score_is_signalled_and_moves_the_student_on(lesson):
    lesson.assignment.items.create(position=2, version=another_challenge("second"))
    heard = []

    def listen(assignment, attempt, **_):
        heard.append((assignment, attempt.progress))

    attempt_scored.connect(listen)
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    attempt_scored.disconnect(listen)
    assert heard == [(lesson.assignment, 100)]
    student = lesson.client_of(lesson.ada)
    home = student.get("/my/").text
    assert all(words in home for words in ("<h2>Second</h2>", "Best: 100.0", "3 stars of 3"))
    trail = student.get(f"{lesson.work}trail/").text
    assert all(words in trail for words in ("Best progress: 100.0", "Next: Second"))


def test_deleting_says_what_goes_and_takes_nothing_else(lesson, haircut):
    other = make_assignment(lesson.classroom, [haircut])
    for assignment in (lesson.assignment, other):
        hand_in(assignment, lesson.ada, STARTER)
        save_blocks(lesson.ada, haircut, assignment.context_key)
    address = f"{lesson.assignments}{lesson.assignment.id}/delete/"
    assert [count for _, count in lesson.client.get(address).context["losses"]] == [1, 1]
    lesson.client.post(address)
    assert lesson.classroom.assignments.get() == other
    assert Attempt.objects.get().context == Workspace.objects.get().context == other.context_key


def test_an_enrolments_work_is_registered_for_export_and_deletion(lesson, haircut):
    for name, enrolment in lesson.enrolments.items():
        hand_in(lesson.assignment, enrolment.student, STARTER)
        save_blocks(enrolment.student, haircut, lesson.assignment.context_key)
        lesson.assignment.overrides.create(enrolment=enrolment, grade=7, note=name)
        lesson.assignment.extensions.create(enrolment=enrolment, due_at=timezone.now())
    save_blocks(lesson.ada, haircut, "practice")
    ada = lesson.enrolments["Ada"]
    exported = {part.name: [*map(part.export, part.rows_of(ada))] for part in class_parts()}
    mine = ("attempts", "workspaces", "overrides", "extensions")
    assert [len(exported[name]) for name in mine] == [1, 1, 1, 1]
    assert exported["overrides"][0]["note"] == "Ada"
    for part in reversed(class_parts()):
        part.rows(lesson.classroom).delete()
    assert (Attempt.objects.count(), Workspace.objects.get().context) == (0, "practice")
