"""A student asks for a hidden world by its number, on every route and with every control.

The other tests here look for its markers in ordinary answers, and see that the table is whole.
"""

import json

import pytest
from asgiref.sync import async_to_sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from pydantic import TypeAdapter

from config.urls import socket_patterns
from simulator.playback.polling import AT_REST
from simulator.protocol import Control
from tests.privacy.asking import leaks, row, text_of, undone
from tests.privacy.table import OWN, ROUTES, SOCKETS, TASK
from tests.privacy.test_sockets import PATIENCE_S, _stay_in_the_transaction  # noqa: F401 (fixture)
from tests.privacy.world import PRYING

SHUT = 2
ASKING = {"world": SHUT, "trace": True, "faces": True}
# Every control is sent every field, so a new one is tried as soon as the engine knows it.
CONTROLS = [
    {"type": name, "program": PRYING, "requestId": 1, "atMs": 1e6, "speed": 4} | ASKING
    for name in TypeAdapter(Control).json_schema()["discriminator"]["mapping"]
]


def asking_for_it(entry):
    path = f"{entry.path}{'&' if '?' in entry.path else '?'}world={SHUT}"
    return row(f"{entry.method} {path}", entry.who, **entry.body | (ASKING if entry.body else {}))


def test_no_route_gives_it_to_whoever_names_it(school):
    faults = []
    for entry in ROUTES:
        for role in entry.who & {"owner", "player"}:
            with undone():
                answer = school.ask(role, asking_for_it(entry))
            found = [each for each in leaks(role, text_of(answer)) if each not in str(entry)]
            if found or answer.status_code >= 500:
                faults.append((str(entry), role, answer.status_code, found))
    assert faults == []


def test_the_same_question_gives_it_to_a_teacher(school):
    entry = asking_for_it(row(f"POST {OWN}/recording", None, program=PRYING, context=TASK))
    assert "Zhiddenworld" in text_of(school.ask("teacher", entry))


@pytest.mark.parametrize(("role", "is_told"), [("owner", False), ("teacher", True)])
def test_a_cursor_in_it_gives_no_control_a_way_in(school, role, is_told):
    cursor = AT_REST | {"state": "paused", "world": SHUT}
    heard = ""
    for control in [None, *CONTROLS]:
        body = {"context": TASK, "control": control, "cursor": cursor, "program": PRYING}
        answer = school.ask(role, row(f"POST {OWN}/playback", None, **body))
        assert answer.status_code == 200, (control, answer.content)
        heard += text_of(answer)
    assert (leaks(role, heard), "Zhiddenworld" in heard) == ([], is_told)


@async_to_sync
async def try_every_control(path, cookie):
    application = URLRouter(socket_patterns)
    socket = WebsocketCommunicator(application, path, [(b"cookie", cookie.encode())])
    await socket.connect(PATIENCE_S)
    heard = []

    async def send(message, until):
        await socket.send_json_to(message)
        heard.append(await socket.receive_json_from(PATIENCE_S))
        while not until(heard[-1]):
            heard.append(await socket.receive_json_from(PATIENCE_S))

    for control in CONTROLS:
        await socket.send_json_to({"type": "world", "world": SHUT})
        await socket.send_json_to(control)
        if control["type"] == "inspect":
            await send({"type": "ping"}, lambda told: told["type"] == "inspection")
        await send({"type": "test", "program": PRYING} | ASKING, lambda told: told.get("result"))
    await socket.disconnect(timeout=PATIENCE_S)
    return json.dumps(heard)


@pytest.mark.parametrize(
    "entry", [each for each in SOCKETS if "/challenges/" in each.path and each.who], ids=str
)
def test_no_control_on_a_socket_gives_it(school, entry):
    heard = try_every_control(school.fill(entry.path, "owner"), school.cookie_of("owner"))
    assert ("no-such-world" in heard, leaks("owner", heard)) == (True, [])


def test_the_same_controls_give_it_to_a_teacher(school):
    path = school.fill(f"/ws/challenges/own/?context={TASK}", "teacher")
    assert "Zhiddenworld" in try_every_control(path, school.cookie_of("teacher"))
