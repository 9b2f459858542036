import uuid

import pytest

from projects.models import Entry, Project
from tests.support.people import make_class
from tests.support.rounds import Person


class Maker(Person):
    """Someone who works on projects through the pages and routes that a browser uses."""

    def get(self, path):
        return self.client.get(path)

    def post(self, path, **fields):
        return self.client.post(path, fields)

    def start(self, rig="cords"):
        assert self.post("/projects/", rig=rig).status_code == 302
        return Project.objects.latest("id")

    def challenge(self, project):
        return self.api("GET", f"projects/{project.id}").json()["setup"]["challenge"]

    def edit(self, project, writer=None, sequence=1, base=1, **changes):
        turn = {"writer": str(writer or uuid.uuid4()), "sequence": sequence, "base": base}
        return self.api("PATCH", f"projects/{project.id}", turn | changes)

    def write(self, project, python, version=None):
        body = {
            "person": str(self.user.id),
            "context": "project",
            "version": version,
            "blocks": {"format": 2, "program": [], "loose": [], "python": python},
            "program": {"python": python},
            "baseRevision": 0,
            "writer": str(uuid.uuid4()),
            "sequence": 1,
        }
        saved = self.api("PUT", f"challenges/{project.challenge.slug}/workspace", body)
        assert saved.status_code == 200, saved.content

    def offer(self, project, classroom):
        answer = self.post(f"/projects/{project.id}/share/", classroom=classroom.id)
        assert answer.status_code == 302, answer.content
        return Entry.objects.latest("id")

    def decide(self, entry, decision, seen_as="waiting", note=""):
        path = f"/gallery/{entry.id}/decision/"
        return self.post(path, decision=decision, seen_as=seen_as, note=note)

    def remix(self, entry):
        assert self.post(f"/gallery/{entry.id}/remix/").status_code == 302
        return Project.objects.latest("id")

    def sees(self, entry):
        """Every way to an entry must agree."""
        slug, body = entry.challenge.slug, {"context": "gallery", "program": {"python": "wait(1)"}}
        [status] = {
            self.get(f"/gallery/{entry.id}/").status_code,
            self.get(f"/gallery/{entry.id}/picture.svg").status_code,
            self.get(f"/api/v1/challenges/{slug}?context=gallery").status_code,
            self.api("POST", f"challenges/{slug}/recording", body).status_code,
        }
        return {200: True, 404: False}[status]


@pytest.fixture
def teacher(db):
    return Maker("Teacher", "teacher")


@pytest.fixture
def room(teacher):
    return make_class(teacher.user, ["Ada Lovelace", "Ben Okri", "Cy Young"])


@pytest.fixture
def students(room):
    return [Maker("", user=row.student) for row in room.enrolments.order_by("id")]


@pytest.fixture
def ada(students):
    return students[0]
