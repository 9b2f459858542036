from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from accounts.models import AuditEntry, User
from challenges.models import Attempt
from classrooms.classes.students import NewStudent, add_students, enrol, leave_class
from classrooms.models import Classroom
from classrooms.retention.expiry import months_before
from operations.tasks import clear_expired
from tests.support.assignments import hand_in, make_assignment
from tests.support.classes import SampleClass, card_of, client_of
from tests.support.programs import REFERENCE
from tests.support.schools import logged, make_school_class

PAGE = "/administration/old-records/"


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on by some days, and then does the housekeeping."""
    real, passed = timezone.now, []
    monkeypatch.setattr(timezone, "now", lambda: real() + timedelta(days=sum(passed)))

    def wait(days):
        passed.append(days)
        clear_expired()

    return wait


def choose(hill, months):
    assert client_of(hill.head.user).post(PAGE, {"months": months}).status_code == 302


def archive(room):
    Classroom.objects.filter(id=room.id).update(archived_at=timezone.now())


def classes():
    return {room.name for room in Classroom.objects.all()}


def students():
    return {user.name for user in User.objects.filter(role="student")}


def test_nothing_goes_until_a_period_is_saved_and_its_notice_is_over(hill, haircut, wait):
    hand_in(make_assignment(hill.room, [haircut]), hill.ada.student, REFERENCE)
    elsewhere = SampleClass("Cy Stone", name="9C").classroom
    for room in (hill.room, elsewhere):
        archive(room)
    wait(4000)
    # Without its tags, whose random tokens can spell a class's name.
    preview = strip_tags(client_of(hill.head.user).get(PAGE, {"months": 12}).text)
    assert ("7B" in preview, "9C" in preview, "Use this period" in preview) == (True, False, True)
    wait(40)
    choose(hill, 12)
    for page in ("/classes/", "/classes/today/"):
        assert "will be deleted on" in client_of(hill.teacher.user).get(page).text
    wait(29)
    assert classes() == {"7B", "9C"}
    wait(2)
    assert (classes(), students(), Attempt.objects.count()) == ({"9C"}, {"Cy Stone"}, 0)
    assert logged(hill.school)[-1][:4] == ("The server", "Deleted a class", "", "7B")


def test_a_class_has_its_warning_even_after_the_server_was_off(hill, wait):
    choose(hill, 6)
    archive(hill.room)
    wait(1000)
    wait(29)
    assert "Keep this class" in client_of(hill.teacher.user).get(f"{hill.url}students/").text
    wait(2)
    assert classes() == set()


@pytest.mark.parametrize(("path", "body"), [("keep/", {}), ("archive/", {"restore": "1"})])
def test_a_teacher_keeps_a_class_for_another_period(hill, wait, path, body):
    leave_class(hill.ben)
    archive(hill.room)
    wait(400)
    choose(hill, 12)
    client_of(hill.teacher.user).post(f"{hill.url}settings/{path}", body)
    wait(300)
    assert (Classroom.objects.get().erase_at, len(students())) == (None, 2)
    wait(40)
    wait(31)
    assert classes() == set()


def test_switching_off_takes_the_warnings_back(hill, wait):
    wait(400)
    choose(hill, 12)
    assert Classroom.objects.get().erase_at
    choose(hill, 0)
    wait(400)
    assert Classroom.objects.get().erase_at is None


def test_a_class_that_was_never_archived_stays_while_it_is_used(hill, haircut, wait):
    planned, _abandoned = (make_school_class(hill.teacher.user, name) for name in ("8B", "Old"))
    make_assignment(planned, [haircut], due_at=timezone.now() + timedelta(days=400))
    choose(hill, 12)
    wait(350)
    assert Classroom.objects.get(name="7B").erase_at
    Client().post("/sign-in/card/", {"token": card_of(hill.ada).token})
    wait(40)
    assert (classes(), len(students())) == ({"7B", "8B"}, 2)
    assert Classroom.objects.get(name="7B").erase_at is None


def test_only_students_who_are_gone_for_good_go_with_old_entries(hill, wait):
    returning, recent = add_students(hill.room, [NewStudent("Cy"), NewStudent("Dee")])
    next_room = make_school_class(hill.teacher.user, "8B")
    enrol(hill.ada.student, next_room)
    for seat in (hill.ada, hill.ben, returning):
        leave_class(seat)
    choose(hill, 12)
    wait(300)
    leave_class(recent)
    for seat in (hill.ada, returning):
        client_of(seat.student)
    wait(70)
    assert students() == {"Ada Quill", "Cy", "Dee"}
    assert "erasure.period" not in AuditEntry.objects.values_list("action", flat=True)


@pytest.mark.parametrize(
    ("now", "months", "then"),
    [
        ((2031, 8, 31), 6, (2031, 2, 28)),
        ((2032, 2, 29), 12, (2031, 2, 28)),
        ((2031, 6, 5), 18, (2029, 12, 5)),
    ],
)
def test_months_are_the_calendar_s(now, months, then):
    assert months_before(datetime(*now, tzinfo=UTC), months) == datetime(*then, tzinfo=UTC)
