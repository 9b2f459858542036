"""The HTTP routes, against a real server."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document
from tests.support.clients import Client
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, REFERENCE, STARTER, move, program

TEST = f"challenges/{HAIRCUT}/test"


@pytest.fixture
def client(server):
    with_cookies = Client(server.url)
    yield with_cookies
    with_cookies.close()


def error_of(answer):
    first = answer.json()["errors"][0]
    assert first["message"]
    return answer.status_code, first["code"]


def scored(client, attempt_id):
    def read():
        attempt = client.api("GET", f"attempts/{attempt_id}").json()
        return attempt["status"] == "scored" and attempt["result"]

    return wait_until(read, "the score")


def test_a_challenge_is_listed_and_sent_without_its_reference(client):
    assert HAIRCUT in [item["slug"] for item in client.api("GET", "challenges").json()["items"]]
    challenge = client.api("GET", f"challenges/{HAIRCUT}").json()
    assert len(challenge["starter"]["nodes"]) == len(STARTER["nodes"])
    assert "reference" not in challenge
    assert '"reference"' not in client.get(f"/challenges/{HAIRCUT}/").text


@pytest.mark.parametrize("sent", [STARTER, INTO_THE_HEAD, program(), None, [1]])
def test_the_test_route_gives_the_engines_result(client, sent):
    expected = simulator.replay(simulator.load_challenge(shipped_document(HAIRCUT)), sent)
    answer = client.api("POST", TEST, {"program": sent})
    assert answer.json() == json.loads(json.dumps(expected.to_json()))


def test_a_recording_runs_from_the_start_to_the_result(client):
    recording = client.api("POST", f"challenges/{HAIRCUT}/recording", {"program": STARTER}).json()
    assert recording["frames"][0]["atMs"] == 0
    duration = recording["result"]["metrics"]["estimatedDurationMs"]
    assert recording["frames"][-1]["atMs"] == pytest.approx(duration)


def test_a_submission_is_scored_from_its_program_alone(client):
    forged = STARTER | {"score": {"final": 100}, "sourceBlockCount": 1}
    answer = client.submit(forged)
    assert answer.status_code == 202
    honest = client.api("POST", TEST, {"program": STARTER}).json()
    assert scored(client, answer.json()["id"])["score"] == honest["score"]


def test_one_id_sent_many_times_at_once_is_one_attempt(client):
    client.as_visitor()
    same = str(uuid.uuid4())
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda _: client.submit(STARTER, id=same), range(8)))
    assert {answer.status_code for answer in answers} == {202}
    assert len(client.api("GET", f"challenges/{HAIRCUT}/attempts").json()["items"]) == 1


def test_nobody_else_can_read_or_overwrite_an_attempt(server, client):
    mine = client.submit(STARTER).json()["id"]
    other = Client(server.url).as_visitor()
    assert error_of(other.api("GET", f"attempts/{mine}")) == (404, "not-found")
    assert error_of(other.submit(REFERENCE, id=mine)) == (409, "id-taken")
    assert scored(client, mine)["score"]["final"] < 100


def test_an_invalid_program_is_refused_with_its_block(client):
    answer = client.submit(program(move("elbow", 0), move("elbow", 500)))
    assert answer.status_code == 422
    assert answer.json()["errors"][0]["sourceBlockId"] == "b2"


def test_a_flood_of_submissions_is_refused_for_that_person_only(server, client):
    statuses = [client.submit(STARTER).status_code for _ in range(31)]
    assert statuses == [202] * 30 + [429]
    assert Client(server.url).submit(STARTER).status_code == 202


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "not-json")),
        (b"\xff\xfe\xfd", (400, "not-json")),
        (b"[" * 100_000, (400, "not-json")),
        (b'{"program": ' + b"9" * 5000 + b"}", (400, "not-json")),
        (b"[]", (400, "not-an-object")),
        (b"", (422, "bad-field")),
        (b'{"program": {}, "version": "x"}', (422, "bad-field")),
        (b'{"program": {}, "version": 99999999999999999999999}', (404, "not-found")),
        (b'{"program": {}, "context": "round:\\u0000"}', (404, "not-found")),
        (b" " * (9 * 2**20), (413, "too-large")),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_gets_a_named_error(client, body, expected):
    headers = {"X-CSRFToken": client.cookies["csrftoken"]}
    assert error_of(client.post(f"/api/v1/{TEST}", content=body, headers=headers)) == expected


def test_every_api_failure_has_the_same_shape(server, client):
    assert error_of(client.api("GET", "challenges/none")) == (404, "not-found")
    assert error_of(client.api("GET", "nothing")) == (404, "not-found")
    assert error_of(client.api("DELETE", "me")) == (405, "wrong-method")
    assert error_of(client.api("GET", f"attempts/{uuid.uuid4()}")) == (401, "not-signed-in")
    assert error_of(client.post(f"/api/v1/{TEST}", json={"program": STARTER})) == (403, "csrf")
    elsewhere = httpx.get(f"{server.url}/api/v1/me", headers={"Host": "other.test"})
    assert error_of(elsewhere) == (400, "unknown-host")


def test_the_api_describes_itself(client):
    assert "/api/v1/challenges/{slug}/test" in client.api("GET", "openapi.json").json()["paths"]


def test_pages_forbid_inline_scripts(client):
    policy = client.get("/").headers["Content-Security-Policy"].split("; ")
    assert "script-src 'self'" in policy


def test_the_home_page_shows_each_challenge_with_a_picture(client):
    picture = f"/challenges/{HAIRCUT}/1/goal.svg"
    assert picture in client.get("/").text
    assert client.get(picture).text.startswith("<svg")
