"""Python, traces, faces and other worlds, over the socket and over HTTP."""

import pytest

from tests.support.clients import Client
from tests.support.worlds import FETCH, SLUG, publish_ducks_on

SOCKET = f"/ws/challenges/{SLUG}/"


@pytest.fixture(scope="module", autouse=True)
def published(shared_server):
    publish_ducks_on(shared_server)


@pytest.fixture
def client(server):
    return Client(server.url).as_visitor()


def test_python_is_traced_in_the_chosen_world_and_then_scored_in_all(client):
    with client.socket(SOCKET) as socket:
        socket.send("world", world=2)
        socket.next("state", world=2)
        socket.send("test", program=FETCH, trace=True)
        assert socket.next("trace")["printed"] == ["1.5"]
        tested = socket.next("state", state="completed")["result"]
        assert [world["world"] for world in tested["worlds"]] == [0, 2]

        socket.send("inspect", requestId=1, program={"python": "grip()"}, faces=True)
        assert socket.next("inspection")["faces"]["nodes"][0]["type"] == "grip"
        for absent in (1, 7):
            socket.send("world", world=absent)
            assert socket.next_error_code() == "no-such-world"

        assert client.submit(FETCH | {"stray": 1}, SLUG).status_code == 202
        scored = socket.next("attempt")["attempt"]["result"]
        assert [world["passed"] for world in scored["worlds"]] == [True] * 4


def test_the_fallback_keeps_its_world_and_gives_traces_and_faces(client):
    def poll(control, cursor=None):
        body = {"control": control, "cursor": cursor, "program": FETCH}
        return client.api("POST", f"challenges/{SLUG}/playback", body).json()["cues"]

    cursor = poll({"type": "world", "world": 2})[-1]["cursor"]
    [cue] = poll({"type": "test", "program": FETCH, "trace": True}, cursor)
    assert cue["trace"]["printed"] == ["1.5"]
    [cue] = poll({"type": "inspect", "requestId": 1, "program": FETCH, "faces": True}, cursor)
    assert "nodes" in cue["messages"][0]["faces"]
    assert cue["cursor"]["world"] == 2
    assert poll({"type": "world", "world": 1}, cursor)[0]["messages"][-1]["type"] == "error"


def test_a_recording_is_of_any_shown_world(client):
    def record(**more):
        return client.api("POST", f"challenges/{SLUG}/recording", {"program": FETCH} | more)

    assert "trace" not in record().json()
    view = record(world=2, trace=True).json()
    assert view["trace"]["printed"] == ["1.5"]
    assert 1.5 in [frame["pose"]["x"] for frame in view["frames"]]
    assert record(world=1).status_code == 404
    assert record(world=1).json() == record(world=7).json() == record(world=-1).json()


def test_the_public_document_keeps_the_places_of_hidden_worlds(client):
    public = client.api("GET", f"challenges/{SLUG}").json()
    assert [world.get("order") for world in public["moreWorlds"]] == [None, {"x": 1.5}, None]
    assert (public["order"], public["concepts"]) == ({"x": 1}, ["variables", "sensors"])


def test_a_mistake_in_submitted_python_names_its_line(client):
    answer = client.submit({"python": "grip()\ngripp()"}, SLUG)
    assert (answer.status_code, answer.json()["errors"][0]["line"]) == (422, 2)
