"""The workbench's socket, against a real server."""

import signal

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.clients import Client
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, REFERENCE, STARTER, move, program, wait

SHORT = program(move("shoulder", 72), wait(200))


@pytest.fixture
def client(server):
    return Client(server.url).as_visitor()


@pytest.fixture
def socket(client):
    with client.socket() as opened:
        opened.next("state", state="idle")
        yield opened


def frames_seen(socket):
    return [frame for seen in socket.seen if seen["type"] == "frames" for frame in seen["frames"]]


def test_a_run_streams_numbered_poses_and_ends_as_a_test_does(socket):
    socket.send("run", program=SHORT)
    played = socket.next("state", state="completed")

    angles = [frame["pose"]["shoulder"] for frame in frames_seen(socket)]
    assert angles == sorted(angles)
    assert (angles[0], angles[-1]) == (45, 72)
    assert any(45 < angle < 72 for angle in angles)
    assert [message["seq"] for message in socket.seen] == list(range(1, len(socket.seen) + 1))

    socket.send("test", program=SHORT)
    assert socket.next("state", state="completed")["result"] == played["result"]


def test_a_refusal_is_recoverable(socket):
    socket.send("run", program=INTO_THE_HEAD)
    assert socket.next("state", state="error")["result"]["refusal"]["reason"] == "head-clearance"
    socket.send("run", program=SHORT)
    assert socket.next("state", state="completed")["result"]["outcome"] == "completed"


def test_a_score_is_pushed_to_its_owner_only_and_is_in_the_next_snapshot(server, client, socket):
    with Client(server.url).as_visitor().socket() as stranger:
        stranger.next("state")
        best = client.submit(REFERENCE).json()["id"]
        assert socket.next("attempt")["attempt"]["result"]["score"]["final"] == pytest.approx(100)
        latest = client.submit(STARTER).json()["id"]
        socket.next("attempt")
        stranger.send("ping")
        stranger.next("pong")
        assert "attempt" not in [message["type"] for message in stranger.seen]

    with client.socket() as again:
        snapshot = again.next("snapshot")
    assert [attempt["id"] for attempt in snapshot["attempts"]] == [latest, best]
    assert snapshot["best"]["id"] == best


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ("{", "not-json"),
        (b"\x00", "not-json"),
        ("[" * 50_000, "not-json"),
        ("[]", "unknown-control"),
        ('{"type": {}}', "unknown-control"),
        ('{"type": "run", "program": "' + "x" * 400_000 + '"}', "too-large"),
        ('{"type": "speed", "speed": NaN}', None),
        ('{"type": "dance"}', None),
        ('{"type": "resume"}', None),
        ('{"type": "run", "program": {"nodes": []}}', None),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_message_is_explained_and_the_run_goes_on(socket, sent, code):
    socket.send("run", program=program(wait(5000), wait(5000)))
    socket.connection.send(sent)
    problem = socket.next("error")["errors"][0]
    assert problem["message"]
    assert code in (None, problem["code"])
    socket.send("pause")
    assert socket.next("state", state="paused")["durationMs"] == 10_000


def test_a_flood_is_refused_and_then_cut_off_while_others_carry_on(client, socket):
    with client.socket() as flooder:
        for _ in range(100):
            flooder.send("ping")
        assert flooder.next_error_code() == "too-fast"

        def keep_flooding():
            for _ in range(500):
                flooder.send("ping")
            flooder.next("never")

        with pytest.raises(ConnectionClosed) as closed:
            keep_flooding()
        assert closed.value.rcvd.code == 4429
    socket.send("test", program=SHORT)
    assert socket.next("state", state="completed")["result"]["score"]


def test_poses_flow_while_another_visitors_replay_takes_for_ever(server, socket):
    socket.send("step", program=SHORT)
    socket.next("state", state="paused")
    with Client(server.url).as_visitor().socket() as other:
        other.next("state")
        # Freezes the replay processes and lets the web process go on.
        server.signal_group(signal.SIGSTOP)
        server.popen.send_signal(signal.SIGCONT)
        try:
            other.send("test", program=STARTER)
            socket.send("resume")
            socket.next("state", state="completed")
            with pytest.raises(TimeoutError):
                other.next("state", timeout=0)
        finally:
            server.signal_group(signal.SIGCONT)
        assert other.next("state")["state"] == "completed"


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null"])
def test_a_page_from_elsewhere_cannot_connect(client, origin):
    with pytest.raises(InvalidStatus, match="403"), client.socket(origin=origin):
        pass


def test_our_own_page_can_connect(server, client):
    with client.socket(origin=server.url) as socket:
        assert socket.next("snapshot")["seq"] == 1


@pytest.mark.parametrize("rest", ["none/", f"{HAIRCUT}/?version=x", f"{HAIRCUT}/?context=what"])
def test_an_unknown_place_is_explained_and_closed(client, rest):
    with client.socket(f"/ws/challenges/{rest}") as socket:
        assert socket.next_error_code() == "not-found"
        with pytest.raises(ConnectionClosed) as closed:
            socket.next("never")
    assert closed.value.rcvd.code == 4403


def test_an_error_can_quote_half_a_surrogate_pair(socket):
    socket.send("\ud800")
    assert socket.next("error")["control"] == "\ud800"
    socket.send("ping")
    socket.next("pong")


def test_the_server_lets_go_of_a_closed_socket(server, client):
    def peers():
        return {one.raddr for one in psutil.Process(server.popen.pid).net_connections()}

    before = peers()
    with client.socket() as socket:
        socket.next("state")
        opened = peers() - before
    assert opened
    wait_until(lambda: not opened & peers(), "the connection to end", timeout=10)
