"""What a row of the table is, and how one is sent."""

import json
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client

from tests.privacy.world import MARKERS


@dataclass(frozen=True)
class Row:
    method: str
    path: str
    who: set
    body: dict

    def __str__(self):
        return f"{self.method} {self.path}"


def row(request, who, /, **body):
    """`body` is JSON under /api/ and a form elsewhere, where bytes are an uploaded file."""
    return Row(*request.split(" "), who, body)


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def leaks(role, text):
    text = text.lower()
    return [m for m, (who, _) in MARKERS.items() if role not in who and m.lower() in text]


def text_of(answer):
    return f"{answer.headers}\n{answer.getvalue().decode(errors='replace')}"


class Asker:
    def __init__(self, world):
        self.people, self.names = world.people, world.names
        self.client = Client(raise_request_exception=False)

    def cookie_of(self, role):
        person = self.people.get(role)
        return f"sessionid={person.client.cookies['sessionid'].value}" if person else ""

    def fill(self, value, role, **changed):
        """Besides the world's names, {me} is whoever asks and {new} a fresh id."""
        if not isinstance(value, str):
            return value
        me = self.names.get(role, uuid.uuid4())
        names = self.names | {"me": me, "new": uuid.uuid4()} | changed
        return value.format_map(names).replace("{me}", str(me))

    def ask(self, role, entry):
        body = {key: self.fill(value, role) for key, value in entry.body.items()}
        return self.send(role, entry.method, self.fill(entry.path, role), body)

    def send(self, role, method, path, body):
        self.client.cookies = SimpleCookie(self.cookie_of(role))
        if path.startswith("/api/"):
            content = json.dumps(body) if body else ""
            return self.client.generic(method, path, content, "application/json")
        if isinstance(body.get("file"), bytes):
            return self.client.post(path, {"file": SimpleUploadedFile("a.json", body["file"])})
        form = urlencode(body, errors="surrogatepass")
        return self.client.generic(method, path, form, "application/x-www-form-urlencoded")
