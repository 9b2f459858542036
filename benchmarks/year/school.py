"""One teacher's classes in the year's last week. It runs in the server's shell."""

from datetime import timedelta
from importlib import import_module
from random import Random
from typing import Any

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from benchmarks.year.work import Habits, samples_of, work_on
from challenges.catalogue.documents import document_text
from challenges.catalogue.entries import listed_versions
from challenges.models import Attempt
from challenges.replays import jobs
from classrooms.marking.rubrics import ready_made
from classrooms.models import (
    Activity,
    Assignment,
    Classroom,
    Exam,
    Marking,
    Mistake,
    Review,
    Sitting,
    Timetable,
)
from common.json_text import encode_json

CHALLENGES_EACH = 2
APART = timedelta(days=3.5)
# Of the assignments, one in this many has a rubric, and one in this many is marked by gain.
RUBRIC_EVERY, GAIN_EVERY = 5, 2
GROUPS, TEST_EVERY = 3, 10
TEACHER = "Year Teacher"
RUBRIC = ready_made()
LEVELS = {criterion["key"]: "2" for criterion in RUBRIC["criteria"]}

# The tests' helpers have no annotations.
people, assignments = (import_module(f"tests.support.{it}") for it in ("people", "assignments"))


@transaction.atomic
def fill(
    class_count: int = 8, students: int = 35, lessons: int = 70, tries: int | None = None
) -> dict[str, Any]:
    """With `tries`, nobody is absent and everyone submits that often to each challenge."""
    habits = Habits(absent=0, tries=[tries]) if tries else Habits()
    teacher, random, now = people.make_person("teacher", TEACHER), Random(1), timezone.now()
    names = [f"Student {n + 1}" for n in range(students)]
    classes = [people.make_class(teacher, names, f"Class {n + 1}") for n in range(class_count)]
    places = {classroom: list(classroom.enrolments.all()) for classroom in classes}
    versions = list(listed_versions())
    samples = {version: samples_of(version) for version in versions}
    for number in range(lessons):
        start = now - (lessons - 1 - number) * APART - timedelta(hours=1)
        first = number * (len(versions) - CHALLENGES_EACH + 1) // lessons
        chosen = {version: samples[version] for version in versions[first:][:CHALLENGES_EACH]}
        fields: dict[str, Any] = {"opens_at": start, "due_at": start + APART}
        fields["measure"] = "progress" if number % GAIN_EVERY else "gain"
        for classroom in classes:
            task = assignments.make_assignment(classroom, chosen, f"Lesson {number + 1}", **fields)
            work_on(task, places[classroom], chosen, start, random, habits)
            if (number + 1) % RUBRIC_EVERY == 0:
                _give_rubric(task, is_marked=number + 1 < lessons)
    room, tests = classes[0], [_arrange(classroom) for classroom in classes]
    task = room.assignments.latest("id")
    at_work = Activity.objects.filter(assignment=task).values_list("enrolment", flat=True)
    seat, other_seat = at_work.order_by("enrolment").distinct()[:2]
    return {
        "size": f"{class_count} × {students} students, {lessons} assignments a class, "
        f"{Attempt.objects.count():,} attempts",
        "session": people.session_of(teacher),
        "room": room.id,
        "seat": seat,
        "other_seat": other_seat,
        "task": task.id,
        "test": tests[0].id,
        "mistake": _note_mistakes(room),
    }


def _arrange(classroom: Classroom) -> Assignment:
    """Gives the class its groups and its scheme, and makes some work tests. Returns the last."""
    enrolments, tasks = list(classroom.enrolments.all()), list(classroom.assignments.all())
    for number in range(GROUPS):
        group = classroom.groups.create(name=f"Group {number + 1}", extra_percent=25 * number)
        for enrolment in enrolments[number :: 2 * GROUPS]:
            group.members.create(enrolment=enrolment)
        for task in tasks[number::TEST_EVERY]:
            group.terms.create(assignment=task, due_at=task.due_at and task.due_at + APART)
    first = tasks[0].opens_at or timezone.now()
    timetable = Timetable.objects.create(
        classroom=classroom, title="The year", starts_on=first.date(), weekdays=[0, 3]
    )
    for slot, task in enumerate(tasks):
        times = {"opens_at": task.opens_at, "due_at": task.due_at}
        timetable.lessons.create(slot=slot, title=task.title, due_after=1, assignment=task, **times)
    tests = tasks[GROUPS::TEST_EVERY]
    for task in tests:
        exam = Exam.objects.create(assignment=task, minutes=45, starts_at=task.opens_at)
        Sitting.objects.bulk_create(
            Sitting(exam=exam, enrolment=each, started_at=task.opens_at) for each in enrolments
        )
    return tests[-1]


def _give_rubric(assignment: Assignment, is_marked: bool) -> None:
    Marking.objects.create(assignment=assignment, rubric=RUBRIC, weight=30, is_held=not is_marked)
    if is_marked:
        marked = {"levels": LEVELS, "released_levels": LEVELS, "marked_until": assignment.due_at}
        Review.objects.bulk_create(
            Review(assignment=assignment, enrolment=each, released_at=assignment.due_at, **marked)
            for each in assignment.classroom.enrolments.all()
        )


def _note_mistakes(room: Classroom) -> str:
    """Of the weeks for which they are kept, in every class. Returns the address of one."""
    kept = Activity.objects.filter(ran_at__gt=timezone.now() - timedelta(days=60))
    kinds = kept.values_list("version", "program_text").distinct()
    for version_id, program in kinds:
        alike = kept.filter(version=version_id, program_text=program)
        if found := jobs.mistake(document_text(alike[0].version), program, False):
            text = encode_json(found.example) if found.example else ""
            Mistake.objects.bulk_create(
                Mistake(activity_id=each, code=found.code, made_at=at, example_text=text)
                for each, at in alike.values_list("id", "used_at")
            )
    own = Mistake.objects.filter(activity__enrolment__classroom=room).exclude(example_text="")
    latest = own.latest("made_at")
    return f"{latest.activity.version_id}/{latest.code}"


def count_queries(addresses: list[str]) -> dict[str, int]:
    client, counts = Client(headers={"host": "localhost"}), {}
    client.force_login(User.objects.get(name=TEACHER))
    for address in addresses:
        # Challenge documents are read once in a process.
        client.get(address)
        with CaptureQueriesContext(connection) as queries:
            client.get(address)
        counts[address] = len(queries)
    return counts
