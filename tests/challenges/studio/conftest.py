import json
import uuid

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from challenges.catalogue.shipped_files import shipped_document
from tests.support.people import make_person
from tests.support.programs import HAIRCUT


class Visit(Client):
    """One signed-in person's use of the studio."""

    def __init__(self, role):
        super().__init__()
        self.user = make_person(role)
        self.force_login(self.user)

    def api(self, method, path, body=None):
        return self.generic(method, f"/api/v1/{path}", json.dumps(body or {}), "application/json")

    def upload(self, content):
        return self.post("/studio/import/", {"file": SimpleUploadedFile("a.json", content)})

    def draft(self, **changes):
        response = self.upload(json.dumps(shipped_document(HAIRCUT) | changes).encode())
        return self.user.drafts.get(pk=response.url.split("/")[-2])

    def save(self, draft, writer=None, sequence=1, **changes):
        edit = {"document": draft.document | changes, "workspaces": {}, "revision": draft.revision}
        turn = {"writer": str(writer or uuid.uuid4()), "sequence": sequence}
        return self.api("PUT", f"drafts/{draft.pk}", edit | turn)

    def publish(self, **changes):
        return self.api("POST", f"drafts/{self.draft(**changes).pk}/publication").json()["slug"]


@pytest.fixture
def visit(db):
    return Visit


@pytest.fixture
def teacher(visit):
    return visit("teacher")


@pytest.fixture
def admin(visit):
    return visit("admin")
