"""Handing Twisted a socket that already listens. Its own `fd:` endpoint is not on Windows."""

import socket
from typing import Any

from twisted.internet import reactor, tcp

from operations.laptop import devices
from operations.starting import BACKLOG


class _Connection(tcp.Server):
    def __init__(self, connection: socket.socket, protocol: Any, client: Any, *more: Any) -> None:
        super().__init__(connection, protocol, client, *more)
        if devices.is_counting():
            devices.note(client[0], connection.getsockname()[0])


class _Port(tcp.Port):
    transport = _Connection  # type: ignore[assignment]

    def doRead(self) -> None:
        """Takes all who wait, where Twisted may take one a turn and keep the rest unstamped."""
        for _ in range(BACKLOG):
            taken = self.sessionno
            super().doRead()  # type: ignore[no-untyped-call]
            if self.sessionno == taken:
                return


def accept_from(listener: socket.socket, factory: Any) -> None:
    host, number = listener.getsockname()
    port = _Port(number, factory, interface=host, reactor=reactor)
    # Twisted has no public way to do this everywhere, so pyproject.toml caps its version.
    port._preexistingSocket = listener
    port.startListening()
