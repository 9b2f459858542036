"""Past its capacity, a web process refuses what can be sent again, and nothing else."""

import asyncio
import json
import threading
from types import SimpleNamespace

import pytest
from django.http import HttpResponse
from django.utils import timezone

from common import arrival, lanes
from config.server import handler
from config.server.edge import Edge
from config.server.urgency import Urgency, urgency_of
from tests.config.test_lanes import NEVER_S, on_a_loop

WORKSPACE, ATTEMPTS = "/api/v1/challenges/a/workspace", "/api/v1/challenges/a/attempts"


def scope_of(method, address):
    path, _mark, query = address.partition("?")
    scope = {"type": "http", "method": method, "path": path, "query_string": query.encode()}
    return scope | {"headers": [(b"accept-language", b"es")]}


@pytest.mark.parametrize(
    ("method", "address", "context", "urgency"),
    [
        ("POST", "/api/v1/rounds/A/submissions", None, Urgency.DEADLINE),
        ("PUT", WORKSPACE, "round:A", Urgency.DEADLINE),
        ("PUT", WORKSPACE, "assignment:1", Urgency.DEADLINE),
        ("POST", ATTEMPTS, "assignment:1", Urgency.DEADLINE),
        ("GET", "/healthz", None, Urgency.DEADLINE),
        ("GET", "/rounds/A/", None, Urgency.ROUND),
        ("GET", f"{WORKSPACE}?version=1&context=round%3AA", None, Urgency.ROUND),
        ("PUT", WORKSPACE, "practice", Urgency.ORDINARY),
        ("POST", ATTEMPTS, None, Urgency.ORDINARY),
        ("GET", "/", None, Urgency.ORDINARY),
    ],
)
def test_what_is_urgent(method, address, context, urgency):
    body = {"program": {"python": '"context": "practice"'}} | (
        {"context": context} if context else {}
    )
    assert urgency_of(scope_of(method, address), json.dumps(body).encode()) == urgency


def test_a_program_s_own_keys_cannot_get_its_submission_refused():
    body = b'{"program": {"context": "practice"}, "context": "assignment:1"}'
    assert urgency_of(scope_of("POST", ATTEMPTS), body) == Urgency.DEADLINE


@pytest.fixture
def jammed(monkeypatch):
    """The real edge and handler, one request at a time, before a view that waits for `release`."""
    release, served = threading.Event(), []

    def respond(scope, body):
        served.append((scope["path"], scope["arrived_at"]))
        assert release.wait(60)
        return HttpResponse()

    def impatient(scope, body):
        urgency = urgency_of(scope, body)
        is_ordinary = urgency == Urgency.ORDINARY and scope["path"] != "/patient/"
        return SimpleNamespace(value=(urgency.value[0], 0.001 if is_ordinary else None))

    monkeypatch.setattr(handler, "urgency_of", impatient)
    monkeypatch.setattr(lanes, "FULL_FOR_S", NEVER_S)
    monkeypatch.setattr("common.realtime.use_running_loop", lambda: None)
    pages = handler.Handler()
    pages._requests, pages._respond = lanes.Lane(1, NEVER_S), respond

    async def ask(method, address, **body):
        async def receive():
            return {"type": "http.request", "body": json.dumps(body).encode()}

        async def send(message):
            sent.append(message)

        sent = []
        await Edge(pages)(scope_of(method, address), receive, send)
        return sent[0]["status"], dict(sent[0]["headers"]), sent[1]["body"].decode()

    return SimpleNamespace(ask=ask, release=release, served=served)


def test_it_refuses_practice_keeps_a_round_s_work_in_time_and_recovers(jammed):
    async def rush():
        start = lambda *asked, **body: asyncio.create_task(jammed.ask(*asked, **body))  # noqa: E731
        waiting = [start("GET", "/first/"), start("GET", "/patient/")]
        waiting.append(start("PUT", WORKSPACE, context="round:A"))
        status, headers, text = await start("PUT", WORKSPACE, context="practice")
        assert (status, headers[b"Retry-After"]) == (503, b"1")
        assert json.loads(text)["errors"][0]["code"] == "busy"
        status, headers, text = await start("GET", "/")
        assert (status, b"Refresh" in headers, 'lang="es"' in text) == (503, True, True)

        deadline = timezone.now()
        held_at = arrival.answered_until()
        jammed.release.set()
        assert [answer[0] for answer in await asyncio.gather(*waiting)] == [200] * 3
        assert [path for path, _at in jammed.served] == ["/first/", WORKSPACE, "/patient/"]
        assert jammed.served[1][1] == held_at <= deadline
        assert (await start("GET", "/"))[0] == 200

    on_a_loop(rush())


def test_once_one_has_given_up_the_next_is_refused_without_waiting(monkeypatch):
    monkeypatch.setattr(lanes, "FULL_FOR_S", NEVER_S)

    async def rush():
        lane, release = lanes.Lane(1, NEVER_S), threading.Event()
        first = asyncio.create_task(lane.run(release.wait))
        cancelled = asyncio.create_task(lane.run(int))
        with pytest.raises(lanes.LaneFull):
            await asyncio.create_task(lane.run(int, 1, 0.001))
        with pytest.raises(lanes.LaneFull):
            lane.run(int, 1, 0.001).send(None)
        cancelled.cancel()
        release.set()
        await first
        assert await lane.run(int, 1, 0.001) == 0

    on_a_loop(rush())
