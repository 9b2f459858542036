"""A websocket client that asks for a great deal and reads none of it."""

import json
import socket

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT, move, program

MANY_FRAMES = program(
    {"type": "repeat", "count": 20, "body": [move("wrist", angle) for angle in range(100)]}
)


def ask_without_reading_until_dropped(url):
    address = parse_uri(f"{url.replace('http', 'ws')}/ws/challenges/{HAIRCUT}/")
    protocol = ClientProtocol(address)
    with socket.create_connection((address.host, address.port)) as deaf:
        protocol.send_request(protocol.connect())
        deaf.sendall(b"".join(protocol.data_to_send()))
        protocol.receive_data(deaf.recv(4096))

        def is_dropped():
            # Each answer is some 400 kB, and one every 50 ms is within the socket's ration.
            protocol.send_text(json.dumps({"type": "test", "program": MANY_FRAMES}).encode())
            try:
                deaf.sendall(b"".join(protocol.data_to_send()))
            except ConnectionError:
                return True
            return False

        # Sooner than daphne's own ping would time out.
        wait_until(is_dropped, "the server to hang up", timeout=40)
