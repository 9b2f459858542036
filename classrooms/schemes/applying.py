"""Putting a scheme on a class's calendar, and taking it off. A preview is the same `Placing`s."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from challenges.catalogue.entries import assignable_versions
from challenges.models import ChallengeVersion
from classrooms.assignments.variants import prepare_variants
from classrooms.assignments.work import delete_assignment, set_challenges
from classrooms.models import Assignment, Classroom, ScheduledLesson, Timetable
from classrooms.schemes.calendar import Calendar, Dates
from classrooms.schemes.document import Entry, slots_of
from classrooms.schemes.shifting import worked_on
from classrooms.wall.events import tell_homes

Offered = dict[str, ChallengeVersion]


@dataclass(frozen=True)
class Placing:
    entry: Entry
    slot: int
    dates: Dates
    versions: list[ChallengeVersion]


def offered_to(teacher: User) -> Offered:
    return {version.challenge.slug: version for version in assignable_versions(teacher)}


def left_out(entries: list[Entry], offered: Offered) -> list[str]:
    """Challenges that are retired, another teacher's, or from another site."""
    named = dict.fromkeys(slug for entry in entries for slug in entry.challenges)
    return [slug for slug in named if slug not in offered]


def place(entries: list[Entry], calendar: Calendar, offered: Offered) -> list[Placing]:
    slots = slots_of(entries)
    dates = calendar.dates([(slot, e.due_after) for slot, e in zip(slots, entries, strict=True)])
    return [
        Placing(
            entry,
            slot,
            its_dates,
            [offered[s] for s in dict.fromkeys(entry.challenges) if s in offered],
        )
        for entry, slot, its_dates in zip(entries, slots, dates, strict=True)
    ]


@transaction.atomic
def apply_scheme(
    classroom: Classroom, title: str, calendar: Calendar, placings: list[Placing]
) -> list[ScheduledLesson]:
    """The class must follow no scheme yet."""
    timetable = Timetable.objects.create(
        classroom=classroom,
        title=title,
        starts_on=calendar.starts_on,
        weekdays=calendar.weekdays,
        holidays=calendar.holidays,
    )
    lessons = [
        timetable.lessons.create(
            slot=placing.slot,
            assignment=_assign(classroom, placing) if placing.versions else None,
            opens_at=placing.dates.opens_at,
            due_at=placing.dates.due_at,
            **placing.entry.model_dump(include={"title", "note", "plan", "due_after"}),
        )
        for placing in placings
    ]
    tell_homes(classroom.id)
    return lessons


def _assign(classroom: Classroom, placing: Placing) -> Assignment:
    assignment = classroom.assignments.create(
        title=placing.entry.title,
        instructions=placing.entry.instructions,
        opens_at=placing.dates.opens_at,
        due_at=placing.dates.due_at,
        **placing.entry.settings,
    )
    set_challenges(assignment, placing.versions)
    prepare_variants(assignment)
    return assignment


def unused_assignments(timetable: Timetable) -> list[Assignment]:
    """Those of the scheme that have yet to open, and hold nothing of any student's."""
    coming: QuerySet[Assignment] = Assignment.objects.filter(
        scheduled__timetable=timetable, opens_at__gt=timezone.now(), extensions=None
    )
    used = worked_on(list(coming))
    return [assignment for assignment in coming if assignment.id not in used]


@transaction.atomic
def stop_following(timetable: Timetable, to_delete: set[int]) -> None:
    for assignment in unused_assignments(timetable):
        if assignment.id in to_delete:
            delete_assignment(assignment)
    timetable.delete()
