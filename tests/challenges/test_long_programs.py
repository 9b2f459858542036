"""No legal program breaks a socket, however much there is to say about it."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client
from tests.support.programs import program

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
        with pytest.raises(ConnectionClosed):
            socket.send("test", program="x" * 2 * MIB)
            socket.next("error")
