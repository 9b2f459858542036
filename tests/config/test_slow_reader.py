import json
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.clients import Client
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT, STARTER, move, program


@pytest.mark.slow
def test_a_client_that_stops_reading_is_dropped_rather_than_buffered_for(server):
    many_frames = program(
        {"type": "repeat", "count": 20, "body": [move("wrist", angle) for angle in range(100)]}
    )
    address = parse_uri(f"{server.url.replace('http', 'ws')}/ws/challenges/{HAIRCUT}/")
    protocol = ClientProtocol(address)
    with socket.create_connection((address.host, address.port)) as deaf:
        protocol.send_request(protocol.connect())
        deaf.sendall(b"".join(protocol.data_to_send()))
        protocol.receive_data(deaf.recv(4096))

        def is_dropped():
            # Each answer is some 400 kB, and one every 50 ms is within the socket's ration.
            protocol.send_text(json.dumps({"type": "test", "program": many_frames}).encode())
            try:
                deaf.sendall(b"".join(protocol.data_to_send()))
            except ConnectionError:
                return True
            return False

        # Sooner than daphne's own ping would time out.
        wait_until(is_dropped, "the server to hang up", timeout=19)
    with Client(server.url).socket() as other:
        other.send("test", program=STARTER)
        assert other.next("state", state="completed")["result"]["score"]
