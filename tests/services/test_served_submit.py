import pytest

from tests.services.stack import Stack
from tests.support.clients import Client
from tests.support.programs import REFERENCE, STARTER

pytestmark = pytest.mark.slow


def test_a_separate_worker_scores_and_the_socket_hears_of_it(tmp_path):
    with Stack(tmp_path) as stack:
        stack.start_storage()
        client = Client(stack.start_web().url).as_visitor()
        with client.socket() as socket:
            attempt = client.submit(REFERENCE).json()
            socket.send("run", program=STARTER)
            socket.send("speed", speed=4)
            socket.next("state", state="completed")
            # The web process has had seconds, and must not have scored it itself.
            assert client.api("GET", f"attempts/{attempt['id']}").json()["status"] == "queued"

            stack.start_worker()

            pushed = socket.next("attempt")["attempt"]
        assert pushed["id"] == attempt["id"]
        assert pushed["result"]["score"]["final"] == pytest.approx(100)


def test_the_sweep_scores_what_was_submitted_while_redis_was_down(tmp_path):
    with Stack(tmp_path) as stack:
        stack.start_storage()
        client = Client(stack.start_web().url).as_visitor()
        stack.redis.kill()

        answer = client.submit(REFERENCE)
        assert answer.status_code == 202

        stack.redis.start()
        with client.socket() as socket:
            assert socket.next("snapshot")["attempts"][0]["status"] == "queued"
            stack.start_worker()
            stack.start_beat()
            assert socket.next("attempt")["attempt"]["id"] == answer.json()["id"]
