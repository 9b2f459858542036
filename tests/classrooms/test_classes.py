import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from tests.support.classes import SampleClass, client_of, name_in
from tests.support.people import make_person

pytestmark = pytest.mark.django_db


def test_a_teacher_makes_a_class_and_adds_and_renames_a_student():
    client = client_of(teacher := make_person("teacher", "Sample Teacher"))
    assert "errorlist" in client.post("/classes/", {"name": "7B", "time_zone": "Mars"}).text
    students = client.post("/classes/", {"name": "7B", "time_zone": "Asia/Tokyo"}).url
    assert "1 to 150 characters" in client.post(students, {"given_name": "x" * 151}).text
    assert (
        "&lt;b&gt; Tan"
        in client.post(students, {"given_name": "<b>", "family_name": "Tan"}, follow=True).text
    )
    enrolment = teacher.taught_classes.get(time_zone="Asia/Tokyo").enrolments.get()
    client.post(f"{students}{enrolment.id}/", {"given_name": "Bo", "family_name": "Tan"})
    assert enrolment.student.name == "Bo Tan"


def test_a_co_teacher_comes_and_goes_but_one_teacher_stays():
    sample = SampleClass()
    colleague = User.objects.create(role="teacher", name="Colleague", email="c@example.org")
    client, teachers = client_of(colleague), f"{sample.url}settings/teachers/"
    assert "No teacher has" in sample.client.post(teachers, {"email": "x@example.org"}).text
    sample.client.post(teachers, {"email": "C@example.org"})
    assert client.get(f"{sample.url}settings/").status_code == 200
    sample.client.post(f"{teachers}{colleague.id}/remove/")
    assert client.get(f"{sample.url}settings/").status_code == 404
    assert sample.client.post(f"{teachers}{sample.teacher.id}/remove/").status_code == 409


def test_a_student_moves_only_between_ones_own_classes_and_keeps_their_card(client):
    sample, strangers = SampleClass("Ada Lovell"), SampleClass()
    other = SampleClass(teacher=sample.teacher, name="7C")
    move = f"{sample.student_url(sample.enrolments[0])}move/"
    assert sample.client.post(move, {"to": strangers.classroom.id}).status_code == 404
    sample.client.post(move, {"to": other.classroom.id})
    assert not sample.classroom.enrolments.exists()
    other.type_secret(client, other.classroom.enrolments.get())
    assert name_in(client) == "Ada Lovell"


def test_a_student_cannot_be_reached_through_another_teachers_class():
    sample, other = SampleClass("Ada Lovell"), SampleClass()
    for owner in (sample, other):
        url = owner.student_url(sample.enrolments[0])
        for page in ("", "card/", "unlock/", "reset/", "move/", "export/", "delete/"):
            send = other.client.get if page in ("card/", "export/") else other.client.post
            assert send(url + page).status_code == 404


def test_queries_do_not_grow_with_the_class(monkeypatch):
    monkeypatch.setattr("classrooms.classes.card_views.CARDS_PER_PAGE", 40)

    def counts(size):
        sample = SampleClass(*(f"Student {number}" for number in range(size)))
        pages = [
            "students/",
            "students/cards/",
            "settings/",
            "settings/delete/",
            "settings/export/",
        ]
        doors = [sample.door, f"{sample.door}{sample.enrolments[0].id}/"]
        for url in ["/classes/", *doors, *(sample.url + page for page in pages)]:
            with CaptureQueriesContext(connection) as queries:
                assert sample.client.get(url).status_code == 200
            yield url.count("/"), len(queries)

    assert list(counts(30)) == list(counts(300))
