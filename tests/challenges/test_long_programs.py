"""No legal program breaks a socket, however much there is to say about it."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client
from tests.support.deaf import ask_without_reading_until_dropped
from tests.support.lesson import seed_lesson
from tests.support.people import signed_in_client
from tests.support.programs import move, program

MIB = 2**20
PARADE = "/ws/challenges/duck-parade/"
LONGEST_ID = "🦆" * 128


def by(x, y, block_id):
    return {"type": "move-by", "x": x, "y": y, "z": 0, "sourceBlockId": block_id}


def repeat(body, **more):
    return {"type": "repeat", "count": 20, "body": body, **more}


ZIGZAG = [by(0.6, 0.6, "a"), by(-0.6, -0.5, "b"), by(0.6, 0.5, "c"), by(-0.5999, -0.6, "d")]
MOVES_1600 = program(
    repeat(
        [
            repeat(
                [
                    move | {"sourceBlockId": LONGEST_ID[1:] + move["sourceBlockId"]}
                    for move in ZIGZAG
                ]
            )
        ],
        sourceBlockId="all",
    )
)


def test_the_longest_runs_are_inspected_tested_and_restored(server):
    with Client(server.url).as_visitor().socket(PARADE) as socket:
        socket.send("inspect", requestId=1, program=MOVES_1600, sourceBlockId="all")
        inspection = socket.next("inspection")
        assert inspection["metrics"]["executedCommandCount"] == 1600
        assert inspection["strokes"]
        assert len(json.dumps(inspection)) < MIB / 2

        socket.send("test", program=MOVES_1600)
        frames = socket.next("frames")
        assert len(json.dumps(frames, ensure_ascii=False).encode()) > 2 * MIB
        ended = socket.next("state")
        assert ended["state"] == "completed"

        socket.send("restore", program=MOVES_1600, atMs=ended["durationMs"] - 1)
        assert socket.next("state")["state"] == "paused"

        # What comes in is as limited as ever.
        with suppress(ConnectionClosed):
            socket.send("test", program="x" * 2 * MIB)
        with pytest.raises(ConnectionClosed):
            socket.next("error")


def test_the_wall_follows_a_long_run(server):
    lesson = seed_lesson(server, ["Ada"])
    [ada] = lesson["students"]
    wiggle = [move("wrist", n) | {"sourceBlockId": f"{LONGEST_ID[1:]}{n}"} for n in range(5)]
    with (
        signed_in_client(server, ada).socket(lesson["bench"]) as bench,
        signed_in_client(server, lesson["teacher"]).socket(
            f"{lesson['wall']}{ada['tile']}/"
        ) as wall,
    ):
        bench.next("watched", isWatched=True)
        bench.send("test", program=program(repeat([repeat(wiggle)])))
        wall.next("state", state="completed")
    assert max(len(json.dumps(seen, ensure_ascii=False).encode()) for seen in wall.seen) > MIB


def test_the_bridge_is_sent_a_long_run(server):
    teacher = signed_in_client(server, seed_lesson(server, [])["teacher"])
    headers = {"Authorization": f"Bearer {teacher.api('GET', 'bridge/pairing').json()['code']}"}
    with teacher.socket("/ws/bridge/", additional_headers=headers) as bridge:
        bridge.next("paired")
        run = {"challenge": "duck-parade", "program": MOVES_1600}
        teacher.api("POST", "bridge/run", run).raise_for_status()
        assert len(bridge.next("run")["keyframes"]) > 1600


@pytest.mark.slow
def test_a_socket_that_reads_nothing_is_still_dropped(server):
    ask_without_reading_until_dropped(server.url)
    assert Client(server.url).api("GET", "challenges").status_code == 200
