"""A write that fails is answered with its true cause, on every route."""

import sqlite3
import uuid

import pytest
from django.db import OperationalError, connection

from common import storage
from common.write_pause import WritesPaused
from tests.support.classes import client_of
from tests.support.people import make_person
from tests.support.programs import HAIRCUT, STARTER


def from_sqlite(name):
    error = OperationalError(name)
    error.__cause__ = sqlite3.OperationalError(name)
    error.__cause__.sqlite_errorname = name
    return error


def failing(error, start):
    def execute(run, sql, *arguments):
        if sql.replace("INSERT OR IGNORE", "INSERT").startswith(start):
            raise error
        return run(sql, *arguments)

    return connection.execute_wrapper(execute)


def answer_of(response):
    return response.status_code, response.json()["errors"][0]["code"]


@pytest.fixture(autouse=True)
def forget_the_full_disk(monkeypatch):
    monkeypatch.setattr(storage, "_full_until", 0.0)


@pytest.mark.parametrize(
    ("error", "answer", "readiness"),
    [
        (WritesPaused(), (503, "restoring"), 200),
        (from_sqlite("SQLITE_BUSY"), (503, "busy"), 200),
        (from_sqlite("SQLITE_FULL"), (507, "no-space"), 503),
        (from_sqlite("SQLITE_IOERR_SHMSIZE"), (507, "no-space"), 503),
    ],
)
def test_a_save_a_submission_and_a_sign_in(haircut, client, error, answer, readiness):
    student = make_person("student", "Ana")
    hers, place = client_of(student), f"/api/v1/challenges/{HAIRCUT}"
    edit = {
        "person": str(student.id),
        "blocks": {"format": 1, "program": [], "loose": []},
        "baseRevision": 0,
        "writer": str(uuid.uuid4()),
        "sequence": 1,
    }
    attempt = {"id": str(uuid.uuid4()), "program": STARTER}
    with failing(error, 'INSERT INTO "challenges_'):
        assert answer_of(hers.put(f"{place}/workspace", edit, "application/json")) == answer
        assert answer_of(hers.post(f"{place}/attempts", attempt, "application/json")) == answer

    # A sign-in is last stored by a middleware, after its view has answered.
    client.raise_request_exception = False
    with failing(error, 'INSERT INTO "django_session"'):
        assert answer_of(client.post("/api/v1/visitors", {}, "application/json")) == answer
    assert client.get("/readyz").status_code == readiness
