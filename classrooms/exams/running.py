"""Setting a test, starting and ending it, and giving time. Call these under `editing_class`."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.sockets import recheck_sockets_of
from classrooms.assignments.variants import prepare_variants
from classrooms.assignments.work import has_been_started
from classrooms.exams.sittings import locked_sitting
from classrooms.groups.arrangements import Arrangement, Arrangements
from classrooms.marking.holding import hold_marks
from classrooms.models import Assignment, Enrolment, Exam
from classrooms.models.groups import MAX_EXTRA_PERCENT
from classrooms.wall.events import recheck_benches, tell_homes
from common.errors import Rejection

MAX_MINUTES = 240


@transaction.atomic
def make_exam(assignment: Assignment, **settings: object) -> Exam:
    """It waits to be started, unless the settings say when it starts."""
    if has_been_started(assignment):
        message = _("Students have already worked on this assignment. Set a new test instead.")
        raise Rejection("already-begun", message, status=409)
    exam = Exam.objects.create(assignment=assignment, **settings)
    hold_marks(assignment)
    store(exam)
    recheck_benches(assignment.classroom_id)
    return exam


@transaction.atomic
def turn_into_exam(assignment: Assignment) -> None:
    """It gets own variants, as a new test does."""
    make_exam(assignment)
    assignment.has_own_variants = True
    assignment.save(update_fields=["has_own_variants"])
    prepare_variants(assignment)


def unmake_exam(exam: Exam) -> None:
    _require_waiting(exam)
    exam.delete()
    hold_marks(exam.assignment, False)
    tell_homes(exam.assignment.classroom_id)


def store(exam: Exam) -> None:
    """After any change to its times, or to a student's."""
    most = exam.sittings.aggregate(minutes=Max("extra_minutes"), until=Max("extended_to"))
    latest = exam.end_after(exam.minutes_with(MAX_EXTRA_PERCENT, most["minutes"] or 0))
    exam.over_by = latest and max(latest, most["until"] or latest)
    # Someone who was free may now be sitting it.
    exam.announced_at = None
    exam.save()
    tell_homes(exam.assignment.classroom_id)


def start(exam: Exam) -> None:
    if not exam.has_started:
        exam.starts_at = timezone.now()
        store(exam)
        announce(exam)


def stop(exam: Exam) -> None:
    _require_started(exam)
    now = timezone.now()
    exam.stopped_at = exam.stopped_at or now
    exam.sittings.filter(extended_to__gt=now).update(extended_to=now)
    store(exam)


def add_time(exam: Exam, enrolments: Iterable[Enrolment], minutes: int) -> None:
    """Whoever's time is already up gets these minutes from now, and results are held again."""
    places, now = list(enrolments), timezone.now()
    arrangements = Arrangements([exam.assignment], places)
    for place in places:
        sitting = locked_sitting(exam, place)
        if exam.has_started:
            ends_at = arrangements.of(exam.assignment, place).due_at
            sitting.extended_to = max(now, ends_at or now) + timedelta(minutes=minutes)
        else:
            sitting.extra_minutes = min(sitting.extra_minutes + minutes, MAX_MINUTES)
        sitting.save(update_fields=["extended_to", "extra_minutes"])
    hold_marks(exam.assignment)
    store(exam)


def take_back_time(exam: Exam, enrolment: Enrolment) -> None:
    _require_waiting(exam)
    exam.sittings.filter(enrolment=enrolment).update(extra_minutes=0)
    store(exam)


def set_for(exam: Exam) -> list[Enrolment]:
    return [place for place, own in _arranged(exam) if own.is_given]


def still_sitting(exam: Exam) -> list[Enrolment]:
    return [place for place, own in _arranged(exam) if own.is_sitting]


def _arranged(exam: Exam) -> list[tuple[Enrolment, Arrangement]]:
    places = list(exam.assignment.classroom.enrolments.all())
    arrangements = Arrangements([exam.assignment], places)
    return [(place, arrangements.of(exam.assignment, place)) for place in places]


def reason_to_hold(assignment: Assignment) -> str | None:
    exam = Exam.objects.filter(assignment=assignment).first()
    if exam and (not exam.has_started or still_sitting(exam)):
        return _("A test's results can be released once everyone's time is up.")
    return None


def announce_started_exams() -> None:
    now = timezone.now()
    for exam in Exam.objects.filter(over_by__gt=now, starts_at__lte=now, announced_at=None):
        announce(exam)


@transaction.atomic
def announce(exam: Exam) -> None:
    """Closes the workbenches that were opened before the start, and calls their students."""
    Exam.objects.filter(id=exam.id).update(announced_at=timezone.now())
    for place in still_sitting(exam):
        recheck_sockets_of(place.student_id)
    tell_homes(exam.assignment.classroom_id)


def _require_waiting(exam: Exam) -> None:
    if exam.has_started:
        raise Rejection("started", _("This test has already started."), status=409)


def _require_started(exam: Exam) -> None:
    if not exam.has_started:
        raise Rejection("not-started", _("This test has not started yet."), status=409)
