"""`rigroom serve`, as a teacher starts and stops it."""

import signal
import stat
from urllib.parse import urlsplit

import httpx
import pytest
from django.core.management import call_command
from kombu import Connection

from common import queues
from tests.support.clients import Client
from tests.support.processes import ROOT, product_environment, rigroom, wait_until
from tests.support.programs import REFERENCE

pytestmark = pytest.mark.slow


def test_a_killed_server_comes_back_with_its_key_and_scores_what_was_waiting(own_server):
    assert f"http://localhost:{urlsplit(own_server.url).port}/" in own_server.output()
    assert stat.S_IMODE((own_server.data_dir / "secret-key").stat().st_mode) == 0o600
    client = Client(own_server.url)
    attempt = client.submit(REFERENCE).json()

    own_server.kill()
    own_server.python("""
        from challenges.models import Attempt
        Attempt.objects.update(status="queued", result=None)
    """)
    own_server.start()

    result = wait_until(
        lambda: client.api("GET", f"attempts/{attempt['id']}").json()["result"], "the sweep"
    )
    assert result["score"]["final"] == pytest.approx(100)

    own_server.signal_group(signal.SIGINT)
    assert own_server.popen.wait(30) == 0
    assert "Traceback" not in own_server.output()
    log = own_server.data_dir / "rigroom.sqlite3-wal"
    assert not log.exists() or log.stat().st_size == 0


def test_a_port_in_use_is_explained(server, tmp_path):
    port = urlsplit(server.url).port
    done = rigroom("serve", "--port", port, env=product_environment(tmp_path), check=False)
    assert done.returncode == 1
    assert f"Cannot listen on port {port}" in done.stderr


def test_the_embedded_broker_hands_out_rounds_first():
    taken = []
    with Connection(transport="config.server.embedded.broker:Transport") as connection:
        boxes = [connection.SimpleQueue(name) for name in reversed(queues.BY_URGENCY)]
        for box in boxes:
            box.clear()
            box.put(box.queue.name)
            box.put(box.queue.name)
        with connection.Consumer(
            [box.queue for box in boxes], on_message=lambda got: taken.append(got.body.decode())
        ):
            for _ in range(6):
                connection.drain_events(timeout=5)
    assert taken == ["rounds"] * 2 + ["practice"] * 2 + ["background"] * 2


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run")


def test_a_static_file_comes_whole_with_its_headers(server):
    address = f"{server.url}/static/logo.svg"
    got = httpx.get(address, trust_env=False)
    assert got.content == (ROOT / "config/static/logo.svg").read_bytes()
    assert got.headers["content-type"] == "image/svg+xml"
    again = httpx.get(address, headers={"If-None-Match": got.headers["etag"]}, trust_env=False)
    assert (again.status_code, again.content) == (304, b"")
