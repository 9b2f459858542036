"""A class whose students have cards, and the ways in which they sign in."""

from django.test import Client

from accounts.models import Card
from classrooms.classes.students import NewStudent, add_students
from tests.support.people import make_class, make_person


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


class SampleClass:
    def __init__(self, *names, teacher=None, name="7B"):
        self.teacher = teacher or make_person("teacher", "Sample Teacher")
        self.classroom = make_class(self.teacher, name=name)
        self.enrolments = add_students(self.classroom, [NewStudent(name) for name in names])
        self.client = client_of(self.teacher)
        self.url = f"/classes/{self.classroom.id}/"
        self.door = f"/sign-in/{self.classroom.code}/"

    def student_url(self, enrolment):
        return f"{self.url}students/{enrolment.id}/"

    def type_secret(self, client, enrolment, secret=None):
        secret = secret or card_of(enrolment).secret
        return client.post(f"{self.door}{enrolment.id}/", {"secret": secret})


def card_of(enrolment):
    return Card.objects.get(student=enrolment.student)


def name_in(client):
    return (client.get("/api/v1/me").json()["user"] or {}).get("name")
