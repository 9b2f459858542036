from uuid import uuid4

import pytest

from challenges.attempts.judging import judge
from challenges.models import Attempt
from tests.support.assignments import make_assignment
from tests.support.classes import SampleClass, card_of, client_of
from tests.support.programs import HAIRCUT, REFERENCE


class Pupil:
    """A student, signed in at a computer of their own."""

    def __init__(self, enrolment, assignment):
        self.enrolment, self.user, self.assignment = enrolment, enrolment.student, assignment
        self.client = client_of(self.user)
        self.url = f"/api/v1/assignments/{assignment.id}/pair"
        self.mine = {"person": str(self.user.id), "context": assignment.context_key}
        self.edit = {"writer": str(uuid4()), "sequence": 0, "baseRevision": 0}

    def pair_with(self, other, secret=None):
        secret = secret or card_of(other.enrolment).secret
        body = {"classmate": other.enrolment.id, "secret": secret}
        return self.client.post(self.url, body, "application/json")

    def members(self):
        pair = self.client.get(self.url).json()["pair"]
        return pair and [member["name"] for member in pair["members"]]

    def submit(self, program=REFERENCE, **more):
        body = self.mine | {"id": str(uuid4()), "program": program} | more
        answer = self.client.post(
            f"/api/v1/challenges/{HAIRCUT}/attempts", body, "application/json"
        )
        assert answer.status_code == 202, answer.text
        for attempt in Attempt.objects.filter(status="queued"):
            judge(attempt.id)

    def save(self, python, **more):
        self.edit["sequence"] += 1
        blocks = {"format": 2, "loose": [], "program": [], "python": python}
        body = self.mine | self.edit | {"blocks": blocks, "program": {"python": python}} | more
        answer = self.client.put(
            f"/api/v1/challenges/{HAIRCUT}/workspace", body, "application/json"
        )
        self.edit["baseRevision"] = answer.json()["revision"]

    def work(self):
        """The text in front, and the named copies."""
        workspace = self.user.workspaces.get()
        copies = {row.name: row.blocks["python"] for row in workspace.copies.filter(kind="named")}
        return workspace.blocks["python"], copies


@pytest.fixture
def room(haircut):
    room = SampleClass("Ada", "Bo", "Cy", "Di")
    room.assignment = make_assignment(room.classroom, [haircut])
    room.pupils = [Pupil(row, room.assignment) for row in room.enrolments]
    return room
