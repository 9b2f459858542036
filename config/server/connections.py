"""An HTTP connection as daphne has it, less the work that nothing here uses."""

import re
from collections.abc import Callable
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from twisted.web.http import HTTPChannel

from config.server import kept_files

# One whole request, spelled in the plainest way. Anything else is for Twisted to read.
_PLAIN_GET = re.compile(rb"GET (/[!-~]*) HTTP/1\.1\r\n((?:[\w-]+: [ -~]*\r\n)+)\r\n")
_HEADER = re.compile(rb"([\w-]+): ([ -~]*)")


class _Request(WebRequest):  # type: ignore[misc]
    def parseCookies(self) -> None:
        """Django does that."""


class _Connection(HTTPChannel):
    transport: Any

    def connectionMade(self) -> None:
        super().connectionMade()  # type: ignore[no-untyped-call]
        # In place of Twisted's timer of twelve hours, which it would set again at every request.
        self.setTimeout(None)  # type: ignore[no-untyped-call]
        self.transport.setTcpKeepAlive(True)

    def dataReceived(self, data: bytes) -> None:
        """Most requests are for static files, and reading one would cost more than answering it."""
        if kept := self._kept_answer_to(data):
            write_at_once(self.transport, self.transport.write, kept)
        else:
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def _kept_answer_to(self, data: bytes) -> bytes | None:
        is_idle = self.persistent and not (self.requests or self._buffer or unsent(self.transport))
        asked = _PLAIN_GET.fullmatch(data) if is_idle and len(data) < self.MAX_LENGTH else None
        if asked is None or not asked[1].startswith(kept_files.PREFIX):
            return None
        headers = _HEADER.findall(asked[2].lower())
        return kept_files.find(kept_files.key_of(b"GET", asked[1], headers))


class Connections(HTTPFactory):  # type: ignore[misc]
    protocol = _Connection

    def buildProtocol(self, address: Any) -> Any:
        connection = super().buildProtocol(address)
        connection.requestFactory = _Request
        return connection

    def log(self, request: Any) -> None:
        """Twisted would write out a line for daphne to throw away."""


def unsent(transport: Any) -> int:
    """Twisted has no public count of this, so pyproject.toml caps its version."""
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


def write_at_once(transport: Any, queue: Callable[[bytes], None], data: bytes) -> None:
    """Twisted asks the poller before every write, which costs more than sending a pose does."""
    is_next = transport.connected and not unsent(transport)
    sent = transport.writeSomeData(data) if is_next else 0
    # A failure is given in place of a count. It happens again, where Twisted handles it.
    queue(data[sent:] if isinstance(sent, int) else data)
