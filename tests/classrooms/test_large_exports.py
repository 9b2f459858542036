"""Exports too large to hold in memory."""

import json
import tracemalloc
import uuid

import pytest
from django.utils import timezone

from challenges.models import Attempt, Workspace
from classrooms.classes import records
from common.json_download import json_download
from common.json_stream import gathered, json_pieces
from tests.support.assignments import make_assignment
from tests.support.classes import SampleClass, client_of
from tests.support.lesson import seed_lesson
from tests.support.people import signed_in_client

BULK = json.dumps({"nodes": [], "note": "王 \ud800 " + "x" * 50_000})


def test_the_text_is_json_whatever_is_empty_or_nested():
    def document():
        record = {"copies": iter([{"a": [1, {}]}, {"b": '"\n'}]), "none": iter([])}
        return {"plain": {}, "inner": {"rows": iter([record, None])}, "empty": iter([])}

    record = {"copies": [{"a": [1, {}]}, {"b": '"\n'}], "none": []}
    expected = {"plain": {}, "inner": {"rows": [record, None]}, "empty": []}
    assert json.loads("".join(json_pieces(document()))) == gathered(document()) == expected


def test_a_failure_comes_before_any_of_the_file():
    def rows():
        yield from [{"bulk": BULK}] * 40
        raise LookupError

    with pytest.raises(LookupError):
        json_download({"rows": rows()}, "broken")


@pytest.mark.parametrize("whose", ["class", "student"])
def test_memory_does_not_follow_the_size(haircut, whose):
    sample = SampleClass("Ana")
    enrolment, now = sample.classroom.enrolments.get(), timezone.now()
    where = {
        "owner": enrolment.student,
        "context": make_assignment(sample.classroom, [haircut]).context_key,
    }
    Attempt.objects.bulk_create(
        Attempt(version=haircut, program_text=BULK, submitted_at=now, queued_at=now, **where)
        for _ in range(250)
    )
    workspace = Workspace.objects.create(challenge=haircut.challenge, saved_at=now, **where)
    for _ in range(250):
        workspace.copies.create(
            kind="named", name=str(uuid.uuid4()), blocks_text=BULK, saved_at=now
        )
    teacher = sample.classroom.teachers.get()
    client = client_of(teacher)
    address = f"{sample.url}settings/" if whose == "class" else sample.student_url(enrolment)
    address += "export/"
    first = client.get(address)
    text = first.getvalue()

    tracemalloc.start()
    response = client.get(address)
    size = sum(map(len, response.streaming_content))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    # A student's second export also tells of the first.
    assert len(text) == int(first["Content-Length"]) > 24_000_000
    assert size == int(response["Content-Length"]) >= len(text)
    assert peak < 10_000_000
    assert "attachment" in response["Content-Disposition"]
    exported = json.loads(text)
    if whose == "class":
        assert exported == records.export_class(sample.classroom)
    else:
        whole = records.export_student(enrolment, teacher)
        assert len(whole["everything"].pop("auditLog")) > len(
            exported["everything"].pop("auditLog")
        )
        assert exported == whole
        exported = exported["everything"]
    assert [row["program"] for row in exported["attempts"]] == [json.loads(BULK)] * 250
    assert len(exported["workspaces"][0]["copies"]) == 250


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_real_server_sends_a_long_export_whole(server, long_lesson, encoding):
    teacher = signed_in_client(server, long_lesson["teacher"])
    address = f"/classes/{long_lesson['id']}/settings/export/"
    with teacher.stream("GET", address, headers={"Accept-Encoding": encoding}) as abandoned:
        assert next(abandoned.iter_bytes()).startswith(b"{")
    exported = teacher.get(address, headers={"Accept-Encoding": encoding}).json()
    assert [row["program"] for row in exported["attempts"]] == [json.loads(BULK)] * 300


@pytest.fixture(scope="module")
def long_lesson(shared_server):
    lesson = seed_lesson(shared_server, ["Ana"])
    shared_server.python(f"""
        from django.utils.timezone import now
        from challenges.models import Attempt
        from classrooms.models import Assignment
        version = Assignment.objects.get(id={lesson["assignment"]}).items.get().version
        Attempt.objects.bulk_create(
            Attempt(
                owner_id={lesson["students"][0]["id"]!r}, context={lesson["context"]!r},
                version=version, program_text={BULK!r}, status="failed",
                submitted_at=now(), queued_at=now(),
            )
            for _ in range(300)
        )
    """)
    return lesson
