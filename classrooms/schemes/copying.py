"""A class's work as a scheme, and next year's class made from it."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from django.db import transaction

from accounts.models import User
from classrooms.exams.running import make_exam
from classrooms.gradebook.grades import with_items
from classrooms.models import Assignment, Classroom, Marking, ScheduledLesson, Timetable
from classrooms.schemes.applying import Placing, apply_scheme
from classrooms.schemes.calendar import Calendar
from classrooms.schemes.document import MAX_ENTRIES, Entry
from classrooms.schemes.settings import settings_of
from classrooms.schemes.shifting import dates_of
from classrooms.signals import class_copied
from common.codes import unused_code


@dataclass(frozen=True)
class Taught:
    """One lesson or assignment of a class, as it now is."""

    day: date
    lesson: ScheduledLesson | None
    assignment: Assignment | None


def timetable_of(classroom: Classroom) -> Timetable | None:
    return getattr(classroom, "timetable", None)


def taught_in(classroom: Classroom) -> list[Taught]:
    """The scheme's lessons, with the assignments that were set by hand among them by date."""
    rows = with_items(classroom.assignments.select_related("exam"))
    assignments: dict[int | None, Assignment] = {row.id: row for row in rows}
    taught = []
    if timetable := timetable_of(classroom):
        lessons = list(timetable.lessons.all())
        for lesson, dates in zip(lessons, dates_of(lessons, Calendar.of(timetable)), strict=True):
            taught.append(Taught(dates.day, lesson, assignments.pop(lesson.assignment_id, None)))
    zone = ZoneInfo(classroom.time_zone)
    for row in assignments.values():
        taught.append(Taught((row.opens_at or row.created_at).astimezone(zone).date(), None, row))
    return sorted(taught, key=lambda each: each.day)


def entries_of(classroom: Classroom, taught: list[Taught]) -> list[Entry]:
    days = sorted({each.day for each in taught})
    entries = []
    for position, each in enumerate(taught):
        fields: dict[str, object] = {
            "same_day": position > 0 and taught[position - 1].day == each.day
        }
        fields |= _lesson_fields(each.lesson) if each.lesson else {}
        if row := each.assignment:
            fields |= _assignment_fields(row)
            if not each.lesson or row.due_at != each.lesson.due_at:
                due = row.due_at and row.due_at.astimezone(ZoneInfo(classroom.time_zone)).date()
                fields["due_after"] = due and _lessons_between(days, each.day, due)
        entries.append(Entry.model_validate(fields))
    return entries


def _lesson_fields(lesson: ScheduledLesson) -> dict[str, object]:
    return {name: getattr(lesson, name) for name in ("title", "note", "plan", "due_after")}


def _assignment_fields(row: Assignment) -> dict[str, object]:
    return {
        "title": row.title,
        "instructions": row.instructions,
        "challenges": [item.version.challenge.slug for item in row.items.all()],
        "settings": settings_of(row),
    }


def _lessons_between(days: list[date], opens: date, due: date) -> int:
    """Work that had until a later day still has, even if no lesson fell between."""
    between = bisect_right(days, due) - bisect_right(days, opens)
    return min(max(between, int(due > opens)), MAX_ENTRIES)


@transaction.atomic
def copy_class(source: Classroom, name: str, teachers: list[User]) -> Classroom:
    code = unused_code(Classroom.objects.all())
    classroom = Classroom.objects.create(
        school=source.school, name=name, code=code, **settings_of(source)
    )
    classroom.teachers.set(teachers)
    class_copied.send(Classroom, source=source, copy=classroom)
    return classroom


@transaction.atomic
def copy_work(
    classroom: Classroom,
    title: str,
    calendar: Calendar,
    placings: list[Placing],
    taught: list[Taught],
) -> None:
    """Rubrics and tests come along too, which a scheme alone does not hold."""
    for lesson, old in zip(apply_scheme(classroom, title, calendar, placings), taught, strict=True):
        if lesson.assignment and old.assignment:
            copy_marking_and_test(old.assignment, lesson.assignment)


def copy_marking_and_test(source: Assignment, copy: Assignment) -> None:
    if marking := getattr(source, "marking", None):
        is_held = marking.is_held or marking.was_held
        Marking.objects.create(
            assignment=copy, rubric=marking.rubric, weight=marking.weight, is_held=is_held
        )
    if exam := getattr(source, "exam", None):
        make_exam(copy, minutes=exam.minutes, submission_limit=exam.submission_limit)
