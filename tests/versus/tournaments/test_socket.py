import pytest
from websockets.exceptions import ConnectionClosedError

from tests.support.clients import Client


def guest(server, nickname):
    client = Client(server.url)
    client.api("POST", "guests", {"nickname": nickname}).raise_for_status()
    return client


def test_the_socket_follows_changes_and_shuts_out_others(server):
    host, ada = guest(server, "Host"), guest(server, "Ada")
    code = host.api("POST", "tournaments", {"format": "swiss"}).json()["code"]
    address = f"/ws/tournaments/{code}/"
    with ada.socket(address) as socket:
        assert socket.next_error_code() == "forbidden"
    with host.socket(address) as socket:
        assert socket.next("tournament")["board"]["entrants"] == []
        entered = ada.api("POST", f"tournaments/{code}/join").json()
        assert socket.next("tournament")["board"] == entered["board"]
    unchanged = ada.api("GET", f"tournaments/{code}?known={entered['revision']}")
    assert unchanged.json()["board"] is None
    with ada.socket(address) as socket:
        socket.next("tournament")
        host.api("DELETE", f"tournaments/{code}/entrants/{entered['you']}").raise_for_status()
        with pytest.raises(ConnectionClosedError, match="4403"):
            socket.next("tournament")
