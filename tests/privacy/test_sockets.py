import json

import pytest
from asgiref.sync import async_to_sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator

from config.urls import socket_patterns
from tests.privacy.asking import leaks, undone
from tests.privacy.roles import EVERYONE
from tests.privacy.table import SOCKETS

PATIENCE_S = 60


@pytest.fixture(autouse=True)
def _stay_in_the_transaction(monkeypatch):
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)


@async_to_sync
async def listen(path, cookie):
    """Whether the socket stays open, and what it says until it has answered a ping."""
    application = URLRouter(socket_patterns)
    socket = WebsocketCommunicator(application, path, [(b"cookie", cookie.encode())])
    is_open, _ = await socket.connect(PATIENCE_S)
    heard = []
    while is_open and not any(message["type"] == "pong" for message in heard):
        event = await socket.receive_output(PATIENCE_S)
        if is_open := event["type"] == "websocket.send":
            heard.append(json.loads(event["text"]))
            if len(heard) == 1:
                await socket.send_json_to({"type": "ping"})
    await socket.disconnect(timeout=PATIENCE_S)
    return is_open, heard


@pytest.mark.parametrize("entry", SOCKETS, ids=str)
def test_a_socket_serves_its_roles_alone(school, entry):
    faults = []
    for role in sorted(EVERYONE):
        with undone():
            is_open, heard = listen(school.fill(entry.path, role), school.cookie_of(role))
        if is_open != (role in entry.who):
            faults.append(f"{role} was {'served' if is_open else 'refused'}")
        if not is_open and {message["type"] for message in heard} - {"error"}:
            faults.append(f"{role} was refused only after {heard}")
        faults += [f"{role} saw {marker}" for marker in leaks(role, json.dumps(heard))]
    assert not faults, "; ".join(faults)


def test_every_socket_has_a_row(school):
    paths = [school.fill(entry.path, "admin").partition("?")[0][1:] for entry in SOCKETS]
    listed = [next(each for each in socket_patterns if each.resolve(path)) for path in paths]
    missing = [str(each.pattern) for each in socket_patterns if each not in listed]
    assert not missing, f"Add a row to tests/privacy/table.py for: {missing}"


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/ws/rounds/{}/", "live"),
        ("/ws/tournaments/{}/", "cup"),
        ("/ws/challenges/open/?context=round:{}", "live"),
    ],
)
@pytest.mark.parametrize("role", ["nobody", "guest"])
def test_a_socket_is_no_way_to_try_codes(school, path, name, role):
    right, wrong = (path.format(code) for code in (school.names[name], "BBBBBB"))
    assert listen(right, school.cookie_of(role)) == listen(wrong, school.cookie_of(role))


@pytest.mark.parametrize("text", ["%00", "%ED%A0%80", "9" * 30, "%C2%B2"])
@pytest.mark.parametrize(
    "path",
    [
        "/ws/challenges/open/?version={}",
        "/ws/challenges/open/?context=assignment:{}",
        "/ws/challenges/open/?context=round:{}",
        "/ws/classes/{}/wall/",
        "/ws/rounds/{}/",
        "/ws/tournaments/{}/",
    ],
)
def test_an_awkward_address_is_refused_without_a_crash(school, path, text):
    is_open, _ = listen(path.format(text), school.cookie_of("teacher"))
    assert not is_open
