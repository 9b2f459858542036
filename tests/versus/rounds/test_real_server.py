import json
import signal
import sqlite3
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from tests.support.processes import wait_until
from tests.support.programs import REFERENCE, STARTER
from tests.support.rounds import guest, host_round, submit, wait_for_phase


def next_view(socket, **fields):
    while not fields.items() <= (view := socket.next("round")["round"]).items():
        pass
    return view


def database_of(server):
    return closing(sqlite3.connect(server.data_dir / "rigroom.sqlite3", timeout=60))


def test_concurrent_copies_count_once_and_sockets_keep_scores_until_the_end(server):
    host, ada, ben, stranger = (guest(server.url, name) for name in ("Host", "Ada", "Ben", "Cy"))
    path = host_round(host, ada, ben)
    with stranger.socket(f"/ws/{path}/") as refused:
        assert refused.next_error_code() == "forbidden"
    with ben.socket(f"/ws/{path}/") as rival, host.socket(f"/ws/{path}/") as projector:
        assert next_view(rival, phase="lobby")["playerCount"] == 2
        host.api("POST", f"{path}/start")
        next_view(rival, phase="running")

        same_id = str(uuid.uuid4())
        with ThreadPoolExecutor(8) as threads:
            answers = list(
                threads.map(lambda _: submit(ada, path, REFERENCE, id=same_id), range(8))
            )
        assert [answer.status_code for answer in answers] == [202] * 8
        while not next_view(projector)["players"][0]["hasSubmitted"]:
            pass
        host.api("POST", f"{path}/end")
        standings = next_view(rival, phase="results")["standings"]

    assert [row["nickname"] for row in standings] == ["Ada", "Ben"]
    assert "completion" not in json.dumps(rival.seen[:-1] + projector.seen)
    early = [m for m in rival.seen if m["round"]["phase"] in ("lobby", "countdown")]
    assert "haircut" not in json.dumps(early).lower()
    context = path.replace("rounds/", "round:")
    own = ada.api("GET", f"challenges/neat-short-haircut/attempts?context={context}").json()
    assert [attempt["id"] for attempt in own["items"]] == [same_id]


@pytest.mark.slow
def test_a_killed_server_ends_the_round_with_every_acknowledged_submission(own_server):
    host = guest(own_server.url, "Host")
    players = {f"P{number}": guest(own_server.url, f"P{number}") for number in range(16)}
    path = host_round(host, *players.values())
    host.api("POST", f"{path}/start")
    wait_for_phase(host, path, "running")
    acknowledged = set()

    def send(name):
        try:
            if submit(players[name], path, REFERENCE).status_code == 202:
                acknowledged.add(name)
        except httpx.TransportError:
            pass

    with ThreadPoolExecutor(8) as threads:
        threads.map(send, players)
        wait_until(lambda: len(acknowledged) >= 4, "some acknowledgements")
        own_server.kill()
    with database_of(own_server) as database, database:
        # The deadline passes while it is down.
        database.execute("UPDATE versus_round SET closes_at = datetime('now')")
    own_server.start()

    def is_closed():
        with database_of(own_server) as database:
            return database.execute("SELECT ended_at FROM versus_round").fetchone()[0]

    wait_until(is_closed, "the round to close with nobody connected", timeout=90)
    standings = host.api("GET", path).json()["standings"]
    assert acknowledged <= {row["nickname"] for row in standings if row["score"]}


@pytest.mark.slow
def test_a_submission_counts_though_its_sender_hangs_up_while_it_waits(server):
    host, ada = guest(server.url, "Host"), guest(server.url, "Ada")
    path = host_round(host, ada)
    host.api("POST", f"{path}/start")
    wait_for_phase(host, path, "running")
    host.api("POST", f"{path}/end")
    with database_of(server) as database:
        database.execute("BEGIN IMMEDIATE")
        body = {"id": str(uuid.uuid4()), "program": STARTER}
        with pytest.raises(httpx.ReadTimeout):
            ada.api("POST", f"{path}/submissions", body, timeout=httpx.Timeout(60, read=0.2))
        wait_for_phase(host, path, "grading")
    assert wait_for_phase(host, path, "results")["standings"][0]["group"] == "finished"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux says when bytes arrived")
def test_a_stalled_server_goes_by_when_a_submission_reached_it(server):
    host, ada, ben = (guest(server.url, name) for name in ("Host", "Ada", "Ben"))
    path = host_round(host, ada, ben)
    host.api("POST", f"{path}/start")
    wait_for_phase(host, path, "running")
    deadline = host.api("POST", f"{path}/end").json()["closesAt"] / 1000
    with ThreadPoolExecutor(2) as threads:
        server.signal_group(signal.SIGSTOP)
        try:
            in_time = threads.submit(submit, ada, path, REFERENCE)
            time.sleep(deadline + 0.1 - time.time())
            late = threads.submit(submit, ben, path, REFERENCE)
            time.sleep(1)
        finally:
            server.signal_group(signal.SIGCONT)
    assert [in_time.result().status_code, late.result().status_code] == [202, 409]

    def groups():
        return [row["group"] for row in wait_for_phase(host, path, "results")["standings"]]

    wait_until(lambda: groups() == ["finished", "absent"], "Ada's score to count")
