from types import SimpleNamespace

import pytest
from django.test import Client

from tests.support.assignments import make_assignment
from tests.support.people import make_class, make_person


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def lesson(haircut):
    """A class in Berlin with Ada, Bo and Cy, and the haircut assigned."""
    from classrooms.gradebook.reading import class_gradebook

    teacher = make_person("teacher", "Sample Teacher")
    classroom = make_class(teacher, ["Ada", "Bo", "Cy"])
    classroom.time_zone = "Europe/Berlin"
    classroom.save()
    assignment = make_assignment(classroom, [haircut])
    enrolments = {row.student.name: row for row in classroom.enrolments.all()}
    book = f"/classes/{classroom.id}/gradebook/"

    def grade_of(student):
        gradebook = class_gradebook(classroom)
        return gradebook.row(enrolments[student.name])[0]

    def change(**fields):
        classroom.assignments.filter(id=assignment.id).update(**fields)

    return SimpleNamespace(
        teacher=teacher,
        classroom=classroom,
        assignment=assignment,
        enrolments=enrolments,
        **{name.lower(): row.student for name, row in enrolments.items()},
        client=client_of(teacher),
        client_of=client_of,
        grade_of=grade_of,
        change=change,
        assignments=f"/classes/{classroom.id}/assignments/",
        book=book,
        results=f"{book}{assignment.id}/",
        details=lambda student: f"{book}{assignment.id}/{enrolments[student.name].id}/",
        work=f"/assignments/{assignment.id}/{haircut.challenge.slug}/",
    )
