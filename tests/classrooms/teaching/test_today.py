from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.sign_ins import home_of
from classrooms.models import Activity, Marking
from classrooms.wall import presence
from classrooms.wall.activity import note_opening
from classrooms.wall.hands import set_hand
from classrooms.wall.tiles import read_wall
from tests.support.assignments import hand_in, make_assignment
from tests.support.people import make_class, make_person
from tests.support.programs import INTO_THE_HEAD, REFERENCE

TODAY = "/classes/today/"
DAY = timedelta(days=1)


def test_a_teacher_lands_on_today_once_work_is_set(lesson):
    assert home_of(lesson.teacher) == TODAY
    assert home_of(lesson.ada) == "/my/"
    lesson.assignment.delete()
    assert home_of(lesson.teacher) == "/classes/"


def test_what_is_due_and_what_waits(lesson, haircut):
    now, other = timezone.now(), make_class(lesson.teacher, ["Di"])
    lesson.change(due_at=now - 2 * DAY)
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    Marking.objects.create(assignment=lesson.assignment, is_held=True)
    lesson.assignment.extensions.create(enrolment=lesson.enrolments["Bo"], due_at=now + DAY)
    for title, days in [("Soon", 2), ("Far", 9), ("Long ago", -9)]:
        make_assignment(other, [haircut], title, due_at=now + days * DAY)
    make_assignment(make_class(make_person("teacher", "Else"), ["Ed"]), [haircut], due_at=now + DAY)
    page = lesson.client.get(TODAY).context
    due = [(it.summary.assignment.title, it.summary.expected, it.missing) for it in page["due"]]
    assert due == [("Soon", 1, []), ("First cuts", 3, ["Cy"])]
    assert [(it.title, it.amount) for it in page["waiting"]] == [("First cuts", "1 to mark")]
    lesson.teacher.taught_classes.update(archived_at=now)
    page = lesson.client.get(TODAY).context
    assert (page["due"], page["waiting"]) == ([], [])


def test_who_needs_help_agrees_with_the_wall(lesson, haircut):
    def needs(address=TODAY):
        found = lesson.client.get(address).context["needs"]
        return [
            (it.enrolment.student.name, it.stuck and it.stuck["rule"], it.is_now) for it in found
        ]

    for _ in range(3):
        hand_in(lesson.assignment, lesson.ada, {"nodes": [*INTO_THE_HEAD["nodes"]] * (_ + 1)})
    idle = note_opening(lesson.enrolments["Bo"], lesson.assignment, haircut)
    Activity.objects.update(progressed_at=timezone.now() - timedelta(minutes=11))
    assert needs() == [("Ada", "refusals", False)]
    presence.arrive(lesson.bo, idle)
    set_hand(lesson.enrolments["Cy"], True)
    assert needs() == [("Cy", None, True), ("Bo", "minutes", True), ("Ada", "refusals", False)]
    assert needs(f"/classes/{lesson.classroom.id}/concepts/") == needs()[:2]
    tiles = read_wall(lesson.classroom.id)[0].values()
    assert [tile["name"] for tile in tiles if tile["work"] and tile["work"]["stuck"]] == ["Bo"]


def test_queries_do_not_grow_with_the_classes(lesson, haircut):
    def queries_with_another_class():
        classroom = make_class(lesson.teacher, ["Di", "Ed"])
        assignment = make_assignment(classroom, [haircut], due_at=timezone.now() + DAY)
        Marking.objects.create(assignment=assignment, is_held=True)
        for enrolment in classroom.enrolments.all():
            hand_in(assignment, enrolment.student, INTO_THE_HEAD)
        Activity.objects.update(refusals_in_a_row=3)
        with CaptureQueriesContext(connection) as queries:
            assert lesson.client.get(TODAY).status_code == 200
        return len(queries)

    assert len({queries_with_another_class() for _ in range(3)}) == 1
