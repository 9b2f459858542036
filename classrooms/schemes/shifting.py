"""Moving a class's lessons to a changed calendar. A preview is the same `Move`s."""

from dataclasses import dataclass, field
from datetime import date, datetime

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Role
from classrooms.assignments.work import attempts_in, workspaces_in
from classrooms.models import Assignment, ScheduledLesson, Timetable
from classrooms.schemes.calendar import Calendar, Dates
from classrooms.wall.events import tell_homes


@dataclass
class Move:
    lesson: ScheduledLesson
    old_day: date
    new_day: date
    # What its assignment will have.
    opens_at: datetime | None
    due_at: datetime | None
    # What stays as it is, and why.
    notes: list[str] = field(default_factory=list)


def lessons_of(timetable: Timetable) -> list[ScheduledLesson]:
    return list(timetable.lessons.select_related("assignment__exam"))


def dates_of(lessons: list[ScheduledLesson], calendar: Calendar) -> list[Dates]:
    return calendar.dates([(lesson.slot, lesson.due_after) for lesson in lessons])


def worked_on(assignments: list[Assignment]) -> set[int]:
    """The ids of those in which a student has work or a grade."""
    keys: set[str] = set()
    for rows in (attempts_in(assignments), workspaces_in(assignments)):
        theirs = rows.filter(owner__role=Role.STUDENT).order_by()
        keys.update(theirs.values_list("context", flat=True).distinct())
    graded = _among(assignments, "overrides") | _among(assignments, "carried")
    graded |= _among(assignments, "reviews")
    return graded | {each.id for each in assignments if each.context_key in keys}


def _among(assignments: list[Assignment], relation: str) -> set[int]:
    having = Q(id__in=[each.id for each in assignments], **{f"{relation}__isnull": False})
    return set(Assignment.objects.filter(having).values_list("id", flat=True).distinct())


def moves_to(timetable: Timetable, calendar: Calendar) -> list[Move]:
    lessons = lessons_of(timetable)
    assignments = [lesson.assignment for lesson in lessons if lesson.assignment]
    begun = worked_on(assignments)
    with_own_dates = _among(assignments, "extensions") | _among(assignments, "group_terms__due_at")
    before, after = dates_of(lessons, Calendar.of(timetable)), dates_of(lessons, calendar)
    moves = []
    for lesson, old, new in zip(lessons, before, after, strict=True):
        move = Move(lesson, old.day, new.day, new.opens_at, new.due_at)
        if old == new or (old.day == new.day and not lesson.assignment):
            continue
        if lesson.assignment:
            _hold_back(move, lesson.assignment, is_begun=lesson.assignment.id in begun)
        if lesson.assignment_id in with_own_dates:
            move.notes.append(_("Extensions and groups' due times stay as they are."))
        moves.append(move)
    return moves


def _hold_back(move: Move, assignment: Assignment, is_begun: bool) -> None:
    """A shift never undoes a teacher's choice, hides a student's work, or makes it late."""

    def keep(name: str, why: str) -> None:
        if getattr(move, name) != getattr(assignment, name):
            setattr(move, name, getattr(assignment, name))
            move.notes += [why] * (why not in move.notes)

    if hasattr(assignment, "exam"):
        keep("opens_at", _("It is a test, so its times stay."))
        keep("due_at", _("It is a test, so its times stay."))
    if assignment.opens_at != move.lesson.opens_at:
        keep("opens_at", _("Its opening time was set by hand, and stays."))
    if assignment.due_at != move.lesson.due_at:
        keep("due_at", _("Its due time was set by hand, and stays."))
    if is_begun:
        keep("opens_at", _("Students have begun it, so its opening time stays."))
        if move.due_at and assignment.due_at and move.due_at < assignment.due_at:
            keep("due_at", _("Students have begun it, so it is not made due sooner."))
    if move.opens_at and move.due_at and move.due_at <= move.opens_at:
        for name in ("opens_at", "due_at"):
            keep(name, _("It would be due before it opens, so both times stay."))
    if is_begun and move.due_at != assignment.due_at:
        move.notes.append(_("Grades stay. Work handed in by the new due time is not late."))


@transaction.atomic
def shift(timetable: Timetable, calendar: Calendar, moves: list[Move]) -> None:
    timetable.starts_on, timetable.weekdays = calendar.starts_on, calendar.weekdays
    timetable.holidays = calendar.holidays
    timetable.save()
    for move in moves:
        if assignment := move.lesson.assignment:
            for name in ("opens_at", "due_at"):
                if (moment := getattr(move, name)) != getattr(assignment, name):
                    setattr(assignment, name, moment)
                    setattr(move.lesson, name, moment)
            assignment.save(update_fields=["opens_at", "due_at"])
            move.lesson.save(update_fields=["opens_at", "due_at"])
    tell_homes(timetable.classroom_id)
