"""Every page of a class, whoever added it, costs as many queries at 300 students as at 30."""

import re
import uuid
from datetime import timedelta

from django.contrib.admindocs.views import simplify_regex
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from challenges.models import Attempt, Workspace, WorkspaceCopy
from classrooms.classes.students import NewStudent, add_students
from classrooms.models import Activity, Extension, Override
from tests.support.assignments import another_challenge, hand_in
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, REFERENCE

STUDENT_PAGES = ["/my/", "/assignments/<assignment_id>/<slug>/"]
OTHER_PAGES = ["/classes/", "/sign-in/<code>/"]


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        else:
            yield re.sub(r"<\w+:", "<", simplify_regex(route))


def grow(lesson, size, samples):
    """Each newcomer has the sample attempts, blocks, a tile, an extension and an override."""
    have = lesson.classroom.enrolments.count()
    newcomers = [
        NewStudent(f"Student {n}", ids={"studentId": f"{n}", "canvasId": f"{n}"})
        for n in range(have, size)
    ]
    enrolments = add_students(lesson.classroom, newcomers)
    now, assignment, version = timezone.now(), lesson.assignment, samples[0].version
    copies = Attempt.objects.filter(id__in=[sample.id for sample in samples]).values()
    Attempt.objects.bulk_create(
        Attempt(**copy | {"id": uuid.uuid4(), "owner_id": row.student_id})
        for row in enrolments
        for copy in copies
    )
    place = {"challenge": version.challenge, "context": assignment.context_key}
    workspaces = Workspace.objects.bulk_create(
        Workspace(owner=row.student, saved_at=now, **place) for row in enrolments
    )
    WorkspaceCopy.objects.bulk_create(
        WorkspaceCopy(workspace=each, kind="history", saved_at=now) for each in workspaces
    )
    for model, fields in [
        (Extension, {"due_at": now + timedelta(days=1)}),
        (Override, {"grade": 60}),
        (Activity, {"version": version, "used_at": now, "seen_at": now, "progressed_at": now}),
    ]:
        model.objects.bulk_create(
            model(assignment=assignment, enrolment=row, **fields) for row in enrolments
        )


def test_queries_do_not_grow_with_the_class(lesson):
    lesson.change(due_at=timezone.now())
    lesson.assignment.items.create(position=2, version=another_challenge("second"))
    samples = [hand_in(lesson.assignment, lesson.ada, sent) for sent in (INTO_THE_HEAD, REFERENCE)]
    values = {
        "class_id": lesson.classroom.id,
        "assignment_id": lesson.assignment.id,
        "enrolment_id": lesson.enrolments["Ada"].id,
        "code": lesson.classroom.code,
        "slug": HAIRCUT,
    }
    pages = [route for route in routes(get_resolver().url_patterns) if "<class_id>" in route]
    pages += [f"{lesson.book}export/{kind}/" for kind in ("csv", "xlsx", "canvas", "moodle")]
    pages += [f"{lesson.results}{table}.csv" for table in ("results", "attempts")]
    pages += [f"/classes/{lesson.classroom.id}/students.csv"]
    student = lesson.client_of(lesson.ada)
    clients = {
        re.sub(r"<(\w+)>", lambda name: str(values[name[1]]), route): (
            student if route in STUDENT_PAGES else lesson.client
        )
        for route in pages + OTHER_PAGES + STUDENT_PAGES
        if set(re.findall(r"<(\w+)>", route)) <= set(values)
    }

    def count_queries():
        counts = {}
        for address, client in clients.items():
            with CaptureQueriesContext(connection) as queries:
                status = client.get(address).status_code
            # The others only redirect, or take only POST.
            assert status in (200, 302, 405), address
            if status == 200:
                counts[address] = len(queries)
        return counts

    grow(lesson, 30, samples)
    # Challenge documents are read once in a process.
    count_queries()
    at_30 = count_queries()
    grow(lesson, 300, samples)
    assert count_queries() == at_30
    assert {lesson.book, lesson.results, f"/classes/{lesson.classroom.id}/wall/"} <= set(at_30)
